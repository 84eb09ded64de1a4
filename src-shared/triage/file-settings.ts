import { distinct, getOrCreate } from '../base/collections'
import type { PathSetting } from '../model/file'
import { isProjectId } from '../model/project-id'
import type { Triage } from '../model/triage'
import { UNRELEASED } from '../model/version'
import { anchorsNaming, subjectsOf } from './records'

/** The files that the user included, excluded or regrouped, by path. */
export function fileSettingsOf(triage: Triage): PathSetting[] {
  const cited = new Map<string, string[]>()
  return subjectsOf<'file'>(triage.file).map(({ subject, fields: { included, project } }) => ({
    path: subject.path,
    ...(included !== undefined && { included }),
    ...(project !== undefined && { project }),
    ...(project !== undefined &&
      !isProjectId(project) && {
        citedVersions: getOrCreate(cited, project, () => versionsCited(triage, project)),
      }),
  }))
}

function versionsCited(triage: Triage, project: string): string[] {
  const versions = anchorsNaming(triage, project).flatMap(
    ({ version, after }) => (version === UNRELEASED ? after : version) ?? [],
  )
  return distinct(versions).sort()
}
