import type { Ref } from '../../model/file'
import type { Note, Notes } from './note'
import { keyOf, mayBePull } from './references'

/** Enough of the notes that carry a reference to see whether it is announced by itself. */
const MAX_CARRIERS = 8

/**
 * Whether two notes that carry the reference `key` announce the same work. A note that sums up several pull
 * requests is not the note of any one of them, but a note may well cite other numbers in passing.
 */
export function announceOneWork(a: Note, b: Note, key: string, byRef: Notes['byRef']): boolean {
  const [first, second] = [pullsOf(a), pullsOf(b)]
  if (Math.max(first.length, second.length) <= 1 || idsOf(first) === idsOf(second)) return true

  const citesInPassing = (note: Note, pulls: readonly Ref[]): boolean =>
    pulls.every((ref) => ref.id === key || isInPassing(ref, note, key, byRef))
  const isOwnNote = (pulls: readonly Ref[]): boolean =>
    pulls.some(({ id, type }) => id === key && (type === 'pull' || pulls.length === 1))
  // Where both notes have several bare numbers, the one that they share may be an issue that took two fixes.
  return (isOwnNote(first) || isOwnNote(second)) && citesInPassing(a, first) && citesInPassing(b, second)
}

function isInPassing(ref: Ref, note: Note, key: string, byRef: Notes['byRef']): boolean {
  // Beside a link to a pull request, a bare number is the issue that it closes: "Fixes #480 ([#502](…/pull/502))".
  if (ref.type === 'number' && note.credits.some(({ id, type }) => id === key && type === 'pull')) return true
  // The editors of a stable release do gather several pull requests into one note.
  if (ref.type === 'pull' && !note.entry.release.prerelease) return false
  const carriers = byRef.get(keyOf(ref))!.slice(0, MAX_CARRIERS)
  return carriers.every(({ credits }) => credits.some(({ id }) => id === key))
}

function pullsOf({ credits }: Note): Ref[] {
  return credits.filter(mayBePull)
}

function idsOf(refs: readonly Ref[]): string {
  return refs
    .map((ref) => ref.id)
    .sort()
    .join()
}
