import type { Rule } from './rule'

/** `TODO`, `TBD: describe it`, `Write your release note here`. */
const UNWRITTEN = /^(?:(?:TODO|TBD|FIXME)(?:$|[:.])|(?:[Ww]rite|[Ee]nter|[Aa]dd) your release note)/

export const placeholderNote: Rule = {
  id: 'placeholder',
  title: 'Placeholder instead of a note',
  style: false,
  check: ({ notes }) =>
    notes.flatMap((note) => {
      const { origin } = note
      if (UNWRITTEN.test(note.text)) return { note, message: 'This note has yet to be written.' }
      if (!origin?.change.placeholder || origin.decision.wording !== null) return []
      return {
        note,
        message: 'This note announces nothing.',
        fix: { label: 'Drop it', revision: { status: 'drop' } },
      }
    }),
}
