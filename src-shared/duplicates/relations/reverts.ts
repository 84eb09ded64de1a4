import { getOrCreate, groupBy } from '../../base/collections'
import type { Candidate } from '../evidence/candidates'
import { mayBePull } from '../evidence/references'
import { onOneLine } from '../evidence/timeline'
import type { WeighedEntry, WeighedEntries } from '../evidence/weighed-entry'
import type { Groups } from '../linking/groups'
import { protestOf } from '../objections'
import { revertedKeys } from '../wording/citations'
import { compare } from '../wording/compare'
import { type TextReading, REVERT } from '../wording/reading'
import type { Wording } from '../wording/weigh'

/** A revert quotes its target, so it holds nearly all of its words, and few others. */
const MIN_CONTAINMENT = 0.9
const MIN_SIMILARITY = 0.65
/** Far more copies than one change has. */
const MAX_COPIES = 16
const QUOTATION_MARK = /["“]/
/** `Reapply "Add x"`, `server: reland "Add x"`, `restore, "Add x"`. */
const RELANDING = /^(?:\S{1,40}: )?(?:re-?appl(?:y|ied)|re-?land(?:ed)?|restored?)\W{1,3}["“]/i

/** Each revert, after the note that it undoes: the one that it names, else the one that it quotes. */
export function* reverts(
  notes: WeighedEntries,
  candidates: readonly Candidate[],
  groups: Groups,
): Generator<[earlier: WeighedEntry, later: WeighedEntry]> {
  const quotes = quotedBy(candidates)
  let changes: Map<number, WeighedEntry[]> | undefined
  const changeOf = (note: WeighedEntry): WeighedEntry[] => {
    changes ??= groupBy(notes.all, (member) => groups.rootOf(member))
    return changes.get(groups.rootOf(note))!.slice(-MAX_COPIES)
  }
  for (const revert of notes.all) {
    if (revert.wording.reading.reverts === 0) continue
    const named = revertedKeys(revert.entry.text).flatMap(
      (key) => notes.byRef.get(key)?.slice(0, MAX_COPIES) ?? [],
    )
    const quoted = (quotes.get(revert.wording) ?? []).flatMap(({ index }) =>
      notes.byWording[index]!.slice(-MAX_COPIES),
    )
    const target = [named, quoted]
      .map((targets) =>
        targets.filter((note) => note.wording !== revert.wording && !comesAfter(note, revert)),
      )
      .find((targets) => targets.length > 0)
      ?.reduce((latest, note) => (note.moment.cycle > latest.moment.cycle ? note : latest))
    // A change that landed again after its revert stands, and folding the two away would hide it.
    const landedAgain = (note: WeighedEntry): boolean =>
      onOneLine(note.moment, revert.moment) &&
      (comesAfter(note, revert) ||
        (note.moment.cycle === revert.moment.cycle && RELANDING.test(note.entry.text)))
    if (target && !changeOf(target).some(landedAgain)) yield [target, revert]
  }
}

/** For the wording of each revert, the wordings that it quotes. */
function quotedBy(candidates: readonly Candidate[]): Map<Wording, Wording[]> {
  const quotes = new Map<Wording, Wording[]>()
  for (const { earlier: a, later: b } of candidates) {
    if (Math.abs(a.reading.reverts - b.reading.reverts) !== 1) continue
    const [revert, target] = a.reading.reverts > b.reading.reverts ? [a, b] : [b, a]
    const comparison = compare(revert, target)
    const [quoting, quoted] = comparison.sides
    const otherwiseAlike = !protestOf({
      ...comparison,
      sides: [
        { ...quoting, reverts: quoted.reverts, own: quoting.own.filter((word) => word.term !== REVERT) },
        quoted,
      ],
    })
    if (
      comparison.containment >= MIN_CONTAINMENT &&
      comparison.similarity >= MIN_SIMILARITY &&
      otherwiseAlike &&
      !goesBack(revert.reading, target.reading)
    )
      getOrCreate(quotes, revert, () => []).push(target)
  }
  return quotes
}

/** "Revert the parser to 1.2" goes back to what announced 1.2 rather than undoing it. */
function goesBack({ text, words }: TextReading, target: TextReading): boolean {
  if (QUOTATION_MARK.test(text)) return false
  const restored = words.find((word, at) => word.type === 'number' && words[at - 1]?.term === 'to')
  return target.bump !== null || target.words.some(({ term }) => term === restored?.term)
}

/** Within a cycle the stable release repeats its pre-releases, so there the numbers of pull requests tell better. */
function comesAfter(note: WeighedEntry, other: WeighedEntry): boolean {
  if (note.moment.cycle !== other.moment.cycle) return note.moment.cycle > other.moment.cycle
  const [first, second] = [note, other].map(({ credits }) => credits.find(mayBePull))
  if (first && second) return Number(first.id) > Number(second.id)
  return note.entry.release.index > other.entry.release.index
}
