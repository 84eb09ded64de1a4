import { InputError } from '../../../base/errors'
import type { Catalog, Project, ProjectTarget } from '../../../model/catalog'
import type { ReleaseTool } from '../plan/plan'
import { changesets } from './changesets'
import { changie } from './changie'
import type { ToolWriter } from './tool'
import { towncrier } from './towncrier'

const WRITERS: readonly ToolWriter[] = [towncrier, changesets, changie]

/** `{project_date}`, or another field in the name of a changelog. */
const FIELD = /\{\w+\}/

/** Null for a project whose changelog is written by hand. */
export function writerOf(
  catalog: Catalog,
  project: Project,
): { writer: ToolWriter; use: ProjectTarget } | null {
  const use = catalog.targets.get(project.id)
  const writer = WRITERS.find(({ name }) => name === use?.setup.tool)
  return use && writer ? { writer, use } : null
}

/** The project's tool, set to write `version`. Null for a project whose changelog is written by hand. */
export function toolOf(catalog: Catalog, project: Project, version: string): ReleaseTool | null {
  const found = writerOf(catalog, project)
  if (!found) return null
  const { writer, use } = found
  const changelog = use.target.changelog.replaceAll('{version}', version)
  return {
    changelog,
    title: writer.title(use),
    write: (publication) => {
      const field = FIELD.exec(changelog)?.[0]
      if (field)
        throw new InputError(
          `Nothing was written: ${changelog} has ${field} in its name. Name the file to write into.`,
        )
      return writer.write(use, publication, changelog)
    },
  }
}
