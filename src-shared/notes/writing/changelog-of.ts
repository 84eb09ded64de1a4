import type { Catalog, Project } from '../../model/catalog'
import { compareVersions, parseVersion, UNRELEASED } from '../../model/version'
import { versionInPath } from '../../parse/file-names/file-name'
import { toolOf } from './tools/tool-of'

/** Where the first release of a folder with no changelog is written. */
export const FIRST_CHANGELOG = 'CHANGELOG.md'

export interface Destination {
  readonly path: string
  /** The file of the release before, whose style a new file takes. */
  readonly forerunner?: string
}

/** The file that a version of a project belongs in. Where each series has a file, that may be a new one. */
export function changelogOf(catalog: Catalog, project: Project, version: string): Destination {
  const tool = toolOf(catalog, project, version)
  if (tool) return { path: tool.changelog }
  const { releases, scheme } = project
  if (releases.length === 0) return { path: FIRST_CHANGELOG }
  const pending = releases.find((release) => release.version === UNRELEASED)
  const { file } =
    releases.findLast((release) => compareVersions(release.version, version, scheme) <= 0) ?? releases[0]!
  const named = versionInPath(file)
  // A file that holds nothing but the pending notes is no place for a release.
  const isWithReleases = releases.some((release) => release !== pending && release.file === pending?.file)
  if (named === null) return { path: isWithReleases ? pending!.file : file }
  const length = parseVersion(named)?.numbers.length ?? 0
  const series = length > 2 ? version : (parseVersion(version)?.numbers.slice(0, length).join('.') ?? named)
  return { path: file.replaceAll(named, series), forerunner: file }
}
