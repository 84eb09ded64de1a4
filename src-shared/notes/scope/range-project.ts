import { findProject } from '../../catalog/find-project'
import { releaseNamed } from '../../lineage/find-release'
import type { Project } from '../../model/catalog'
import type { ReleaseRange, UpgradeRange } from '../../model/draft'
import { nameInId } from '../../model/project-id'
import type { Review } from '../../model/review'
import { projectsMeant } from '../../triage/stored-project'

interface RangeProject {
  readonly project: Project
  /** Has a sentence where the project is only a guess. */
  readonly warnings: readonly string[]
}

/** The project of a range. Throws an `InputError` if the files lack it. */
export function projectOfRange(review: Review, range: ReleaseRange | UpgradeRange): RangeProject {
  const { catalog } = review
  const versions = range.type === 'release' ? [range.version] : [range.from, range.to]
  const hasVersions = (project: Project): boolean =>
    versions.every((version) => releaseNamed(project, version))
  const meant = projectsMeant(review, range.project)
  // A package that was renamed is still known by its versions.
  const fitting = (meant.length > 0 ? meant : catalog.projects).filter(hasVersions)
  const project =
    (fitting.length === 1 ? fitting[0] : meant[0]) ?? findProject(catalog, nameInId(range.project))
  const isSure = meant.length === 1 && [project.id, project.name, ...project.aliases].includes(range.project)
  if (isSure || catalog.projects.length === 1) return { project, warnings: [] }
  const warning = `The draft calls its project “${nameInId(range.project)}”, which is taken to be that of ${project.releases.at(-1)?.file}.`
  return { project, warnings: [warning] }
}
