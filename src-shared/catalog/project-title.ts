import { commonest, distinct, getOrCreate, memoize } from '../base/collections'
import type { Catalog, Project } from '../model/catalog'
import type { Ref } from '../model/file'
import { isPlaceId } from '../model/project-id'
import { nameOfRepository, urlIn } from '../parse/notes/repository'
import { citedRepository } from './repositories'

/** Fewer links than this may all lead to some other project. */
const LEAST_CITATIONS = 3

const declaredNames = memoize(
  ({ files }: Catalog) => new Map(files.map(({ path, declaredName }) => [path, declaredName])),
)
const titles = memoize<Catalog, Map<Project, string>>(() => new Map())

/**
 * What published notes call a project. Its name in the workspace is often only its folder's, which differs from one
 * clone to the next. A name that the user or a release heading gave it stands.
 */
export function projectTitle(catalog: Catalog, project: Project): string {
  return getOrCreate(titles(catalog), project, () => {
    if (!isPlaceId(project.id)) return project.name
    const declared = commonest(
      project.releases.toReversed().flatMap(({ file }) => declaredNames(catalog).get(file) ?? []),
    )
    return declared ?? (project.namedForFolder ? citedName(catalog, project) : null) ?? project.name
  })
}

function citedName(catalog: Catalog, { name, releases }: Project): string | null {
  const repository = citedRepository(catalog, name)
  if (!repository) return null
  const citing = releases
    .flatMap(({ entries }) => entries)
    .filter(({ refs }) => refs.some(({ credited, url }) => credited && url?.startsWith(`${repository}/`)))
  return citing.length >= LEAST_CITATIONS ? nameOfRepository(repository) : null
}

/** A repository, and GitLab's `/-`, in `https://github.com/acme/relay/pull/12` or `…/relay/issues/new`. */
const TRACKER_LINK =
  /https:\/\/[\w.-]{1,60}\/[\w.-]{1,60}\/[\w.-]{1,60}(?:\/-)?(?=\/(?:pull|issues|merge_requests)\b)/g

const ownRepositories = memoize<Catalog, Map<string, string | null>>(() => new Map())

/** The repository that bears a project's name, among those whose issues or pull requests its notes link to. */
function ownRepository(catalog: Catalog, name: string): string | null {
  return getOrCreate(ownRepositories(catalog), name, () => {
    const project = catalog.projects.find((each) => each.name === name)!
    const names = [name, projectTitle(catalog, project)].map((each) => each.toLowerCase().split('/').at(-1))
    const linked = project.releases
      .flatMap(({ entries }) => entries)
      .flatMap(
        ({ markdown, refs }) => [markdown, ...refs.map(({ url }) => url)].join(' ').match(TRACKER_LINK) ?? [],
      )
    const own = distinct(linked).filter((each) => names.includes(nameOfRepository(each)?.toLowerCase()))
    return commonest(linked.filter((each) => own.includes(each))) ?? null
  })
}

/** A bare `#12` as a link into the project's own repository, where its other notes show which that is. */
export function linkedRef(catalog: Catalog, project: string, ref: Ref): Ref {
  const repository = ref.url === null ? ownRepository(catalog, project) : null
  return repository ? { ...ref, url: urlIn(repository, ref.type, ref.id) } : ref
}
