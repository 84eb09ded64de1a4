import { addTo, distinct, groupBy } from '../base/collections'
import type { Entry } from '../model/catalog'
import type { Clustering } from '../model/change'
import { creditedIds } from '../model/credits'
import { overlap, wordsOf } from '../triage/wording'

/** A note that cites more references than this is a list of them, such as "55 changes to the book". */
const MAX_CITED = 8
/** A section that has this share of its pre-releases' changes, or this many, retells them. Others tell only what is new. */
const RETOLD_SHARE = 0.1
const RETOLD_COUNT = 10
/** How alike, in percent, a note and its rewording are where no reference ties them. */
const MIN_LIKENESS = 60
/** A word that more notes than this have is no clue to a pair. It also bounds the search. */
const MAX_HOLDERS = 20

/** What a pre-release says, and what the later section says in its place, where the two are not one change. */
export interface Rewording {
  readonly before: Entry
  readonly after: Entry
}

/** The notes of one section that the other lacks word for word, and those whose change it lacks altogether. */
interface Section {
  readonly altered: readonly Entry[]
  readonly lone: readonly Entry[]
}

/**
 * Finds what editors made of the notes of pre-releases. They join notes, split them, retell them without their
 * credits, and keep only the last bump of a dependency. None of that is enough to merge two changes on, but it is
 * enough to read them side by side. The surest pairs come first, and each has a note that the other side lacked.
 */
export function findRewordings(
  clustering: Clustering,
  before: readonly Entry[],
  after: readonly Entry[],
): Rewording[] {
  const { changeOf } = clustering
  const paired = new Set(before.map(changeOf).filter(isAmong(after.map(changeOf))))
  // A note that both sections have word for word has taken in no other, and was not split.
  const verbatim = new Set(
    before.map(({ digest }) => digest).filter(isAmong(after.map(({ digest }) => digest))),
  )
  const sectionOf = (all: readonly Entry[]): Section => ({
    altered: all.filter((entry) => !verbatim.has(entry.digest)),
    lone: all.filter((entry) => !paired.has(changeOf(entry)) && !changeOf(entry).placeholder),
  })
  const reverts = new Set(
    clustering.relations.flatMap(({ type, later }) => (type === 'reverts' ? later : [])),
  )
  const found: Rewording[] = []
  const take = (find: (earlier: Section, later: Section) => Rewording[], isExclusive: boolean): void => {
    for (const pair of find(sectionOf(before), sectionOf(after))) {
      const changes = [changeOf(pair.before), changeOf(pair.after)] as const
      const taken = changes.filter((change) => paired.has(change)).length
      // A revert cites and quotes the note that it undoes.
      if (taken > (isExclusive ? 0 : 1) || reverts.has(changes[0]) !== reverts.has(changes[1])) continue
      found.push(pair)
      for (const change of changes) paired.add(change)
    }
  }

  take((earlier, later) => byReference(earlier, later, creditedIds), false)
  const previewed = distinct(before.map(changeOf))
  const retold = (): number => previewed.filter((change) => paired.has(change)).length
  const [byCredit, isRetelling] = [[...found], retold() >= previewed.length * RETOLD_SHARE]
  take((earlier, later) => byReference(earlier, { ...later, lone: [] }, citedIds), false)
  take((earlier, later) => bySuccession(clustering, earlier, later), true)
  take(byWords, true)
  return isRetelling || retold() >= RETOLD_COUNT ? found : byCredit
}

function isAmong<T>(items: readonly T[]): (item: T) => boolean {
  const set = new Set(items)
  return (item) => set.has(item)
}

function citedIds({ refs }: Entry): string[] {
  return refs.map(({ id }) => id)
}

function likenessOf({ before, after }: Rewording): number {
  return overlap(wordsOf(before.text), wordsOf(after.text))
}

function likestFirst(pairs: readonly Rewording[], least = 0): Rewording[] {
  return pairs
    .map((pair) => ({ pair, likeness: likenessOf(pair) }))
    .filter(({ likeness }) => likeness >= least)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ pair }) => pair)
}

/** Looks up entries by keys. It passes over a key that too many of them have. */
function indexBy(
  entries: readonly Entry[],
  keysOf: (entry: Entry) => Iterable<string>,
): (keys: Iterable<string>) => Entry[] {
  const holders = new Map<string, Entry[]>()
  for (const entry of entries) for (const key of keysOf(entry)) addTo(holders, key, entry)
  return (keys) =>
    distinct(
      [...keys]
        .map((key) => holders.get(key) ?? [])
        .filter(({ length }) => length <= MAX_HOLDERS)
        .flat(),
    )
}

/** Notes that were joined, split or retold, where the later cites what the earlier is credited to. */
function byReference(earlier: Section, later: Section, idsOf: (later: Entry) => string[]): Rewording[] {
  const isNote = ({ refs }: Entry): boolean => refs.length <= MAX_CITED
  const laterWith = indexBy(later.altered.filter(isNote), idsOf)
  const earlierWith = indexBy(earlier.altered.filter(isNote), creditedIds)
  return likestFirst([
    ...earlier.lone.flatMap((before) => laterWith(creditedIds(before)).map((after) => ({ before, after }))),
    ...later.lone.flatMap((after) => earlierWith(idsOf(after)).map((before) => ({ before, after }))),
  ])
}

/** A bump, and the next one, which the later section has in its place. */
function bySuccession({ changeOf, relations }: Clustering, earlier: Section, later: Section): Rewording[] {
  const [befores, afters] = [groupBy(earlier.lone, changeOf), groupBy(later.lone, changeOf)]
  return relations.flatMap((relation) => {
    const [before, after] = [befores.get(relation.earlier)?.at(-1), afters.get(relation.later)?.at(-1)]
    return relation.type === 'supersedes' && before && after ? { before, after } : []
  })
}

/** Notes that lost their credit as they were retold. One that has a credit of its own is other work. */
function byWords(earlier: Section, later: Section): Rewording[] {
  const uncredited = later.lone.filter((entry) => creditedIds(entry).length === 0)
  const laterWith = indexBy(uncredited, ({ text }) => wordsOf(text))
  return likestFirst(
    earlier.lone.flatMap((before) => laterWith(wordsOf(before.text)).map((after) => ({ before, after }))),
    MIN_LIKENESS,
  )
}
