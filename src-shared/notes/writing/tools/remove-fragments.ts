import { groupBy, memoize } from '../../../base/collections'
import { count } from '../../../base/count'
import type { Catalog, Entry } from '../../../model/catalog'
import type { FileEdit } from '../../../model/file-edit'
import { placementsOf } from '../../compose/placements'
import { notesOf } from '../../document/document'
import type { Plan, Publication } from '../plan/plan'
import { writerOf } from './tool-of'
import { readUnchanged } from './unchanged'

/**
 * Deletes the fragments that the draft accounts for: those that it announces, folds, hides or drops. One that it
 * leaves out waits for a later release, as does one that also speaks for a package which is not being written.
 */
export async function removeFragments({
  review,
  project,
  document,
  versions,
  read,
}: Publication): Promise<Plan> {
  const { catalog, clustering } = review
  const found = writerOf(catalog, project)
  if (!found) return { edits: [], warnings: [] }
  const settled = document.omissions.filter(({ absence }) => absence !== 'leftOut').map(({ note }) => note)
  const accounted = new Set([...notesOf(document), ...settled].map(({ origin }) => origin?.change))
  const placementOf = placementsOf(review, document.draft.id)
  const isReleased = (entry: Entry): boolean => {
    const [{ projectId }, change] = [entry.release, clustering.changeOf(entry)]
    return projectId === project.id
      ? accounted.has(change)
      : versions.has(projectId) && !placementOf(change).leftOut
  }

  const deletions: FileEdit[] = []
  const kept: string[] = []
  for (const [path, entries] of fragmentEntries(catalog)) {
    if (!entries.some(({ release }) => release.projectId === project.id)) continue
    const before = entries.every(isReleased) ? await readUnchanged(catalog, path, read) : undefined
    if (before === undefined) kept.push(path)
    else if (before !== null) deletions.push({ path, before, after: null })
  }
  const plan = (deletions.length > 0 && (await found.writer.retire?.(found.use, deletions, read))) || {
    edits: deletions,
    warnings: [],
  }
  const remark = `${count(kept.length, 'fragment')} of ${project.name} will stay, such as ${kept[0]}: left out of the draft, or also for a package that is not in it.`
  return { edits: plan.edits, warnings: [...plan.warnings, ...(kept.length > 0 ? [remark] : [])] }
}

const fragmentEntries = memoize(({ entries, fragments }: Catalog) =>
  groupBy(
    entries.filter(({ file }) => fragments.has(file)),
    ({ file }) => file,
  ),
)
