import { memoize } from '../../../base/collections'
import { sourceOf } from '../../compose/note-of'
import type { DraftNote } from '../../document/document'
import { CONVENTION, type WordingHabits } from '../../habits/habits'
import { habitsOfNotes } from '../../habits/habits-of-notes'
import { maskOf } from '../../habits/mask'
import { choiceOf, type Problem, type Rule } from './rule'

/** A note's words, as a style rule reads them. */
export interface StyledText {
  readonly markdown: string
  /** The same, with all that a fix must leave alone filled in. */
  readonly mask: string
  /** True for a paragraph, such as an overview, and not an item of a list. */
  readonly isProse: boolean
  readonly actionRequired: boolean
}

export interface StyleRule extends Rule {
  /** What these habits ask of a note, such as "a full stop". Null where they ask nothing. */
  readonly describe: (habits: WordingHabits) => string | null
  readonly judge: (wording: StyledText, habits: WordingHabits) => Problem[]
}

const wordingOf = memoize((note: DraftNote): StyledText => {
  const markdown = sourceOf(note).trim()
  return {
    markdown,
    mask: maskOf(markdown),
    isProse: !!note.origin?.entry.prose,
    actionRequired: note.actionRequired,
  }
})

/** An advisory is quoted as it was announced, and "NONE" is for another rule. */
function hasStyle({ origin }: DraftNote): boolean {
  if (!origin) return true
  return !origin.entry.advisory && (!origin.change.placeholder || origin.decision.wording !== null)
}

/** A rule that holds notes to their project's habits or, in a workspace that has turned it on, to the convention. */
export function styleRule(rule: Omit<StyleRule, 'style' | 'check'>): StyleRule {
  // A rule that may have several fixes for one note tells them apart by ids of its own.
  const withFixId = ({ message, fix }: Problem): Problem =>
    fix ? { message, fix: { ...fix, id: fix.id ? `${rule.id} ${fix.id}` : rule.id } } : { message }
  const problemsUnder = memoize((habits: WordingHabits) =>
    memoize((note: DraftNote) => rule.judge(wordingOf(note), habits).map(withFixId)),
  )
  return {
    ...rule,
    style: true,
    check: ({ review, notes, releases }) => {
      const habitsOf = choiceOf(review.triage, rule)
        ? () => CONVENTION
        : habitsOfNotes(review, notes, releases)
      return notes
        .filter(hasStyle)
        .flatMap((note) => problemsUnder(habitsOf(note))(note).map((problem) => ({ ...problem, note })))
    },
  }
}
