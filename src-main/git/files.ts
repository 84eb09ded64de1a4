import { randomUUID } from 'node:crypto'
import { type GitPlace, runGit } from './run-git'

/** `100644 blob 3b18e51…<tab>src/a.js`: the hash of the content, and the path. */
const TREE_ENTRY = /^\d+ blob (\S+)\t(.*)/s

/** The hash of each file's content at a commit, by its path from the top of the repository. */
export async function listFiles(place: GitPlace, commit: string): Promise<Map<string, string>> {
  const output = await runGit(place, ['ls-tree', '-r', '-z', '--full-tree', commit])
  return new Map(
    output.split('\0').flatMap((entry) => {
      const [, hash, path] = TREE_ENTRY.exec(entry) ?? []
      return hash && path ? [[path, hash] as const] : []
    }),
  )
}

/** The texts that have these hashes, by them. */
export async function readContents(place: GitPlace, hashes: readonly string[]): Promise<Map<string, string>> {
  if (hashes.length === 0) return new Map()
  // Git gives each size in bytes, which says nothing once the text is decoded.
  const mark = randomUUID()
  const output = await runGit(place, ['cat-file', `--batch=${mark}%(objectname)`], `${hashes.join('\n')}\n`)
  return new Map(
    output
      .split(mark)
      .slice(1)
      .map((part) => [part.slice(0, part.indexOf('\n')), part.slice(part.indexOf('\n') + 1)]),
  )
}
