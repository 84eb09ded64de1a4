import { groupBy } from '../../base/collections'
import { isFragmentPath, touches } from '../work/file-roles'
import { isReleasing } from '../work/releasing'
import { notesWrittenIn } from './added-text'
import { type NoteEvidence, type Match, notesByNumber, openNotes, openWork } from './evidence'

/** The `12` of `changelog.d/12.bugfix.md`. */
const NUMBER_IN_NAME = /\/(\d+)\.[^/]*$/

/**
 * A pending fragment is the note itself. One that a release has consumed counts for the note that it became, which
 * has its words or its number. A fragment that became no note counts for nothing.
 */
export const addedFragment: NoteEvidence = (search) => {
  const { works, notes, additions, prefix } = search
  const byFile = groupBy(
    notes.filter(({ isFragment }) => isFragment),
    ({ file }) => prefix + file,
  )
  const byNumber = notesByNumber(notes)
  const writtenIn = notesWrittenIn(notes)
  const [open, unnoted] = [new Set(openNotes(search)), new Set(openWork(search))]
  return works.flatMap((work): Match[] => {
    // Work on the product may extend a fragment that is there. Other work that edits one only rewords it.
    const added = work.files.filter(
      ({ path, status }) =>
        (byFile.has(path) || isFragmentPath(path)) &&
        (status === 'added' || (status === 'modified' && touches(work, 'product'))),
    )
    if (added.length === 0 || isReleasing(work)) return []
    const written = work.commits.flatMap(({ hash }) => additions.get(hash) ?? [])
    return added.flatMap(({ path, status }) => {
      const text = written.flatMap((each) => (each.path === path ? each.text : [])).join('\n')
      const became = byFile.get(path) ?? byNumber.get(NUMBER_IN_NAME.exec(path)?.[1] ?? '') ?? writtenIn(text)
      return became
        .filter((note) => open.has(note) || unnoted.has(work))
        .map((note) => ({ work, note, how: `comes from ${path}, which this work ${status}` }))
    })
  })
}
