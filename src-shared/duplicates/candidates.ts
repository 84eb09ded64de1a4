import { type Collection, similarityOf, type Wording } from './wording/weigh'

/** A rewording keeps most of a note's rarest terms, so only this many are looked up. */
const PROBES = 5
/** How many holders of a term are met on each side. Wordings are in release order, so these are the nearest in time. */
const REACH = 20
/** A change has few wordings; past these, a note has only lookalikes. */
const MAX_CANDIDATES = 6
/** Below both of these, no signal would even suggest a pair. */
const MIN_SIMILARITY = 0.5
const MIN_CONTAINMENT = 0.75

/** Pairs of wordings that are worth comparing, each once. The work for one wording is bounded. */
export function findCandidates({ wordings, weights, holders }: Collection): [Wording, Wording][] {
  const pairs = new Map<number, [Wording, Wording]>()
  const hits = new Uint8Array(wordings.length)
  const heldBy = new Int32Array(weights.length).fill(-1)
  /** By term: the place among its holders of the wording in hand. */
  const places = new Int32Array(weights.length).fill(-1)

  for (const wording of wordings) {
    for (const term of wording.terms) {
      heldBy[term] = wording.index
      places[term]!++
    }
    const probes = rarestShared(wording, holders)
    const met: number[] = []
    for (const term of probes) {
      const holding = holders[term]!
      const end = Math.min(holding.length, places[term]! + REACH + 1)
      for (let at = Math.max(0, places[term]! - REACH); at < end; at++) {
        if (hits[holding[at]!]!++ === 0) met.push(holding[at]!)
      }
    }

    const found: { other: Wording; similarity: number }[] = []
    for (const index of met) {
      const enough = hits[index]! >= Math.min(2, probes.length)
      hits[index] = 0
      if (!enough || index === wording.index) continue
      const other = wordings[index]!
      let shared = 0
      for (const term of other.terms) if (heldBy[term] === wording.index) shared += weights[term]!
      const similarity = similarityOf(shared, wording, other)
      if (similarity >= MIN_SIMILARITY || shared >= MIN_CONTAINMENT * wording.weight)
        found.push({ other, similarity })
    }
    if (found.length > MAX_CANDIDATES)
      found.sort((a, b) => b.similarity - a.similarity).length = MAX_CANDIDATES
    for (const { other } of found) {
      const pair: [Wording, Wording] = other.index < wording.index ? [other, wording] : [wording, other]
      pairs.set(pair[0].index * wordings.length + pair[1].index, pair)
    }
  }
  return [...pairs.values()]
}

/** The wording's rarest terms that some other wording holds too. */
function rarestShared({ terms }: Wording, holders: Collection['holders']): number[] {
  const rarest: number[] = []
  for (const term of terms) {
    const count = holders[term]!.length
    if (count === 1) continue
    let at = rarest.length
    for (; at > 0 && holders[rarest[at - 1]!]!.length > count; at--)
      if (at < PROBES) rarest[at] = rarest[at - 1]!
    if (at < PROBES) rarest[at] = term
  }
  return rarest
}
