import { groupBy, memoize } from '../base/collections'
import type { Recall } from '../base/recall'
import type { Steps } from '../base/steps'
import type { ParsedFile } from '../model/file'
import { withoutCopies } from './copies'
import { withoutExports } from './exports'
import { whereaboutsOf } from './folder-names'
import { isPending } from './pending'
import { withoutStrays, witnessesIn } from './strays'
import { withoutRetellings, withoutSummaries } from './summaries'
import { withoutTranslations } from './translations'

type IsIncluded = (path: string) => boolean

const whereabouts = memoize(({ path }: ParsedFile) => whereaboutsOf(path))

/**
 * Sets aside, each with its reason, the files that would add stray notes or say everything twice. Discovery judges
 * a file by its path alone; these passes judge it by what it says, beside the others. None touches an included file
 * or a pending note. `recall` spares them the packages in which no file has changed.
 */
export function* chooseFiles(
  files: ParsedFile[],
  isIncluded: IsIncluded,
  recall: Recall<ParsedFile[]>,
): Steps<ParsedFile[]> {
  const given = files.filter((file) => !isPending(file))
  const own = withoutExports(given, isIncluded)
  const altered = new Map(own.filter((file, index) => file !== given[index]).map((file) => [file.path, file]))
  const witnesses = witnessesIn(own)
  // A published file may be the copy of any package's, so that no package can then be judged by itself.
  const isPublished = own.some((file) => file.status === 'read' && whereabouts(file).isPublished)
  for (const [owner, group] of groupBy(own, (file) => (isPublished ? '' : whereabouts(file).owner))) {
    const judge = (): Steps<ParsedFile[]> => alterations(group, isIncluded, witnesses)
    for (const file of yield* recall.inSteps(
      owner,
      [witnesses.map(({ path }) => path).join(), ...group],
      judge,
    ))
      altered.set(file.path, file)
  }
  recall.endRound()
  return altered.size === 0 ? files : files.map((file) => altered.get(file.path) ?? file)
}

/** What becomes of those files that the passes do not leave as they are. */
function* alterations(
  files: ParsedFile[],
  isIncluded: IsIncluded,
  witnesses: readonly ParsedFile[],
): Steps<ParsedFile[]> {
  const originals = yield* withoutCopies(
    withoutTranslations(withoutStrays(files, isIncluded, witnesses), isIncluded),
    isIncluded,
  )
  return withoutRetellings(withoutSummaries(originals, isIncluded), isIncluded).flatMap((file, index) => {
    if (file === files[index]) return []
    return file.status === files[index]!.status ? file : { ...file, setAside: true }
  })
}
