import type { Head } from '@shared/model/commit'
import { type GitPlace, runGit } from './run-git'

/** `refs/heads/main`, `refs/remotes/origin/release-1.2`: the remote, if any, and the name. */
const BRANCH_REF = /^refs\/(?:heads|remotes\/([^/]+))\/(.+)/
/** What the default branch is called where `origin/HEAD` does not say, likeliest first. */
const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop']

/** The branches, local ones first and then those of `origin`, and the default one. That is absent without commits. */
export async function readHeads(place: GitPlace): Promise<{ heads: Head[]; defaultHead: Head | undefined }> {
  const format = '--format=%(refname) %(objectname) %(committerdate:unix) %(symref) %(HEAD)'
  const output = await runGit(place, ['for-each-ref', format, 'refs/heads', 'refs/remotes'])
  const heads: Head[] = []
  const defaults = [...USUAL_DEFAULTS]
  for (const line of output.split('\n')) {
    const [ref = '', commit = '', committed, target = '', current] = line.split(' ')
    const [, remote = null, name] = BRANCH_REF.exec(ref) ?? []
    if (name === undefined) continue
    if (target === '') heads.push({ name, remote, commit, committed: Number(committed) })
    else if (ref === 'refs/remotes/origin/HEAD') defaults.unshift(BRANCH_REF.exec(target)?.[2] ?? '')
    if (current === '*') defaults.push(name)
  }
  const rankOf = ({ remote }: Head): number => (remote === null ? 0 : remote === 'origin' ? 1 : 2)
  heads.sort((a, b) => rankOf(a) - rankOf(b))
  return {
    heads,
    defaultHead: defaults.map((name) => heads.find((head) => head.name === name)).find(Boolean),
  }
}

/**
 * Where each tip left the trunk: the first commit that their lines of first parents share, or null where they share
 * none. A merge base would move each time that a release branch is merged back. The oldest fork comes first.
 */
export async function readForks(
  place: GitPlace,
  trunk: string,
  tips: readonly string[],
): Promise<{ tip: string; fork: string | null }[]> {
  const output = await runGit(
    place,
    ['rev-list', '--first-parent', '--parents', '--stdin', '--'],
    `${[trunk, ...tips].join('\n')}\n`,
  )
  const firstParents = new Map(
    output
      .split('\n')
      .map((line) => line.split(' ', 2) as [string, string?])
      .map(([hash, parent]) => [hash, parent]),
  )
  const depths = new Map<string | undefined, number>()
  for (let hash: string | undefined = trunk; hash; hash = firstParents.get(hash))
    depths.set(hash, depths.size)
  return tips
    .map((tip) => {
      let fork: string | undefined = tip
      while (fork && !depths.has(fork)) fork = firstParents.get(fork)
      return { tip, fork: fork ?? null, depth: depths.get(fork) ?? -1 }
    })
    .sort((a, b) => b.depth - a.depth)
}
