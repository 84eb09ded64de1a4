import { groupBy } from '../../base/collections'
import type { ParsedRelease, Ref } from '../../model/file'

/** `https://github.com/acme/relay` before `/pull/1` or `/compare/…`; a compare link in a bullet is a dependency's. */
const REPOSITORY =
  /(https:\/\/[\w.-]{1,60}\/[\w.-]{1,60}\/[\w.-]{1,60}(?:\/-)?)\/(?:(?:pull|issues|merge_requests)\/\d|(?:compare|commit)\/(?<!^ *[-*] .{0,300}))/gm
/** Enough links to tell a file's own repository from those that it mentions. */
const SAMPLE_SIZE = 200

/** Gives bare references an address in the repository that most of their file's links lead to, if there is one. */
export function withAddresses(releases: readonly ParsedRelease[], text: string): readonly ParsedRelease[] {
  const isBare = ({ url }: Ref): boolean => url === null
  const bare = releases.flatMap(({ entries }) => entries.flatMap(({ refs }) => refs.filter(isBare)))
  const repository = bare.length > 0 && findRepository(text, bare.length)
  if (!repository) return releases
  const addressed = (ref: Ref): Ref => ({ ...ref, url: ref.url ?? urlIn(repository, ref.type, ref.id) })
  return releases.map((release) => ({
    ...release,
    entries: release.entries.map((entry) =>
      entry.refs.some(isBare) ? { ...entry, refs: entry.refs.map(addressed) } : entry,
    ),
  }))
}

export function advisoryUrl(id: string): string {
  return id.startsWith('CVE')
    ? `https://www.cve.org/CVERecord?id=${id}`
    : `https://github.com/advisories/${id}`
}

/** The address of a pull request, an issue or a commit in a repository. */
export function urlIn(repository: string, type: Ref['type'], id: string): string {
  // GitLab, whose paths have a `/-/`, numbers merge requests apart from issues.
  if (type === 'pull' && repository.endsWith('/-')) return `${repository}/merge_requests/${id}`
  // GitHub sends /issues/N on to the pull request of that number.
  return `${repository}/${type === 'commit' ? 'commit' : 'issues'}/${id}`
}

/** The `relay` of `https://github.com/acme/relay`, `git@github.com:acme/relay.git` and GitLab's `…/relay/-`. */
const REPOSITORY_NAME = /([^/:\\]{1,100}?)(?:\.git|\/-)?\/?$/

export function nameOfRepository(address: string): string | null {
  return REPOSITORY_NAME.exec(address)?.[1] ?? null
}

/**
 * Whether so many links show where a changelog's bare references lead. One that links nothing of its own still links
 * to other projects now and then, so the more bare references it has, the more links it takes: 1 for 3, 10 for 300.
 */
export function isEnoughToLink(links: number, bare: number): boolean {
  return 3 * links ** 2 >= bare
}

/** The link of a release to its diff or commits, which is always the project's own. */
const COMPARISON = /\/compare\/$/

function findRepository(text: string, bare: number): string | null {
  const sample: RegExpExecArray[] = []
  for (const link of text.matchAll(REPOSITORY)) if (sample.push(link) === SAMPLE_SIZE) break
  const [repository, links] =
    [...groupBy(sample, (link) => link[1]!)].find(([, own]) => own.length > sample.length / 2) ?? []
  if (!repository || !links) return null
  const isSure = sample.length === SAMPLE_SIZE || links.some(([link]) => COMPARISON.test(link))
  return isSure || isEnoughToLink(links.length, bare) ? repository : null
}
