import type { Tag } from '@shared/model/commit'
import { type GitPlace, runGit } from './run-git'

/** A full hash, of SHA-1 or SHA-256. */
const HASH = /^[\da-f]{40}(?:[\da-f]{24})?$/
/** What would end a line of git's input early. */
const LINE_BREAK = /[\r\n\0]/

/** The commit that a branch, tag or other revision leads to, or null. The name is never an argument. */
export async function resolveCommit(place: GitPlace, revision: string): Promise<string | null> {
  if (revision === '' || LINE_BREAK.test(revision)) return null
  const answer = await runGit(place, ['cat-file', '--batch-check=%(objectname)'], `${revision}^{commit}\n`)
  return HASH.test(answer.trim()) ? answer.trim() : null
}

/** Every tag or, given the hash of a commit, only the tags in its history. */
export async function readTags(place: GitPlace, within?: string): Promise<Tag[]> {
  const output = await runGit(place, [
    'for-each-ref',
    '--format=%(refname:lstrip=2) %(creatordate:unix) %(objectname) %(*objectname)',
    ...(within === undefined ? [] : [`--merged=${within}`]),
    'refs/tags',
  ])
  return output.split('\n').flatMap((line) => {
    const [name, made, object, annotated] = line.split(' ')
    return name && object ? [{ name, commit: annotated || object, made: Number(made) }] : []
  })
}
