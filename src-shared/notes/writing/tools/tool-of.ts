import type { Catalog, Project } from '../../../model/catalog'
import type { ReleaseTool } from '../plan/plan'

/** Each gives its tool as a project has set it up, or null if the project does not use it. */
const TOOLS: readonly ((catalog: Catalog, project: Project) => ReleaseTool | null)[] = []

/** Null for a project whose changelog is written by hand. */
export function toolOf(catalog: Catalog, project: Project): ReleaseTool | null {
  return TOOLS.map((find) => find(catalog, project)).find((tool) => tool !== null) ?? null
}
