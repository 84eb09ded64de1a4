import { groupBy } from '../base/collections'
import { withPrereleases } from '../lineage/ancestry'
import type { Catalog, Entry, Project, Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { findRewordings } from './rewordings'

export const DIFFERENCES = ['leftOnly', 'rightOnly', 'reworded', 'identical'] as const
export type Difference = (typeof DIFFERENCES)[number]

/** One change, as each side words it. */
export interface AlignedChange {
  readonly change: Change
  /** Set where one side tells it in a note of another change: editors joined, split or replaced a note. */
  readonly counterpart?: Change
  readonly left: Entry | null
  readonly right: Entry | null
  /** Spacing, letter case and markup do not make a note reworded. */
  readonly difference: Difference
}

/** The releases whose notes fill each column, in version order. */
export interface Sides {
  readonly left: readonly Release[]
  readonly right: readonly Release[]
}

/**
 * A pre-release's notes cover only the step from the one before. With `earlier` it also brings those before
 * it, less any that the other column shows, and can then be held against the stable notes.
 */
export function sidesOf(project: Project, left: Release, right: Release, earlier: boolean): Sides {
  const side = (own: Release, other: Release): readonly Release[] => {
    if (!earlier || !own.prerelease) return [own]
    const releases = withPrereleases(project, own)
    return other === own ? releases : releases.slice(releases.indexOf(other) + 1)
  }
  return { left: side(left, right), right: side(right, left) }
}

/**
 * A pair for each change on either side: in the right side's order, then what only the left has. Between a
 * pre-release and what came of it, a note also faces its rewording, which may be another change.
 */
export function alignSides({ catalog, clustering }: Review, sides: Sides): AlignedChange[] {
  const { changeOf } = clustering
  const [lefts, rights] = [entriesIn(sides.left), entriesIn(sides.right)]
  const [left, right] = [groupBy(lefts, changeOf), groupBy(rights, changeOf)]
  const pairs = new Map<Change, AlignedChange>()
  for (const change of [...right.keys(), ...left.keys()])
    pairs.set(change, pairOf(change, left.get(change) ?? [], right.get(change) ?? []))

  const isSwapped = leadsUpTo(catalog, sides.right, sides.left)
  if (!isSwapped && !leadsUpTo(catalog, sides.left, sides.right)) return [...pairs.values()]
  const isLone = (change: Change): boolean =>
    pairs.has(change) && !(pairs.get(change)!.left && pairs.get(change)!.right)
  const rewordings = isSwapped
    ? findRewordings(clustering, rights, lefts)
    : findRewordings(clustering, lefts, rights)
  for (const { before, after } of rewordings) {
    const [earlier, later] = [changeOf(before), changeOf(after)]
    const [change, counterpart] = isLone(later) ? [later, earlier] : [earlier, later]
    // Two notes that faced gaps share one row, which is the later's.
    if (isLone(counterpart)) pairs.delete(counterpart)
    const [onLeft, onRight] = isSwapped ? [after, before] : [before, after]
    pairs.set(change, { ...pairOf(change, [onLeft], [onRight]), counterpart })
  }
  return [...pairs.values()]
}

/** The pairs that a filter finds. A rewording's row is found by the words of either side. */
export function filterPairs(
  pairs: readonly AlignedChange[],
  isFound: (change: Change) => boolean,
): AlignedChange[] {
  return pairs.filter(
    ({ change, counterpart }) => isFound(change) || (counterpart !== undefined && isFound(counterpart)),
  )
}

function entriesIn(releases: readonly Release[]): Entry[] {
  return releases.flatMap((release) => release.entries)
}

/** Whether one side ends in a pre-release of the other. */
function leadsUpTo({ projects }: Catalog, earlier: readonly Release[], later: readonly Release[]): boolean {
  const [from, to] = [earlier.at(-1)!, later.at(-1)!]
  const project = projects.find(({ id }) => id === to.projectId)!
  return from !== to && withPrereleases(project, to).includes(from)
}

/** A side may state a change twice, as an urgent note and under its kind: any wording in common will do. */
function pairOf(change: Change, lefts: readonly Entry[], rights: readonly Entry[]): AlignedChange {
  const rightByDigest = new Map(rights.map((entry) => [entry.digest, entry]))
  const agreeing = lefts.findLast((entry) => rightByDigest.has(entry.digest))
  const left = agreeing ?? lefts.at(-1) ?? null
  const right = (agreeing ? rightByDigest.get(agreeing.digest) : rights.at(-1)) ?? null
  const difference = !right ? 'leftOnly' : !left ? 'rightOnly' : agreeing ? 'identical' : 'reworded'
  return { change, left, right, difference }
}
