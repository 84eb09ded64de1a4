import { addTo, distinct } from '../../base/collections'
import type { Work } from '../../coverage/work/work'
import type { Project } from '../../model/catalog'
import { ROOT_ID } from '../../model/project-id'
import type { Review } from '../../model/review'
import type { Edit, Patch, Subject, TriageRecord, WorkAnchor } from '../../model/triage'
import { anchorOf, findEntry } from '../../triage/anchors'
import { clear, editsOf, newestFirst } from '../../triage/records'
import { type Branch, branchKey } from '../branches/branch'
import type { Trail } from '../tracing/trail'

type Exemptions = (trail: Trail, branch: Branch) => TriageRecord<'exemption'>[]

const workKey = (pull: string | null, commit: string): string => (pull === null ? commit : `#${pull}`)

/** Makes a search for the records in force on a cell, newest first. They may point at any of its notes or work. */
export function exemptionsIn({ catalog, clustering, triage }: Review, project: Project | null): Exemptions {
  const byTarget = new Map<unknown, TriageRecord<'exemption'>[]>()
  for (const record of triage.exemption.values()) {
    const { subject, value } = record
    if (value === null) continue
    if ('anchor' in subject) {
      const entry = findEntry(catalog, subject.anchor)
      if (entry) addTo(byTarget, clustering.changeOf(entry), record)
    } else if (subject.work.project === (project?.id ?? ROOT_ID)) {
      addTo(byTarget, workKey(subject.work.pull, subject.work.commit), record)
    }
  }
  if (byTarget.size === 0) return () => []
  return ({ changes, works }, branch) =>
    distinct([...changes, ...works.map(({ pull, commits }) => workKey(pull, commits[0]!.hash))])
      .flatMap((target) => byTarget.get(target) ?? [])
      .filter(({ subject }) => subject.branch === branchKey(branch))
      .sort(newestFirst)
}

function workAnchorOf(project: Project | null, { pull, commits, subject, author }: Work): WorkAnchor {
  const { hash, authored } = commits[0]!
  return { project: project?.id ?? ROOT_ID, pull, commit: hash, subject, author, authored }
}

/** A cell, by its row's trail and its branch. */
export interface CellPlace {
  readonly project: Project | null
  readonly trail: Trail
  readonly branch: Branch
}

/** Marks a cell not applicable, or sets the comment on that. */
export function exempt(
  review: Review,
  { project, trail, branch }: CellPlace,
  patch: Patch<'exemption'>,
): Edit[] {
  const stored = exemptionsIn(review, project)(trail, branch)
  const { original, changes } = trail
  // Work outlasts any rewording of its note, and tells apart two pull requests that share one.
  const target = original ? { work: workAnchorOf(project, original) } : { anchor: anchorOf(changes[0]!.lead) }
  const subject: Subject<'exemption'> = stored[0]?.subject ?? { branch: branchKey(branch), ...target }
  return editsOf('exemption', subject, patch)
}

/** Takes back every word that a cell is not applicable, with its comments. */
export function unexempt(review: Review, { project, trail, branch }: CellPlace): Edit[] {
  return exemptionsIn(review, project)(trail, branch).map(clear)
}
