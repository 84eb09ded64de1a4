import { commonest, memoize } from '../base/collections'
import type { Catalog } from '../model/catalog'
import { isEnoughToLink } from '../parse/notes/repository'

/** A repository, and GitLab's `/-`, in `https://github.com/acme/app/pull/12`. */
export const IN_REPOSITORY =
  /^(https?:\/\/[^/]+\/[^?#]{1,200}?)(\/-)?\/(?:pull|issues|commit|merge_requests)\/\w+/

/** For each project, the repository that most of its references lead to. */
const repositoriesOf = memoize((catalog: Catalog): ReadonlyMap<string, string> => {
  const repositories = new Map<string, string>()
  for (const project of catalog.projects) {
    const credits = project.releases
      .flatMap((release) => release.entries)
      .flatMap((entry) => entry.refs.find((ref) => ref.credited) ?? [])
    const cited = credits.flatMap(
      ({ url }) =>
        IN_REPOSITORY.exec(url ?? '')
          ?.slice(1)
          .join('') ?? [],
    )
    const repository = commonest(cited)
    const links = cited.filter((each) => each === repository).length
    if (repository && isEnoughToLink(links, credits.length - cited.length))
      repositories.set(project.name, repository)
  }
  return repositories
})

/** The address of the repository that a project's notes cite: `https://github.com/acme/app`. */
export function citedRepository(catalog: Catalog, project: string): string | null {
  return repositoriesOf(catalog).get(project) ?? null
}
