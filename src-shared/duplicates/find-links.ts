import { distinctBy, getOrCreate } from '../base/collections'
import { finish, type Steps } from '../base/steps'
import type { Catalog, Project } from '../model/catalog'
import type { Linkage, StoredLink, StoredRelation } from './clustering/linkage'
import { findCandidates } from './evidence/candidates'
import { percentOf } from './evidence/evidence'
import { type WeighedEntry, weighEntries } from './evidence/weighed-entry'
import { Groups } from './linking/groups'
import { linkAcrossProjects } from './linking/link-across-projects'
import { linkFragments } from './linking/link-fragments'
import { linkProject } from './linking/link-project'
import type { ScoredLink } from './linking/score-pair'
import type { LinkedProject, LinkMemory } from './link-memory'
import { reverts } from './relations/reverts'
import { successiveBumps } from './relations/successive-bumps'
import { newReader, type TextReader } from './wording/reading'

/** Scores a catalog's entries. Each project is weighed alone, so its links do not depend on the others. */
export function findLinks(catalog: Catalog): Linkage {
  return finish(findLinksInSteps(catalog))
}

function linkAlone(project: Project, read: TextReader, groups: Groups): LinkedProject {
  const notes = weighEntries(project, read)
  const candidates = findCandidates(notes.wordings)
  return {
    notes: notes.all,
    ...linkProject(notes, candidates, groups),
    reverts: [...reverts(notes, candidates, groups)],
    supersedes: [...successiveBumps(notes)],
  }
}

/** With the `memory` of the last catalog, only the projects that have changed are weighed again. */
export function* findLinksInSteps(catalog: Catalog, memory?: LinkMemory): Steps<Linkage> {
  const groups = new Groups(catalog.entries.length)
  const read = newReader()
  const projects: LinkedProject[] = []
  memory?.keepOnly(catalog.projects)
  for (const project of catalog.projects) {
    yield
    const link = (reader: TextReader): LinkedProject => linkAlone(project, reader, groups)
    projects.push(memory ? memory.linksOf(project, groups, link) : link(read))
  }
  yield
  const notes = projects.flatMap((project) => project.notes)
  const across =
    projects.length > 1
      ? [...linkFragments(catalog, notes, groups), ...linkAcrossProjects(notes, groups)]
      : []

  const reasons = new Map<string, number>()
  const storeLink = ({ notes, score, reason }: ScoredLink): StoredLink => [
    notes[0].index,
    notes[1].index,
    percentOf(score),
    getOrCreate(reasons, reason, () => reasons.size),
  ]
  const changesKey = (a: WeighedEntry, b: WeighedEntry): number =>
    groups.rootOf(a) * catalog.entries.length + groups.rootOf(b)
  const storeRelations = (relations: readonly (readonly [WeighedEntry, WeighedEntry])[]): StoredRelation[] =>
    distinctBy(relations, ([a, b]) => changesKey(a, b)).map(([earlier, later]) => [
      earlier.index,
      later.index,
    ])
  const suggestions = distinctBy(
    projects.flatMap((project) => project.suggestions).sort((a, b) => b.score - a.score),
    ({ notes: [a, b] }) => Math.min(changesKey(a, b), changesKey(b, a)),
  )
  return {
    merges: [...projects.flatMap((project) => project.merges), ...across]
      .map(storeLink)
      .sort((a, b) => b[2] - a[2]),
    suggestions: suggestions.map(storeLink),
    reasons: [...reasons.keys()],
    reverts: storeRelations(projects.flatMap((project) => project.reverts)),
    supersedes: storeRelations(projects.flatMap((project) => project.supersedes)),
    placeholders: notes.filter((note) => note.wording.reading.placeholder).map((note) => note.index),
  }
}
