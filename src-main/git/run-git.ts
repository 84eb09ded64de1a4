import { execFile, type ExecFileOptionsWithStringEncoding, spawnSync } from 'node:child_process'
import { dirname, resolve } from 'node:path'
import { explainFailure } from './failures'

/** Where git runs, and what stops it. */
export interface GitPlace {
  readonly folder: string
  readonly signal?: AbortSignal | undefined
}

/** About the longest text that a string can hold. */
const MAX_BYTES = 500 * 1024 * 1024

/** A repository's settings can name programs for git to run, and reading a stranger's must run none. */
const GUARDS = [
  '--no-pager',
  '--no-optional-locks',
  '--no-replace-objects',
  '--literal-pathspecs',
  ...['core.fsmonitor=', 'log.showSignature=false', 'help.autocorrect=0'].flatMap((each) => ['-c', each]),
]

const FORCED_VARIABLES = {
  // Failures are recognised by their English words.
  LC_ALL: 'C',
  // A partial clone fetches what it lacks, through a program that it may name itself.
  GIT_NO_LAZY_FETCH: '1',
  // A git from before May 2024 ignores that. This list beats every setting, and its one name can be no alias.
  GIT_ALLOW_PROTOCOL: 'no_transport',
}

/** `GIT_DIR` or `GIT_INDEX_FILE`, as a hook inherits them; not `GIT_CONFIG_GLOBAL`, which leads to the user's own settings. */
const REDIRECTING_VARIABLE = /^GIT_(?!EXEC_PATH$|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)$)/i

function invocation(folder: string, args: readonly string[]): [string[], ExecFileOptionsWithStringEncoding] {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING_VARIABLE.test(name))
  const options = {
    // Windows looks for a program in the current folder first, and that may be the repository.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), ...FORCED_VARIABLES },
    encoding: 'utf8' as const,
    maxBuffer: MAX_BYTES,
    windowsHide: true,
  }
  return [['-C', resolve(folder), ...GUARDS, ...args], options]
}

/**
 * Runs the user's git and answers what it prints. It rejects with a `GitError`, or with the signal's reason.
 * Whatever a user or a repository named belongs in `input`, or after `--` in `args`, so that it cannot be an option.
 */
export function runGit({ folder, signal }: GitPlace, args: readonly string[], input = ''): Promise<string> {
  const [allArgs, options] = invocation(folder, args)
  return new Promise((succeed, fail) => {
    const child = execFile('git', allArgs, { ...options, signal }, (error, stdout, stderr) => {
      if (signal?.aborted) fail(signal.reason as Error)
      else if (error) fail(explainFailure(folder, error.code, stderr))
      else succeed(stdout)
    })
    // Git may fail before it reads its input, and its exit then says why.
    child.stdin?.on('error', () => {}).end(input)
  })
}

/** The same, for a caller that cannot wait and can do without: null if git fails or takes too long. */
export function tryGitSync(folder: string, args: readonly string[], timeoutMs: number): string | null {
  const [allArgs, options] = invocation(folder, args)
  const { status, stdout } = spawnSync('git', allArgs, { ...options, encoding: 'utf8', timeout: timeoutMs })
  return status === 0 ? stdout : null
}
