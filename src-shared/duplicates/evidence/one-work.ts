import type { Ref } from '../../model/file'
import { refKeyOf, mayBePull } from './references'
import type { WeighedEntry, WeighedEntries } from './weighed-entry'

/** Enough of the notes that carry a reference to see whether it is announced by itself. */
const MAX_CARRIERS = 8

/**
 * Whether two notes that carry the reference `key` announce the same work. A note that sums up several pull
 * requests is not the note of any one of them, but a note may well cite other numbers in passing.
 */
export function announceOneWork(
  a: WeighedEntry,
  b: WeighedEntry,
  key: string,
  byRef: WeighedEntries['byRef'],
): boolean {
  const [first, second] = [pullsOf(a), pullsOf(b)]
  if (Math.max(first.length, second.length) <= 1 || idsOf(first) === idsOf(second)) return true

  const citesInPassing = (note: WeighedEntry, pulls: readonly Ref[]): boolean =>
    pulls.every((ref) => ref.id === key || isInPassing(ref, note, key, byRef))
  const isOwnNote = (pulls: readonly Ref[]): boolean =>
    pulls.some(({ id, type }) => id === key && (type === 'pull' || pulls.length === 1))
  // Where both notes have several bare numbers, the one that they share may be an issue that took two fixes.
  return (isOwnNote(first) || isOwnNote(second)) && citesInPassing(a, first) && citesInPassing(b, second)
}

function isInPassing(ref: Ref, note: WeighedEntry, key: string, byRef: WeighedEntries['byRef']): boolean {
  // Beside a link to a pull request, a bare number is the issue that it closes: "Fixes #480 ([#502](…/pull/502))".
  if (ref.type === 'number' && note.credits.some(({ id, type }) => id === key && type === 'pull')) return true
  // The editors of a stable release do gather several pull requests into one note.
  if (ref.type === 'pull' && !note.entry.release.prerelease) return false
  const carriers = byRef.get(refKeyOf(ref))!.slice(0, MAX_CARRIERS)
  return carriers.every(({ credits }) => credits.some(({ id }) => id === key))
}

function pullsOf({ credits }: WeighedEntry): Ref[] {
  return credits.filter(mayBePull)
}

function idsOf(refs: readonly Ref[]): string {
  return refs
    .map((ref) => ref.id)
    .sort()
    .join()
}
