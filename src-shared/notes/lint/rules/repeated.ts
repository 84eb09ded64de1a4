import { groupBy, memoize } from '../../../model/collections'
import { wordingKey } from '../../../triage/wording'
import type { Note, Origin } from '../../document'
import { isKept, type Rule } from '../rule'

const keyOfWording = memoize((decision: Origin['decision']) => wordingKey(decision.text))
const keyOfEntry = memoize((entry: Origin['entry']) => wordingKey(entry.text))

/** The same words in two packages, or in two releases of an upgrade, are no slip. */
function keyOf({ origin, text, packages }: Note): string {
  if (!origin) return wordingKey(text)
  const words = origin.decision.wording === null ? keyOfEntry(origin.entry) : keyOfWording(origin.decision)
  return `${packages[0]} ${origin.entry.release.index} ${words}`
}

export const repeated: Rule = {
  id: 'repeated',
  title: 'Note repeated within the release',
  style: false,
  check: ({ notes }) => {
    const announcing = notes.filter((note) => !note.origin?.change.placeholder)
    return [...groupBy(announcing, keyOf).values()].flatMap(([first, ...repeats]) =>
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
