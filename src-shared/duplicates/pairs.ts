import type { Candidate } from './candidates'
import type { Pair } from './evidence'
import { type Note, type Notes, sameAuthor } from './note'
import { sharedRef } from './references'
import { type Setting, settingOf } from './timeline'
import { compare } from './wording/compare'

/** How many earlier carriers of a reference a note is compared with, where it has several notes. */
const REFERENCE_REACH = 6
/** More lookalikes than this in distant releases make a series, which is not worth a person's time. */
const MAX_DISTANT_LOOKALIKES = 3
/** Far more branches than any project maintains. */
const MAX_COPIES = 8
/** The likeliest setting for one change first. */
const SETTINGS: readonly Setting[] = ['backport', 'cycle', 'release', 'next', 'apart']

export function pairOf({ collection }: Notes, a: Note, b: Note, exclusive = false): Pair {
  return {
    notes: [a, b],
    comparison: compare(collection, a.wording, b.wording),
    setting: settingOf(a.moment, b.moment),
    ref: sharedRef(a.credits, b.credits),
    exclusive,
  }
}

/** Notes that carry one reference, and cherry-picks beside the notes that they name. */
export function* pairsByReference(notes: Notes): Generator<Pair> {
  for (const carriers of notes.byRef.values()) {
    if (carriers.length === 1) continue
    const exclusive = isExclusive(carriers)
    for (let at = 1; at < carriers.length; at++) {
      const note = carriers[at]!
      // A copy of the note before needs no other link.
      const reach = carriers[at - 1]!.wording === note.wording ? 1 : REFERENCE_REACH
      for (const other of carriers.slice(Math.max(0, at - reach), at))
        yield pairOf(notes, other, note, exclusive && creditedAlike(other, note))
    }
  }
  for (const pick of notes.all) {
    for (const key of pick.wording.reading.picked) {
      const originals = (notes.byRef.get(key) ?? []).slice(0, REFERENCE_REACH).filter((note) => note !== pick)
      for (const original of originals) yield pairOf(notes, original, pick, isExclusive(originals))
    }
  }
}

/** Each copy of a wording with the one before it, and the likeliest two notes of each pair of candidates. */
export function* notesByWording(
  { byWording }: Notes,
  candidates: readonly Candidate[],
): Generator<[Note, Note]> {
  for (const copies of byWording) {
    for (let at = 1; at < copies.length; at++) {
      yield [copies[at - 1]!, copies[at]!]
      // A stray repeat on one branch must not cut the copies on either side of it off from each other.
      if (at > 1) yield [copies[at - 2]!, copies[at]!]
    }
  }
  const metApart = new Int32Array(byWording.length)
  for (const [a, b] of candidates) {
    const notes = likeliest(byWording[a.index]!, byWording[b.index]!)
    if (settingOf(notes[0].moment, notes[1].moment) === 'apart') {
      const met = [a, b].map(({ index }) => ++metApart[index]!)
      if (Math.max(...met) > MAX_DISTANT_LOOKALIKES) continue
    }
    yield notes
  }
}

function likeliest(first: readonly Note[], second: readonly Note[]): [Note, Note] {
  let best: [Note, Note] = [first[0]!, second[0]!]
  if (first.length === 1 && second.length === 1) return best
  let bestRank = Infinity
  for (const a of first.slice(0, MAX_COPIES)) {
    for (const b of second.slice(0, MAX_COPIES)) {
      const bySetting = 2 * SETTINGS.indexOf(settingOf(a.moment, b.moment))
      if (bySetting >= bestRank) continue
      const rank = sameAuthor(a, b) ? bySetting : bySetting + 1
      if (rank < bestRank) [best, bestRank] = [[a, b], rank]
    }
  }
  return best
}

/** Whether no release has two different notes among these, which are in release order. */
function isExclusive(carriers: readonly Note[]): boolean {
  return carriers.every((note, at) => {
    const before = carriers[at - 1]
    return before?.moment !== note.moment || before.wording === note.wording
  })
}

/** A note that sums up several pull requests is not the note of any one of them. */
function creditedAlike(a: Note, b: Note): boolean {
  if (a.credits.length === 1 && b.credits.length === 1) return true
  const [first, second] = [pullsOf(a), pullsOf(b)]
  return Math.max(first.length, second.length) <= 1 || first.join() === second.join()
}

function pullsOf({ credits }: Note): string[] {
  return credits
    .filter((ref) => ref.type === 'pull' || ref.type === 'number')
    .map((ref) => ref.id)
    .sort()
}
