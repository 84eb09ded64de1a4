import { distinct } from '../../base/collections'
import { isFragmentPath, roleOf, touches } from '../work/file-roles'
import { isReleasing } from '../work/releasing'
import { notesWrittenIn } from './added-text'
import { type NoteEvidence, type Match, openNotes, openWork } from './evidence'

/** Work that brings more notes than this is writing up the release, and its notes are about other work. */
const MAX_NOTES = 8

/** The work that wrote a note into the changelog along with the change itself. */
export const addedLines: NoteEvidence = (search) => {
  const writtenIn = notesWrittenIn(search.notes)
  const [open, unnoted] = [new Set(openNotes(search)), new Set(openWork(search))]
  const written = new Set<string>()
  return search.works.flatMap((work): Match[] => {
    const additions = work.commits
      .flatMap(({ hash }) => search.additions.get(hash) ?? [])
      .filter(({ path }) => !isFragmentPath(path))
    if (additions.length === 0 || isReleasing(work)) return []
    // Whoever rewords or moves a note later has not made its change.
    const notes = distinct(additions.flatMap(({ text }) => writtenIn(text))).filter(
      ({ change }) => !written.has(change),
    )
    const changes = distinct(notes.map(({ change }) => change))
    for (const change of changes) written.add(change)
    const doesMore = work.files.some(
      ({ path }) => roleOf(path) !== 'notes' && additions.every((each) => each.path !== path),
    )
    if (!doesMore || changes.length > (touches(work, 'product', 'manifest') ? MAX_NOTES : 1)) return []
    return notes
      .filter((note) => open.has(note) || (unnoted.has(work) && changes.length === 1))
      .map((note) => ({ work, note, how: `in ${note.file} was added by this work` }))
  })
}
