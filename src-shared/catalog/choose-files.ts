import type { Steps } from '../base/steps'
import type { ParsedFile } from '../model/file'
import { withoutCopies } from './copies'
import { withoutExports } from './exports'
import { isPending } from './pending'
import { withoutStrays } from './strays'
import { withoutSummaries } from './summaries'
import { withoutTranslations } from './translations'

/**
 * Sets aside, each with its reason, the files that would add stray notes or say everything twice. Discovery judges
 * a file by its path alone; these passes judge it by what it says, beside the others. None touches an included file
 * or a pending note.
 */
export function* chooseFiles(
  files: ParsedFile[],
  isIncluded: (path: string) => boolean,
): Steps<ParsedFile[]> {
  const own = withoutExports(
    files.filter((file) => !isPending(file)),
    isIncluded,
  )
  const originals = yield* withoutCopies(
    withoutTranslations(withoutStrays(own, isIncluded), isIncluded),
    isIncluded,
  )
  const chosen = withoutSummaries(originals, isIncluded)
  const judged = new Map(
    chosen.map((file, index) => [
      file.path,
      file.status === own[index]?.status ? file : { ...file, setAside: true },
    ]),
  )
  return files.map((file) => judged.get(file.path) ?? file)
}
