import { count, formatNumber } from '../../base/count'
import type { Absence, DraftAccount, DraftNote, Omission } from './document'

const ABSENCE_LABELS: Readonly<Record<Absence, string>> = {
  dropped: 'dropped',
  leftOut: 'left out',
  folded: 'folded',
  hidden: 'hidden',
}

/** A note whose words changed after its review needs another. */
export function needsReview({ origin }: DraftNote): boolean {
  return origin !== null && (origin.decision.status === 'unreviewed' || origin.decision.reviewedText !== null)
}

export function accountFor(notes: readonly DraftNote[], omissions: readonly Omission[]): DraftAccount {
  const changes = notes.filter((note) => note.origin)
  const absent = omissions.filter(({ note }) => note.origin)
  const totalOf = (absence: Absence): number => absent.filter((each) => each.absence === absence).length
  const total = changes.length + absent.length
  return {
    total,
    included: changes.length,
    dropped: totalOf('dropped'),
    leftOut: totalOf('leftOut'),
    folded: totalOf('folded'),
    hidden: totalOf('hidden'),
    byHand: notes.length - changes.length,
    reviewed: changes.length - changes.filter(needsReview).length + totalOf('dropped') + totalOf('leftOut'),
  }
}

/** `12 changes: 9 included, 1 dropped, 0 left out, 2 folded`. */
export function describeAccount(account: DraftAccount): string {
  const absences = (Object.keys(ABSENCE_LABELS) as Absence[])
    .filter((absence) => absence !== 'hidden' || account.hidden > 0)
    .map((absence) => `${formatNumber(account[absence])} ${ABSENCE_LABELS[absence]}`)
  const byHand = account.byHand > 0 ? `; ${count(account.byHand, 'note')} added by hand` : ''
  return `${count(account.total, 'change')}: ${formatNumber(account.included)} included, ${absences.join(', ')}${byHand}`
}
