import type { ParsedFile } from '../model/file'
import type { Steps } from '../base/steps'
import { withoutCopies } from './copies'
import { withoutExports } from './exports'
import { withoutStrays } from './strays'
import { withoutTranslations } from './translations'

/**
 * Sets aside, each with its reason, the files that would add stray notes or say everything twice. Discovery judges
 * a file by its path alone; these passes judge it by what it says, beside the others. None touches an included file.
 */
export function* chooseFiles(
  files: ParsedFile[],
  isIncluded: (path: string) => boolean,
): Steps<ParsedFile[]> {
  const own = withoutExports(files, isIncluded)
  const chosen = yield* withoutCopies(
    withoutTranslations(withoutStrays(own, isIncluded), isIncluded),
    isIncluded,
  )
  return chosen.map((file, index) =>
    file.status === own[index]?.status ? file : { ...file, setAside: true },
  )
}
