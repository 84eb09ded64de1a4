import { count } from '../../../base/count'
import type { Entry } from '../../../model/catalog'
import { compareVersions } from '../../../model/version'
import { type DraftNote, notesOf } from '../../document/document'
import type { Publication } from '../plan/plan'

/**
 * Neither a tool nor a pre-release repeats what only an earlier pre-release says. The editor may still ask for such
 * a note.
 */
export function withoutAnnounced(whole: Publication): { publication: Publication; warnings: string[] } {
  const { document, version, project } = whole
  const isEarlier = ({ release }: Entry): boolean =>
    release.prerelease && compareVersions(release.version, version, project.scheme) !== 0
  const isWanted = ({ origin, highlight, alwaysShown }: DraftNote): boolean =>
    origin === null || highlight || alwaysShown || !origin.entries.every(isEarlier)
  const sections = document.sections
    .map((section) => ({ ...section, notes: section.notes.filter(isWanted) }))
    .filter(({ notes }) => notes.length > 0)
  const publication = { ...whole, document: { ...document, sections } }
  const left = notesOf(document).length - notesOf(publication.document).length
  const warning = `${project.name} ${version} does not repeat ${count(left, 'note')} that its pre-releases announced.`
  return { publication, warnings: left > 0 ? [warning] : [] }
}
