import type { Candidate } from './candidates'
import { MERGE_AT } from './evidence'
import { Merger } from './merger'
import type { Note, Notes } from './note'
import { pairOf, visitByReference, visitByWording } from './pairs'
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
  const linkOf = (a: Note, b: Note, exclusive?: boolean): ScoredLink | null =>
    partition.together(a.index, b.index) ? null : scorePair(pairOf(notes, a, b, exclusive))
  const merges: ScoredLink[] = []
  const open: ScoredLink[] = []
  visitByReference(notes, (a, b, exclusive) => {
    const link = linkOf(a, b, exclusive)
    if (link && !link.conclusive) open.push(link)
    else if (link && partition.join(a.index, b.index)) merges.push(link)
  })
  visitByWording(notes, candidates, (a, b) => {
    const link = linkOf(a, b)
    if (link) open.push(link)
  })

  const isJoined = (link: ScoredLink): boolean => partition.together(link.notes[0].index, link.notes[1].index)
  const merger = new Merger(notes, partition, open)
  const suggestions: ScoredLink[] = []
  for (const link of open.sort((a, b) => b.score - a.score)) {
    if (isJoined(link)) continue
    if (link.score < MERGE_AT) {
      suggestions.push(link)
      continue
    }
    const obstacle = merger.join(link)
    const doubted = obstacle === null ? null : doubt(link, obstacle)
    if (obstacle === null) merges.push(link)
    else if (doubted) suggestions.push(doubted)
  }
  return { merges, suggestions: suggestions.filter((link) => !isJoined(link)) }
}
