import { groupBy, memoize } from '../../../base/collections'
import { digest } from '../../../base/digest'
import { wordingKey } from '../../../triage/wording'
import type { DraftNote } from '../../document/document'
import { isKept, type Rule } from './rule'

/** The same words in two packages, or in two releases of an upgrade, are no slip. */
const keyOf = memoize(({ origin, text }: DraftNote) =>
  digest(`${origin?.entry.release.index} ${wordingKey(text)}`),
)

/** `Highlights`, `Release highlights`. */
const HIGHLIGHTS_HEADING = /highlight/i

const isHighlighted = ({ origin }: DraftNote): boolean =>
  origin?.entry.section.some((title) => HIGHLIGHTS_HEADING.test(title)) ?? false

export const repeated: Rule = {
  id: 'repeated',
  title: 'Note repeated within the release',
  style: false,
  check: ({ notes, isInUrgentSection }) => {
    const announcing = notes.filter((note) => !note.origin?.change.placeholder)
    const groups = [...groupBy(announcing, keyOf).values()].filter((group) => group.length > 1)
    // A summary at the top of a release repeats the full list on purpose.
    const isInSummary = (note: DraftNote): boolean => isInUrgentSection(note) || isHighlighted(note)
    const parts = groups.flatMap((group) => [...groupBy(group, isInSummary).values()])
    return parts.flatMap(([first, ...repeats]) =>
      repeats
        .filter((note) => !isKept(note))
        .map((note) => {
          const earlier = first?.origin
          const message = `It repeats ${earlier ? `the note at line ${earlier.entry.line}` : 'another note'}.`
          if (!earlier || earlier.change === note.origin?.change) return { note, message }
          return { note, message, fix: { label: 'Merge them', mergeWith: earlier.change } }
        }),
    )
  },
}
