import { memoize } from '../../../base/collections'
import type { Change } from '../../../model/change'
import type { Review } from '../../../model/review'
import type { Triage } from '../../../model/triage'
import { subjectsOf } from '../../../triage/records'
import { sourceOf } from '../../compose/note-of'
import type { DraftNote, VersionSpan } from '../../document/document'
import type { Revision } from '../../document/revise'
import type { TextSplice } from '../../document/splices'

/** What is being linted: a draft, or a release as its file has it. */
export interface Manuscript {
  readonly review: Review
  /** The releases whose notes these are. A guide or a filter's notes have none. */
  readonly releases: readonly Pick<VersionSpan, 'project' | 'version'>[]
  /** What a reader would see. */
  readonly notes: readonly DraftNote[]
  /** What the draft of the same scope would publish, pre-releases included. */
  readonly drafted: readonly DraftNote[]
  /** True for every change in that scope, whether published or not. */
  readonly covers: (change: Change) => boolean
  readonly isInUrgentSection: (note: DraftNote) => boolean
}

/** A remedy that cannot alter what a note means. Splices are places in the note as it stands, and apply first. */
export type Fix = {
  readonly label: string
  /** Set for a fix of style, which can be skipped for good. Triage stores it. */
  readonly id?: string
} & (
  | { readonly splices: readonly TextSplice[] }
  | { readonly rewrite: (markdown: string) => string }
  | { readonly revision: Revision }
  | { readonly mergeWith: Change }
)

export interface Problem {
  readonly message: string
  readonly fix?: Fix
}

export interface Rule {
  /** Triage files and pipelines store it. */
  readonly id: string
  readonly title: string
  /** A matter of house style, so no finding until a workspace turns it on or someone asks for the fixes. */
  readonly style: boolean
  readonly check: (manuscript: Manuscript) => (Problem & { readonly note: DraftNote })[]
}

/** Whether the workspace has turned a rule on or off. Null where it has not said. */
export function choiceOf(triage: Triage, { id }: Pick<Rule, 'id'>): boolean | null {
  return subjectsOf<'rule'>(triage.rule).find(({ subject }) => subject.rule === id)?.fields.enabled ?? null
}

/** The check of a rule that judges each note by its words alone. It judges each note once. */
export function eachWording(judge: (markdown: string) => Problem | null): Rule['check'] {
  const problemOf = memoize((note: DraftNote) => judge(sourceOf(note).trim()))
  return ({ notes }) => notes.filter(problemOf).map((note) => ({ ...problemOf(note)!, note }))
}

/** Keeping a change answers the findings that only ask for a person's judgement. */
export function isKept({ origin }: DraftNote): boolean {
  return origin?.decision.status === 'keep'
}
