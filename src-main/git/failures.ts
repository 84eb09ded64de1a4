import { InputError } from '@shared/base/errors'

/** Why git gave no answer, with the remedy. */
export class GitError extends InputError {
  constructor(
    message: string,
    /** `objects` when a partial clone lacks what was asked for, and `repository` when there is none or no git. */
    readonly lacks: 'objects' | 'repository' | null = null,
  ) {
    super(message)
  }
}

/** `fatal: not a git repository (or any of the parent directories): .git`. */
const NO_REPOSITORY = /not a git repository/i
/** `fatal: detected dubious ownership in repository at '/srv/app'`, and the folder in it. */
const DUBIOUS_OWNER = /(?:dubious ownership in repository at|unsafe repository) \(?'(.*)'/
/** `fatal: could not fetch 6ec8652 from promisor remote`. */
const NOT_FETCHED = /promisor remote|lazy fetching disabled|transport '.*' not allowed/

/** `code` is the exit code, or the system's name for why git did not start. */
export function explainFailure(folder: string, code: unknown, stderr: string): GitError {
  if (code === 'ENOENT')
    return new GitError(
      'Git was not found. Install it, and make sure that "git" is on the PATH.',
      'repository',
    )
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
    return new GitError('That history is over 500 MB of text. Choose a shorter range.')
  if (NO_REPOSITORY.test(stderr))
    return new GitError(`${folder} is not in a git repository. Use a clone of the project.`, 'repository')
  const owned = DUBIOUS_OWNER.exec(stderr)?.[1]
  if (owned !== undefined)
    return new GitError(
      `Git will not read ${owned}, because another user owns it. If you trust it, add that path with "git config --global --add safe.directory <path>".`,
    )
  if (NOT_FETCHED.test(stderr))
    return new GitError(
      'This partial clone lacks part of the history, and Notesift fetches nothing. Run "git fetch --refetch --no-filter", or use a full clone.',
      'objects',
    )
  return new GitError(`Git failed in ${folder}: ${stderr.trim().split('\n').at(-1) || String(code)}`)
}
