import { type Collection, holderCount, mark, sharedWeight, similarityOf, type Wording } from './wording/weigh'

/** A rewording keeps most of a note's rarest terms, so only this many are looked up. */
const PROBES = 6
/** How many holders of a term are met on each side. Wordings are in release order, so these are the nearest in time. */
const REACH = 40
/** A change has few wordings; past these, a note has only lookalikes. */
const MAX_CANDIDATES = 6
/** Below both of these, no signal would even suggest a pair. */
const MIN_SIMILARITY = 0.5
const MIN_CONTAINMENT = 0.75

export interface Candidate {
  readonly earlier: Wording
  readonly later: Wording
}

/** Pairs of wordings that are worth comparing, each once. The work for one wording is bounded. */
export function findCandidates(collection: Collection): Candidate[] {
  const { wordings } = collection
  const candidates: Candidate[] = []
  const chosen: Wording[][] = []
  const hits = new Int32Array(wordings.length)
  for (const wording of wordings) {
    const others = mostAlike(collection, wording, neighboursOf(collection, wording, hits))
    chosen.push(others)
    for (const other of others) {
      if (other.index > wording.index) candidates.push({ earlier: wording, later: other })
      else if (!chosen[other.index]!.includes(wording)) candidates.push({ earlier: other, later: wording })
    }
  }
  return candidates
}

/**
 * The wordings near this one that hold at least half of its rarest terms. Each wording counts its `hits` from a
 * floor above all earlier counts, which spares clearing them.
 */
function neighboursOf(collection: Collection, wording: Wording, hits: Int32Array): number[] {
  const { terms, places, holders, firstHolders } = collection
  const probes = rarestShared(collection, wording)
  const floor = wording.index * PROBES
  const needed = floor + Math.ceil(probes.length / 2)
  const neighbours: number[] = []
  for (let probe = 0; probe < probes.length; probe++) {
    const at = probes[probe]!
    const from = Math.max(firstHolders[terms[at]!]!, places[at]! - REACH)
    const end = Math.min(firstHolders[terms[at]! + 1]!, places[at]! + REACH + 1)
    for (let place = from; place < end; place++) {
      const holder = holders[place]!
      const count = (hits[holder] = Math.max(floor, hits[holder]!) + 1)
      if (count === needed && holder !== wording.index) neighbours.push(holder)
    }
  }
  return neighbours
}

/** Where in `Collection.terms` the wording's rarest terms are, of those that some other wording holds too. */
function rarestShared(collection: Collection, { start, endExclusive }: Wording): number[] {
  const rarest: number[] = []
  for (let at = start; at < endExclusive; at++) {
    const count = holderCount(collection, collection.terms[at]!)
    if (count === 1) continue
    let rank = rarest.length
    for (; rank > 0 && holderCount(collection, collection.terms[rarest[rank - 1]!]!) > count; rank--) {
      if (rank < PROBES) rarest[rank] = rarest[rank - 1]!
    }
    if (rank < PROBES) rarest[rank] = at
  }
  return rarest
}

function mostAlike(collection: Collection, wording: Wording, neighbours: readonly number[]): Wording[] {
  if (neighbours.length === 0) return []
  mark(collection, wording)
  const found: { other: Wording; similarity: number }[] = []
  for (const index of neighbours) {
    const other = collection.wordings[index]!
    const shared = sharedWeight(collection, wording, other)
    const similarity = similarityOf(shared, wording, other)
    if (similarity >= MIN_SIMILARITY || shared >= MIN_CONTAINMENT * wording.weight)
      found.push({ other, similarity })
  }
  return found
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_CANDIDATES)
    .map(({ other }) => other)
}
