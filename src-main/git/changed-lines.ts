import type { ChangedLine } from '@shared/model/commit'
import { COMMIT_LINE, PLAIN_DIFF } from './commits'
import { type GitPlace, runGit } from './run-git'

/** So many commits' patches are held in memory at once. */
const COMMITS_AT_ONCE = 400
/** The `src/a.js` of `--- a/src/a.js` or `+++ b/src/a.js`. A tab follows a name with a space in it. */
const FILE_LINE = /^(?:--- a|\+\+\+ b)\/([^\t]*)/

/** The lines that these commits added and removed. */
export async function* readChangedLines(
  place: GitPlace,
  hashes: readonly string[],
): AsyncGenerator<ChangedLine[]> {
  const signs = ['--output-indicator-new=>', '--output-indicator-old=<']
  const options = ['--stdin', '-r', '--patch', '--unified=0', ...signs]
  for (let start = 0; start < hashes.length; start += COMMITS_AT_ONCE) {
    const output = await runGit(
      place,
      ['-c', 'core.quotePath=false', 'diff-tree', ...PLAIN_DIFF, ...options],
      `${hashes.slice(start, start + COMMITS_AT_ONCE).join('\n')}\n`,
    )
    const lines: ChangedLine[] = []
    let [commit, path] = ['', '']
    for (const line of output.split('\n')) {
      const isAdded = line.startsWith('>')
      if (isAdded || line.startsWith('<')) lines.push({ commit, path, isAdded, text: line.slice(1) })
      else if (COMMIT_LINE.test(line)) commit = line
      else path = FILE_LINE.exec(line)?.[1] ?? path
    }
    yield lines
  }
}
