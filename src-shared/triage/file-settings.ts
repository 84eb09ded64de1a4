import type { PathSetting } from '../model/file'
import type { Triage } from '../model/triage'
import { subjectsOf } from './records'

/** The files that the user included, excluded or regrouped, by path. */
export function fileSettingsOf(triage: Triage): PathSetting[] {
  return subjectsOf<'file'>(triage.file).map(({ subject, fields: { included, project } }) => ({
    path: subject.path,
    ...(included !== undefined && { included }),
    ...(project !== undefined && { project }),
  }))
}
