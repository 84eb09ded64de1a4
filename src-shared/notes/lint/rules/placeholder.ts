import type { Rule } from './rule'

/** `TODO`, `TBD: describe it`, `Write your release note here`. */
const UNWRITTEN = /^(?:(?:TODO|TBD|FIXME)(?:$|[:.])|(?:[Ww]rite|[Ee]nter|[Aa]dd) your release note)/
/** `..`, after a reference whose note is that of the next line. */
const DITTO = /^(?:\.{2,3}|…)$/

export const placeholderNote: Rule = {
  id: 'placeholder',
  title: 'Placeholder instead of a note',
  style: false,
  check: ({ notes }) =>
    notes.flatMap((note) => {
      const { origin } = note
      if (UNWRITTEN.test(note.text)) return { note, message: 'This note has yet to be written.' }
      if (!origin?.change.placeholder || origin.decision.wording !== null) return []
      // A paragraph such as "There are no known issues" is written on purpose, and so is a ditto mark.
      if (origin.entry.prose || DITTO.test(note.text)) return []
      return {
        note,
        message: 'This note announces nothing.',
        fix: { label: 'Drop it', revision: { status: 'drop' } },
      }
    }),
}
