import type { Candidate } from '../evidence/candidates'
import { MERGE_AT } from '../evidence/evidence'
import type { WeighedEntry, WeighedEntries } from '../evidence/weighed-entry'
import type { Groups } from './groups'
import { Merger } from './merger'
import { pairOf, visitByReference, visitByWording } from './pairs'
import { doubt, type ScoredLink, scorePair } from './score-pair'

export interface ProjectLinks {
  readonly merges: readonly ScoredLink[]
  readonly suggestions: readonly ScoredLink[]
}

/** Joins one project's notes in `groups`: by reference first, then by wording, strongest link first. */
export function linkProject(
  notes: WeighedEntries,
  candidates: readonly Candidate[],
  groups: Groups,
): ProjectLinks {
  const linkOf = (a: WeighedEntry, b: WeighedEntry, exclusive?: boolean): ScoredLink | null =>
    groups.together(a, b) ? null : scorePair(pairOf(a, b, exclusive))
  const merges: ScoredLink[] = []
  const open: ScoredLink[] = []
  const suggestions: ScoredLink[] = []
  const record = (link: ScoredLink, obstacle: string | null): void => {
    const doubted = obstacle === null ? null : doubt(link, obstacle)
    if (obstacle === null) merges.push(link)
    else if (doubted) suggestions.push(doubted)
  }
  visitByReference(notes, (a, b, exclusive) => {
    const link = linkOf(a, b, exclusive)
    if (link?.conclusive) record(link, groups.join(a, b))
    else if (link) open.push(link)
  })
  visitByWording(notes, candidates, (a, b) => {
    const link = linkOf(a, b)
    if (link) open.push(link)
  })

  const isJoined = (link: ScoredLink): boolean => groups.together(...link.notes)
  const merger = new Merger(notes, groups, open)
  for (const link of open.sort((a, b) => b.score - a.score)) {
    if (isJoined(link)) continue
    if (link.score < MERGE_AT) suggestions.push(link)
    else record(link, merger.join(link))
  }
  return { merges, suggestions: suggestions.filter((link) => !isJoined(link)) }
}
