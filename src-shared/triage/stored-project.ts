import { distinct, groupBy } from '../base/collections'
import { loneProject, projectsCalled, rootOnceCalled } from '../catalog/stored-project'
import type { Catalog, Project } from '../model/catalog'
import { isProjectId, nameInId } from '../model/project-id'
import type { Review } from '../model/review'
import { findEntry } from './anchors'
import { anchorsNaming } from './records'

/**
 * The projects that a draft or a saved view may mean by what it stored, likeliest first. An id leaves no doubt. A name
 * from format 1 may have been any clone's, so it goes where the decisions that were stored under it find their notes.
 */
export function projectsMeant({ catalog, triage }: Review, stored: string): readonly Project[] {
  const called = projectsCalled(catalog, stored)
  const root = rootOnceCalled(catalog, stored)
  if (!root || isProjectId(stored)) return called.length > 0 ? called : [loneProject(catalog) ?? []].flat()
  if (called.length === 0) return [root]
  const votes = groupBy(
    anchorsNaming(triage, stored),
    (anchor) => findEntry(catalog, anchor)?.release.projectId,
  )
  const votesFor = ({ id }: Project): number => votes.get(id)?.length ?? 0
  const [best, next] = distinct([...called, root]).sort((a, b) => votesFor(b) - votesFor(a))
  return next && votesFor(best!) > votesFor(next) ? [best!] : called
}

/** How to name a stored project to a person, whether or not the catalog has it. */
export function projectLabel(catalog: Catalog, stored: string): string {
  return isProjectId(stored) ? (projectsCalled(catalog, stored)[0]?.name ?? nameInId(stored)) : stored
}
