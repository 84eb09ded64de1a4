import type { Catalog } from '../model/catalog'
import { distinctBy, getOrCreate } from '../model/collections'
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
import { nextReader } from './wording/reading'

/** Scores a catalog's entries. Each project is weighed alone, so its links do not depend on the others. */
export function findLinks(catalog: Catalog): Linkage {
  const read = nextReader()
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
  const notes = projects.flatMap((project) => project.notes)
  const across = projects.length > 1 ? linkAcrossProjects(notes, partition) : []

  const reasons = new Map<string, number>()
  const storeLinks = (links: readonly ScoredLink[]): StoredLink[] =>
    links
      .toSorted((a, b) => b.score - a.score)
      .map(({ notes: [a, b], score, reason }) => [
        a.entry.index,
        b.entry.index,
        percentOf(score),
        getOrCreate(reasons, reason, () => reasons.size),
      ])
  const storeRelations = (pairs: readonly [Note, Note][]): StoredRelation[] =>
    distinctBy(
      pairs.map(([earlier, later]): StoredRelation => [earlier.entry.index, later.entry.index]),
      ([earlier, later]) => partition.rootOf(earlier) * catalog.entries.length + partition.rootOf(later),
    )
  return {
    merges: storeLinks(projects.flatMap((project) => project.merges).concat(across)),
    suggestions: storeLinks(projects.flatMap((project) => project.suggestions)),
    reasons: [...reasons.keys()],
    reverts: storeRelations(projects.flatMap((project) => project.reverts)),
    supersedes: storeRelations(projects.flatMap((project) => project.supersedes)),
    placeholders: notes.filter((note) => note.wording.reading.placeholder).map((note) => note.entry.index),
  }
}
