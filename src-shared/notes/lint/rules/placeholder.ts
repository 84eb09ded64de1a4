import type { Rule } from './rule'

/** `TODO`, `TBD: describe it`, `Write your release note here`; not `TODO.md: fix a typo`. */
const UNWRITTEN = /^(?:(?:TODO|TBD|FIXME)(?:$|[:.](?!\w))|(?:[Ww]rite|[Ee]nter|[Aa]dd) your release note)/
/** Marks with no words: the `..` after a reference whose note is that of the next line, or `"--" -> "-"`. */
const MARKS = /^(?:…|[^\p{L}\p{N}]{2,})$/u

export const placeholderNote: Rule = {
  id: 'placeholder',
  title: 'Placeholder instead of a note',
  style: false,
  check: ({ notes }) =>
    notes.flatMap((note) => {
      const { origin } = note
      if (UNWRITTEN.test(note.text)) return { note, message: 'This note has yet to be written.' }
      if (!origin?.change.placeholder || origin.decision.wording !== null) return []
      // A tool copies "NONE" from a pull request, and credits it. "There are no known issues" is written on purpose.
      if (origin.entry.prose || note.refs.length === 0 || MARKS.test(note.text)) return []
      return {
        note,
        message: 'This note announces nothing.',
        fix: { label: 'Drop it', revision: { status: 'drop' } },
      }
    }),
}
