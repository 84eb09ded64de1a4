import type { Catalog } from '../../model/catalog'
import { isProjectId } from '../../model/project-id'
import type { Review } from '../../model/review'
import { projectsMeant } from '../../triage/stored-project'

/** A package's section has its name in its key, and a stored order has its id there instead. */
const PACKAGE = 'package:'

const keyOf = (name: string): string => PACKAGE + name.toLowerCase()

export function orderToStore({ projects }: Catalog, keys: readonly string[]): string[] {
  const stored = new Map(projects.map(({ id, name }) => [keyOf(name), PACKAGE + id]))
  return keys.map((key) => stored.get(key) ?? key)
}

export function orderFromStore(review: Review, stored: readonly string[]): string[] {
  return stored.map((key) => {
    if (!key.startsWith(PACKAGE)) return key
    const called = key.slice(PACKAGE.length)
    const isCurrent = !isProjectId(called) && review.catalog.projects.some(({ name }) => keyOf(name) === key)
    const [project] = isCurrent ? [] : projectsMeant(review, called)
    return project ? keyOf(project.name) : key
  })
}
