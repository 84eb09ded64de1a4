import type { Candidate } from '../evidence/candidates'
import type { Pair } from '../evidence/evidence'
import { announceOneWork } from '../evidence/one-work'
import { sharedRef } from '../evidence/references'
import { type Setting, settingOf } from '../evidence/timeline'
import { type WeighedEntry, type WeighedEntries, sameAuthor } from '../evidence/weighed-entry'
import { compare } from '../wording/compare'

/** How many earlier carriers of a reference a note is compared with, where it has several notes. */
const REFERENCE_REACH = 6
/** More lookalikes than this in distant releases make a series, which is not worth a person's time. */
const MAX_DISTANT_LOOKALIKES = 3
/** Only this many copies of a wording are tried. That is far more branches than any project maintains. */
const MAX_COPIES = 8
/** The settings in which two notes are likeliest to be one change come first. */
const SETTINGS: readonly Setting[] = ['backport', 'cycle', 'release', 'next', 'apart']

export function pairOf(a: WeighedEntry, b: WeighedEntry, exclusive = false): Pair {
  return {
    notes: [a, b],
    comparison: compare(a.wording, b.wording),
    setting: settingOf(a.moment, b.moment),
    ref: sharedRef(a.credits, b.credits),
    exclusive,
  }
}

/** Receives two notes to score. For `exclusive`, see `Pair.exclusive`. */
export type PairVisitor = (a: WeighedEntry, b: WeighedEntry, exclusive?: boolean) => void

/** Visits the notes that carry one reference, and each cherry-pick with the notes that they name. */
export function visitByReference({ byRef, all }: WeighedEntries, visit: PairVisitor): void {
  for (const [key, carriers] of byRef) if (carriers.length > 1) visitCarriers(key, byRef, visit)
  for (const pick of all.filter((note) => note.wording.reading.picked.length > 0)) {
    for (const key of pick.wording.reading.picked) {
      const originals = (byRef.get(key) ?? []).slice(0, REFERENCE_REACH).filter((note) => note !== pick)
      for (const original of originals) visit(original, pick, isExclusive(originals))
    }
  }
}

function visitCarriers(key: string, byRef: WeighedEntries['byRef'], visit: PairVisitor): void {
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

/** Visits each copy of a wording with the one before it, and the likeliest two notes of each pair of candidates. */
export function visitByWording(
  { byWording }: WeighedEntries,
  candidates: readonly Candidate[],
  visit: PairVisitor,
): void {
  for (const copies of byWording) {
    for (let at = 1; at < copies.length; at++) {
      visit(copies[at - 1]!, copies[at]!)
      // A stray repeat on one branch must not cut the copies on either side of it off from each other.
      if (at > 1) visit(copies[at - 2]!, copies[at]!)
    }
  }
  const metApart = byWording.map(() => 0)
  for (const { earlier, later } of candidates) {
    const { a, b } = likeliest(byWording[earlier.index]!, byWording[later.index]!)
    const isApart = settingOf(a.moment, b.moment) === 'apart'
    if (!isApart || Math.max(++metApart[earlier.index]!, ++metApart[later.index]!) <= MAX_DISTANT_LOOKALIKES)
      visit(a, b)
  }
}

/** One note from each list: those in the likeliest setting and, among such, two by one author. */
function likeliest(
  first: readonly WeighedEntry[],
  second: readonly WeighedEntry[],
): { a: WeighedEntry; b: WeighedEntry } {
  let best = { a: first[0]!, b: second[0]!, rank: Infinity }
  for (const a of first.slice(0, MAX_COPIES)) {
    for (const b of second.slice(0, MAX_COPIES)) {
      const rank = 2 * SETTINGS.indexOf(settingOf(a.moment, b.moment)) + (sameAuthor(a, b) ? 0 : 1)
      if (rank < best.rank) best = { a, b, rank }
    }
  }
  return best
}

/** Whether no release has two different notes among these, which are in release order. */
function isExclusive(carriers: readonly WeighedEntry[]): boolean {
  return carriers.every((note, at) => {
    const before = carriers[at - 1]
    return before?.moment !== note.moment || before.wording === note.wording
  })
}
