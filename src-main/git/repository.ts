import { type GitPlace, runGit } from './run-git'

/** A repository, with `folder` at its top, so that every path means the same. */
export interface GitRepository extends GitPlace {
  /** The way from the top to the folder that was opened: `packages/cli/`, or empty. */
  readonly prefix: string
  /** True when its history is cut off. A commit at the cut seems to have no parents. */
  readonly isShallow: boolean
}

/** The repository that a folder is in, which may be a worktree or a submodule. */
export async function openRepository(place: GitPlace): Promise<GitRepository> {
  const output = await runGit(place, ['rev-parse', '--is-shallow-repository', '--show-cdup', '--show-prefix'])
  const [shallow, wayUp = '', prefix = ''] = output.split('\n')
  const folder = wayUp === '' ? place.folder : await topOf(place)
  return { folder, signal: place.signal, prefix, isShallow: shallow === 'true' }
}

async function topOf(place: GitPlace): Promise<string> {
  return (await runGit(place, ['rev-parse', '--show-toplevel'])).slice(0, -1)
}
