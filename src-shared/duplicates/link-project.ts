import type { Candidate } from './candidates'
import { MERGE_AT } from './evidence'
import { Merger } from './merger'
import type { Note, Notes } from './note'
import { notesByWording, pairOf, pairsByReference } from './pairs'
import type { Partition } from './partition'
import { doubt, type ScoredLink, scorePair } from './score-pair'

export interface ProjectLinks {
  readonly merges: readonly ScoredLink[]
  readonly suggestions: readonly ScoredLink[]
}

/** Joins one project's notes in `partition`: by reference first, then by wording, strongest link first. */
export function linkProject(
  notes: Notes,
  candidates: readonly Candidate[],
  partition: Partition,
): ProjectLinks {
  const together = ([a, b]: readonly [Note, Note]): boolean => partition.together(a.index, b.index)
  const merges: ScoredLink[] = []
  const open: ScoredLink[] = []
  for (const pair of pairsByReference(notes)) {
    const link = together(pair.notes) ? null : scorePair(pair)
    if (link && !link.conclusive) open.push(link)
    else if (link && partition.join(link.notes[0].index, link.notes[1].index)) merges.push(link)
  }
  for (const [a, b] of notesByWording(notes, candidates)) {
    const link = together([a, b]) ? null : scorePair(pairOf(notes, a, b))
    if (link) open.push(link)
  }

  const merger = new Merger(notes, partition, open)
  const suggestions: ScoredLink[] = []
  for (const link of open.sort((a, b) => b.score - a.score)) {
    if (together(link.notes)) continue
    if (link.score < MERGE_AT) {
      suggestions.push(link)
      continue
    }
    const obstacle = merger.join(link)
    const doubted = obstacle === null ? null : doubt(link, obstacle)
    if (obstacle === null) merges.push(link)
    else if (doubted) suggestions.push(doubted)
  }
  return { merges, suggestions: suggestions.filter((link) => !together(link.notes)) }
}
