import { InputError } from '@shared/base/errors'
import { assess } from '@shared/coverage/assess/assess'
import type { Question } from '@shared/coverage/question/question'
import type { CoverageReport } from '@shared/ipc'
import type { Bounds } from '@shared/model/commit'
import { UntaggedError } from '../coverage/find-range'
import { readHistory } from '../coverage/read-history'
import { refFolders } from '../git/ref-folders'
import { readTags, resolveCommit } from '../git/refs'
import { openRepository } from '../git/repository'
import { Watcher } from './watcher'

/** Reports a release's coverage, and again whenever a tag or an end of its range moves, until the signal stops it. */
export async function followCoverage(
  place: { readonly folder: string; readonly signal: AbortSignal },
  question: Question,
  bounds: Bounds,
  report: (report: CoverageReport) => void,
): Promise<void> {
  let wake = (): void => {}
  // The folder's own watcher tells the user when the system has no more watches.
  const watcher = new Watcher({ onChange: () => wake(), onProblem: () => {} })
  place.signal.addEventListener('abort', () => wake())
  let seen = ''
  try {
    while (!place.signal.aborted) {
      // What happens while git is being read wakes the next round.
      const changed = new Promise<void>((resolve) => (wake = resolve))
      try {
        watcher.cover(await refFolders(place))
        // Most of what git writes, such as its index, moves nothing.
        const [{ isShallow }, ...refs] = await Promise.all([
          openRepository(place),
          resolveCommit(place, bounds.until ?? 'HEAD'),
          bounds.since && resolveCommit(place, bounds.since),
          readTags(place),
        ])
        const state = JSON.stringify([isShallow, refs])
        if (state !== seen)
          report({ json: JSON.stringify(assess(question, await readHistory(place, question, bounds))) })
        seen = state
      } catch (error) {
        if (place.signal.aborted) return
        if (!(error instanceof InputError)) throw error
        seen = ''
        report({
          problem: error.message,
          untagged: error instanceof UntaggedError ? error.version : undefined,
        })
      }
      await changed
    }
  } finally {
    watcher.close()
  }
}
