import { count } from '../base/count'
import { InputError } from '../base/errors'
import type { Catalog, Project } from '../model/catalog'

/** An error names at most this many projects. More would push the error itself off a terminal's screen. */
const PROJECTS_NAMED = 30

/** The project that the user named, or the only one. */
export function findProject(catalog: Catalog, name?: string): Project {
  const { projects } = catalog
  if (projects.length === 0) throw new InputError('No releases were read.')
  const project = name === undefined ? onlyOne(projects) : projectNamed(projects, name)
  if (project) return project
  const problem =
    name === undefined
      ? `There are ${count(projects.length, 'project')}, so name one with --project`
      : `There is no project "${name}". Choose from`
  const names = projects.slice(0, PROJECTS_NAMED).map((each) => each.name)
  if (projects.length > names.length) names.push(`and ${count(projects.length - names.length, 'other')}`)
  throw new InputError(`${problem}: ${names.join(', ')}.`)
}

/** By its exact name or its id, else in any letter case, else by its last part: `cli` for `@acme/cli`. */
function projectNamed(projects: readonly Project[], name: string): Project | undefined {
  const lower = name.toLowerCase()
  return (
    projects.find((project) => project.name === name) ??
    projects.find((project) => project.id === name) ??
    onlyOne(projects.filter((project) => project.name.toLowerCase() === lower)) ??
    onlyOne(projects.filter((project) => project.name.toLowerCase().endsWith(`/${lower}`)))
  )
}

function onlyOne<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined
}
