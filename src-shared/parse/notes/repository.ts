import { groupBy } from '../../base/collections'
import type { Ref } from '../../model/file'

/** The address of a reference that its note gives none for. */
export type UrlOf = (type: Ref['type'], id: string) => string | null

/** `https://github.com/acme/relay` before `/pull/1` or `/compare/…`; a compare link in a bullet is a dependency's. */
const REPOSITORY =
  /(https:\/\/[\w.-]{1,60}\/[\w.-]{1,60}\/[\w.-]{1,60}(?:\/-)?)\/(?:(?:pull|issues|merge_requests)\/\d|(?:compare|commit)\/(?<!^ *[-*] .{0,300}))/gm
/** Enough links to tell a file's own repository from those that it mentions. */
const SAMPLE_SIZE = 200

/** Makes addresses in the repository that most of the file's links lead to, if there is one. */
export function urlMaker(text: string): UrlOf {
  let repository: string | null | undefined
  return (type, id) => {
    if (type === 'advisory') {
      return id.startsWith('CVE')
        ? `https://www.cve.org/CVERecord?id=${id}`
        : `https://github.com/advisories/${id}`
    }
    if (repository === undefined) repository = findRepository(text)
    // GitLab, whose paths have a `/-/`, numbers merge requests apart from issues.
    if (type === 'pull' && repository?.endsWith('/-')) return `${repository}/merge_requests/${id}`
    // GitHub sends /issues/N on to the pull request of that number.
    return repository && `${repository}/${type === 'commit' ? 'commit' : 'issues'}/${id}`
  }
}

function findRepository(text: string): string | null {
  const sample: string[] = []
  for (const [, repository = ''] of text.matchAll(REPOSITORY))
    if (sample.push(repository) === SAMPLE_SIZE) break
  const groups = groupBy(sample, (repository) => repository)
  return [...groups].find(([, links]) => links.length > sample.length / 2)?.[0] ?? null
}
