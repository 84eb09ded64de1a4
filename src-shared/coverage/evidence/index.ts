import { addedFragment } from './added-fragment'
import { addedLines } from './added-lines'
import { citedCommit } from './cited-commit'
import { citedIssue } from './cited-issue'
import { citedOriginal } from './cited-original'
import { citedPull } from './cited-pull'
import { citedTicket } from './cited-ticket'
import type { NoteEvidence, Match, NoteSearch } from './evidence'
import { sameWords } from './same-words'

/** What shows that a release announces a piece of work, surest first. */
export const OF_NOTED: readonly NoteEvidence[] = [
  citedPull,
  citedCommit,
  citedOriginal,
  addedFragment,
  citedIssue,
  citedTicket,
  addedLines,
  sameWords,
]

/** What shows that an earlier release did. A shared issue or like words may as well mean a second attempt. */
export const OF_SHIPPED: readonly NoteEvidence[] = [
  citedPull,
  citedCommit,
  citedOriginal,
  addedFragment,
  addedLines,
]

/** What needs no file's contents, and so is cheap for any amount of history. */
export const OF_CITED: readonly NoteEvidence[] = [citedPull, citedCommit, citedOriginal]

export function findMatches(kinds: readonly NoteEvidence[], search: Omit<NoteSearch, 'found'>): Match[] {
  return kinds.reduce<Match[]>((found, evidence) => found.concat(evidence({ ...search, found })), [])
}
