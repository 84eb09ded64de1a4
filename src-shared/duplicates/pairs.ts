import type { Candidate } from './candidates'
import type { Pair } from './evidence'
import { type Note, type Notes, sameAuthor } from './note'
import { announceOneWork } from './one-work'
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

/** `exclusive` is as in a `Pair`. */
export type Visit = (a: Note, b: Note, exclusive?: boolean) => void

/** Notes that carry one reference, and cherry-picks beside the notes that they name. */
export function visitByReference({ byRef, all }: Notes, visit: Visit): void {
  for (const [key, carriers] of byRef) if (carriers.length > 1) visitCarriers(key, byRef, visit)
  for (const pick of all.filter((note) => note.wording.reading.picked.length > 0)) {
    for (const key of pick.wording.reading.picked) {
      const originals = (byRef.get(key) ?? []).slice(0, REFERENCE_REACH).filter((note) => note !== pick)
      for (const original of originals) visit(original, pick, isExclusive(originals))
    }
  }
}

function visitCarriers(key: string, byRef: Notes['byRef'], visit: Visit): void {
  const carriers = byRef.get(key)!
  const exclusive = isExclusive(carriers)
  for (let at = 1; at < carriers.length; at++) {
    const note = carriers[at]!
    // A copy of the note before needs no other link.
    const reach = carriers[at - 1]!.wording === note.wording ? 1 : REFERENCE_REACH
    for (let other = Math.max(0, at - reach); other < at; other++)
      visit(carriers[other]!, note, exclusive && announceOneWork(carriers[other]!, note, key, byRef))
  }
}

/** Each copy of a wording with the one before it, and the likeliest two notes of each pair of candidates. */
export function visitByWording({ byWording }: Notes, candidates: readonly Candidate[], visit: Visit): void {
  byWording.forEach((copies) => {
    for (let at = 1; at < copies.length; at++) {
      visit(copies[at - 1]!, copies[at]!)
      // A stray repeat on one branch must not cut the copies on either side of it off from each other.
      if (at > 1) visit(copies[at - 2]!, copies[at]!)
    }
  })
  const metApart = new Int32Array(byWording.length)
  candidates.forEach(({ earlier, later }) => {
    const { a, b } = likeliest(byWording[earlier.index]!, byWording[later.index]!)
    const isApart = settingOf(a.moment, b.moment) === 'apart'
    if (!isApart || Math.max(++metApart[earlier.index]!, ++metApart[later.index]!) <= MAX_DISTANT_LOOKALIKES)
      visit(a, b)
  })
}

function likeliest(first: readonly Note[], second: readonly Note[]): { a: Note; b: Note } {
  let best = { a: first[0]!, b: second[0]!, rank: 2 * SETTINGS.length }
  if (first.length === 1 && second.length === 1) return best
  for (let one = 0; one < Math.min(first.length, MAX_COPIES); one++) {
    for (let other = 0; other < Math.min(second.length, MAX_COPIES); other++) {
      const a = first[one]!
      const b = second[other]!
      const bySetting = 2 * SETTINGS.indexOf(settingOf(a.moment, b.moment))
      if (bySetting >= best.rank) continue
      const rank = sameAuthor(a, b) ? bySetting : bySetting + 1
      if (rank < best.rank) best = { a, b, rank }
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
