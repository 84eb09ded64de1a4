import type { Addition, Hunk } from '@shared/model/commit'
import { PLAIN_DIFF } from './commits'
import { type GitPlace, runGit } from './run-git'

interface PatchOptions {
  /** How many lines to show around each change. */
  readonly context?: number
  /** Reads only the files at or under these, and reads them as text whatever they hold. */
  readonly paths?: readonly string[]
}

/** So many commits' patches are held in memory at once. */
const COMMITS_AT_ONCE = 400
/** The line that opens a commit's patch. */
const COMMIT_LINE = /^[\da-f]{40,64}$/
/** The `src/a.js` of `--- a/src/a.js` or `+++ b/src/a.js`. A tab follows a name with a space in it. */
const FILE_LINE = /^(?:--- a|\+\+\+ b)\/([^\t]*)/
/** With its usual signs, a file's own `++ b/x` would pass for a heading, so git is given others. */
const SIGNS: Readonly<Record<string, string>> = { '>': '+', '<': '-', '=': ' ' }
const SIGN_OPTIONS = ['--output-indicator-new=>', '--output-indicator-old=<', '--output-indicator-context==']

/** Each of `commits` is a hash, perhaps followed by that of the parent to compare it with. */
export async function* readHunks(
  place: GitPlace,
  commits: readonly string[],
  { context = 0, paths }: PatchOptions = {},
): AsyncGenerator<Hunk[]> {
  const options = ['--stdin', '-r', '--patch', `--unified=${context}`, ...SIGN_OPTIONS]
  const limits = paths ? ['--text', '--', ...paths] : []
  for (let start = 0; start < commits.length; start += COMMITS_AT_ONCE) {
    const output = await runGit(
      place,
      ['-c', 'core.quotePath=false', 'diff-tree', ...PLAIN_DIFF, ...options, ...limits],
      `${commits.slice(start, start + COMMITS_AT_ONCE).join('\n')}\n`,
    )
    yield hunksIn(output)
  }
}

function hunksIn(output: string): Hunk[] {
  const hunks: Hunk[] = []
  let [commit, path, lines] = ['', '', [] as string[]]
  for (const line of output.split('\n')) {
    const sign = SIGNS[line.charAt(0)]
    if (sign !== undefined) lines.push(sign + line.slice(1))
    else if (line.startsWith('@@')) hunks.push({ commit, path, lines: (lines = []) })
    else if (COMMIT_LINE.test(line)) commit = line
    else path = FILE_LINE.exec(line)?.[1] ?? path
  }
  return hunks
}

/** The lines that these commits added to the files at or under `paths`. */
export async function readAdditions(
  place: GitPlace,
  hashes: readonly string[],
  paths: readonly string[],
): Promise<Addition[]> {
  if (paths.length === 0) return []
  const additions: { commit: string; path: string; text: string }[] = []
  for await (const hunks of readHunks(place, hashes, { paths }))
    for (const { commit, path, lines } of hunks) {
      const text = lines.map((line) => (line.startsWith('+') ? `${line.slice(1)}\n` : '')).join('')
      const last = additions.at(-1)
      if (last?.commit === commit && last.path === path) last.text += text
      else if (text !== '') additions.push({ commit, path, text })
    }
  return additions
}
