import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'

const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_COMMITTER_NAME: 'dev-two',
  GIT_COMMITTER_EMAIL: 'dev-two@example.com',
  GIT_AUTHOR_NAME: 'dev-one',
  GIT_AUTHOR_EMAIL: 'dev-one@example.com',
}

/** A real repository in an existing folder. Each commit is a minute later than the last. */
export function repositoryIn(folder: string, { create = true, start = Date.UTC(2025, 0, 1) } = {}) {
  let [clock, edits] = [start / 1000, 0]
  const git = (...args) => {
    const date = `${(clock += 60)} +0000`
    const env = { ...ENVIRONMENT, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }
    return execFileSync('git', ['-C', folder, ...args], { env, encoding: 'utf8', stdio: 'pipe' }).trim()
  }
  /** Null deletes a file. */
  const write = (files) => {
    for (const [path, text] of Object.entries<string | null>(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      if (text === null) rmSync(join(folder, path))
      else writeFileSync(join(folder, path), text)
    }
  }
  /** Commits these files, or else a new source file, and answers the hash. */
  const commit = (message, files: object = { [`src/part-${++edits}.js`]: `${edits}\n` }, ...options) => {
    write(files)
    git('add', '--all')
    git('commit', '--quiet', '--allow-empty', '--message', message, ...options)
    return git('rev-parse', 'HEAD')
  }
  /** Makes commits on a new branch, merges it back with this message, and answers the merge's hash. */
  const merge = (branch, message, makeCommits) => {
    const base = git('branch', '--show-current')
    git('switch', '--quiet', '--create', branch)
    makeCommits()
    git('switch', '--quiet', base)
    git('merge', '--quiet', '--no-ff', '--message', message, branch)
    return git('rev-parse', 'HEAD')
  }
  if (create) git('init', '--quiet', '--initial-branch=main')
  return { folder, git, write, commit, merge }
}
