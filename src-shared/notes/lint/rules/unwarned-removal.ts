import { memoize } from '../../../base/collections'
import { isUnwarned, SPEAKS_OF_REMOVAL, typesWarnedOf } from '../../../names/history/retirements'
import { NAME_TYPE_LABELS, type NameType } from '../../../names/name/name'
import { readNames } from '../../../names/reading/read-names'
import { sourceOf } from '../../compose/note-of'
import type { DraftNote } from '../../document/document'
import { isKept, type Rule } from './rule'

/** What users set, and so must be warned of. A gate ends with its feature's trial, and a symbol may never have been public. */
const SET_BY_USERS: ReadonlySet<NameType> = new Set(['flag', 'metric', 'option', 'variable'])

const removedBy = memoize((note: DraftNote) =>
  SPEAKS_OF_REMOVAL.test(note.text) || note.kind === 'removal'
    ? readNames(sourceOf(note), note.origin?.entry).filter(
        ({ event, type }) => event === 'removed' && SET_BY_USERS.has(type),
      )
    : [],
)

export const unwarnedRemoval: Rule = {
  id: 'unwarned-removal',
  title: 'Removed, but never deprecated',
  style: false,
  check: ({ review, notes }) =>
    notes.flatMap((note) => {
      const entry = note.origin?.entry
      if (!entry || isKept(note) || removedBy(note).length === 0) return []
      const project = review.catalog.projects.find(({ id }) => id === entry.release.projectId)!
      const unwarned = removedBy(note).filter(
        (read) => isUnwarned(project, entry, note.text, read) && typesWarnedOf(project).has(read.type),
      )
      if (unwarned.length === 0) return []
      const type = NAME_TYPE_LABELS[unwarned[0]!.type].toLowerCase()
      const names = unwarned.map(({ name }) => name).join(', ')
      return {
        note,
        message: `No earlier note deprecates ${names}, though this project usually deprecates each ${type} first.`,
      }
    }),
}
