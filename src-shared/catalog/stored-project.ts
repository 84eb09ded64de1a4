import { distinct, getOrCreate, memoize } from '../base/collections'
import type { Catalog, Project } from '../model/catalog'
import { isProjectId, nameInId, ROOT_ID } from '../model/project-id'

/** The ` (CN)` of `relay (CN)`. */
const VARIANT_SUFFIX = / \([^()]+\)$/
/** The `#cn` of `.#cn`, and the `#zh-cn` of `./cli#zh-cn`. */
const VARIANT_ID = /#[a-z]{2}(?:-[a-z]{2,4})?$/

const answers = memoize<Catalog, Map<string, readonly Project[]>>(() => new Map())

/**
 * The projects that a stored id or name stands for, likeliest first. An id has at most one. A name has two in a clone
 * that is named like one of its packages, and none if it was the name of another clone.
 */
export function projectsCalled(catalog: Catalog, stored: string): readonly Project[] {
  return getOrCreate(answers(catalog), stored, () =>
    isProjectId(stored) ? withId(catalog.projects, stored) : withName(catalog.projects, stored),
  )
}

/** The project that would be called `name` in a clone of some other name. */
export function rootOnceCalled({ projects }: Catalog, name: string): Project | undefined {
  if (isProjectId(name)) return undefined
  const roots = projects.filter((project) => project.namedForFolder)
  const variantOf = (each: string): string | undefined => VARIANT_SUFFIX.exec(each)?.[0]
  return (
    roots.find((root) => variantOf(root.name) === variantOf(name)) ??
    (variantOf(name) ? undefined : roots.find((root) => root.id === ROOT_ID))
  )
}

/** Whether an id or a name is that of a variant, such as a translation, which no project here answers to. */
export function isAbsentVariant(catalog: Catalog, stored: string): boolean {
  const isVariant = isProjectId(stored) ? VARIANT_ID.test(stored) : VARIANT_SUFFIX.test(stored)
  return isVariant && projectsCalled(catalog, stored).length === 0 && !rootOnceCalled(catalog, stored)
}

/** The project of a folder that has only one, which is what any triage given to that folder is about. */
export function loneProject({ projects }: Catalog): Project | undefined {
  return projects.length === 1 ? projects[0] : undefined
}

/** The project that has the id, else the one that took its files, else the one that it became by moving. */
function withId(projects: readonly Project[], id: string): Project[] {
  const name = nameInId(id)
  const tests: ((project: Project) => boolean)[] = [
    (project) => project.id === id,
    (project) => project.aliases.includes(id),
    (project) => nameInId(project.id) === name || project.aliases.includes(name),
  ]
  return tests.map((test) => projects.filter(test)).find((found) => found.length === 1) ?? []
}

function withName(projects: readonly Project[], name: string): Project[] {
  return distinct([
    ...projects.filter((project) => project.name === name),
    ...projects.filter((project) => project.aliases.includes(name)),
  ])
}
