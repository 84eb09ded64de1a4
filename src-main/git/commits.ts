import type { ChangedFile, Commit } from '@shared/model/commit'
import { type GitPlace, runGit } from './run-git'

/** The commits that `tip` has and `base` lacks. Both are hashes. */
export interface CommitRange {
  readonly tip: string
  /** Their commits are read too. */
  readonly otherTips?: readonly string[]
  readonly base?: string | undefined
  /** Reads only so many of the newest. */
  readonly limit?: number
}

/** Each overrides a setting that would run a program, or alter what is printed. */
export const PLAIN_DIFF = [
  '--no-ext-diff',
  '--no-textconv',
  '--no-renames',
  '--no-color',
  '--ignore-submodules=none',
  '--submodule=short',
  '--root',
]

/** No message or path holds a NUL. The empty field that comes first tells a commit from one more file. */
const FORMAT = ['', '%H', '%P', '%an', '%ae', '%at', '%ce', '%s', '%b'].join('%x00')
const FIELDS = 9
const STATUSES: Readonly<Record<string, ChangedFile['status']>> = { A: 'added', D: 'deleted' }

/** Newest first. */
export async function readCommits(
  place: GitPlace,
  { tip, otherTips = [], base, limit = -1 }: CommitRange,
): Promise<Commit[]> {
  const options = ['-z', '--name-status', '--no-notes', '--no-use-mailmap', '--encoding=UTF-8']
  const output = await runGit(
    place,
    ['log', ...PLAIN_DIFF, ...options, `--format=${FORMAT}`, `--max-count=${limit}`, '--stdin', '--'],
    `${[tip, ...otherTips, ...(base === undefined ? [] : [`^${base}`])].join('\n')}\n`,
  )
  const fields = output.split('\0')
  const commits: Commit[] = []
  for (let at = 0; at + FIELDS <= fields.length;) {
    const [
      ,
      hash = '',
      parents,
      author = '',
      authorEmail = '',
      authored,
      committerEmail = '',
      subject = '',
      body = '',
    ] = fields.slice(at, (at += FIELDS))
    const files: ChangedFile[] = []
    for (; fields[at]; at += 2)
      files.push({ path: fields[at + 1]!, status: STATUSES[fields[at]!.trim()] ?? 'modified' })
    commits.push({
      hash,
      parents: parents ? parents.split(' ') : [],
      author,
      authorEmail,
      authored: Number(authored),
      committerEmail,
      subject,
      body: body.replaceAll('\r', '').trim(),
      files,
    })
  }
  return commits
}
