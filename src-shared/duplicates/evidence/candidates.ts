import { placeAmong, similarityOf, type WeighedTerm, type Wording } from '../wording/weigh'

/** A rewording keeps most of a note's rarest terms, so only this many are looked up. */
const PROBES = 6
/** How many holders of a term are looked at on each side. Wordings are in release order, so these are the nearest in time. */
const REACH = 40
/** A change has few wordings, so any further matches only look alike. */
const MAX_CANDIDATES = 6
/** Below both of these, no signal would even suggest a pair. */
const MIN_SIMILARITY = 0.5
const MIN_CONTAINMENT = 0.75

export interface Candidate {
  readonly earlier: Wording
  readonly later: Wording
}

/** Pairs of wordings that are worth comparing, each once. The work for one wording is bounded. */
export function findCandidates(wordings: readonly Wording[]): Candidate[] {
  const candidates: Candidate[] = []
  const chosen: Wording[][] = []
  const hits = wordings.map(() => 0)
  for (const wording of wordings) {
    const neighbours = neighboursOf(wording, hits).map((index) => wordings[index]!)
    const others = mostAlike(wording, neighbours)
    chosen.push(others)
    for (const other of others) {
      if (other.index > wording.index) candidates.push({ earlier: wording, later: other })
      else if (!chosen[other.index]!.includes(wording)) candidates.push({ earlier: other, later: wording })
    }
  }
  return candidates
}

/**
 * The wordings near this one that hold at least half of its rarest terms. `hits` has a count for every wording,
 * and is all zeros before and after, so that one search costs no more than the holders that it meets.
 */
function neighboursOf(wording: Wording, hits: number[]): number[] {
  const probes = rarestShared(wording)
  const needed = Math.ceil(probes.length / 2)
  const met: number[] = []
  const neighbours: number[] = []
  for (const term of probes) {
    const place = placeAmong(term, wording)
    const last = Math.min(term.holders.length - 1, place + REACH)
    for (let at = Math.max(0, place - REACH); at <= last; at++) {
      const holder = term.holders[at]!
      const count = ++hits[holder]!
      if (count === 1) met.push(holder)
      if (count === needed && holder !== wording.index) neighbours.push(holder)
    }
  }
  for (const holder of met) hits[holder] = 0
  return neighbours
}

/** The wording's rarest terms, of those that some other wording holds too. */
function rarestShared({ terms }: Wording): WeighedTerm[] {
  return terms
    .filter(({ holders }) => holders.length > 1)
    .sort((a, b) => a.holders.length - b.holders.length)
    .slice(0, PROBES)
}

function mostAlike(wording: Wording, neighbours: readonly Wording[]): Wording[] {
  if (neighbours.length === 0) return []
  const held = new Set(wording.terms)
  const found: { other: Wording; similarity: number }[] = []
  for (const other of neighbours) {
    const shared = other.terms.reduce((sum, term) => (held.has(term) ? sum + term.weight : sum), 0)
    const similarity = similarityOf(shared, wording, other)
    if (similarity >= MIN_SIMILARITY || shared >= MIN_CONTAINMENT * wording.weight)
      found.push({ other, similarity })
  }
  return found
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_CANDIDATES)
    .map(({ other }) => other)
}
