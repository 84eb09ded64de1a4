import type { Catalog } from '../model/catalog'
import { concat, distinctBy, getOrCreate } from '../model/collections'
import { findCandidates } from './candidates'
import { percentOf } from './evidence'
import { linkAcrossProjects } from './link-across-projects'
import { linkProject } from './link-project'
import type { Linkage, StoredLink, StoredRelation } from './linkage'
import { type Note, notesOf } from './note'
import { Partition } from './partition'
import { reverts } from './relations/reverts'
import { successiveBumps } from './relations/successive-bumps'
import type { ScoredLink } from './score-pair'
import { newReader, type Reader } from './wording/reading'

/** Scores a catalog's entries. Each project is weighed alone, so its links do not depend on the others. */
export function findLinks(catalog: Catalog, read: Reader = newReader()): Linkage {
  const partition = new Partition(catalog.entries.length)
  const projects = catalog.projects.map((project) => {
    const notes = notesOf(project, read)
    const candidates = findCandidates(notes.collection)
    return {
      notes: notes.all,
      ...linkProject(notes, candidates, partition),
      reverts: [...reverts(notes, candidates, partition)],
      supersedes: [...successiveBumps(notes)],
    }
  })
  const notes = concat(projects.map((project) => project.notes))
  const across = projects.length > 1 ? linkAcrossProjects(notes, partition) : []

  const reasons = new Map<string, number>()
  const storeLink = ({ notes, score, reason }: ScoredLink): StoredLink => [
    notes[0].index,
    notes[1].index,
    percentOf(score),
    getOrCreate(reasons, reason, () => reasons.size),
  ]
  const storeRelation = ([earlier, later]: readonly [Note, Note]): StoredRelation => [
    earlier.index,
    later.index,
  ]
  const changesKey = (a: number, b: number): number =>
    partition.rootOf(a) * catalog.entries.length + partition.rootOf(b)
  const onePerPair = (relations: StoredRelation[]): StoredRelation[] =>
    distinctBy(relations, ([a, b]) => changesKey(a, b))
  const suggestions = distinctBy(
    projects.flatMap((project) => project.suggestions).sort((a, b) => b.score - a.score),
    ({ notes: [a, b] }) => Math.min(changesKey(a.index, b.index), changesKey(b.index, a.index)),
  )
  return {
    merges: concat([...projects.map((project) => project.merges), across])
      .map(storeLink)
      .sort((a, b) => b[2] - a[2]),
    suggestions: suggestions.map(storeLink),
    reasons: [...reasons.keys()],
    reverts: onePerPair(projects.flatMap((project) => project.reverts).map(storeRelation)),
    supersedes: onePerPair(projects.flatMap((project) => project.supersedes).map(storeRelation)),
    placeholders: notes.filter((note) => note.wording.reading.placeholder).map((note) => note.index),
  }
}
