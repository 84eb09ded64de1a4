import { memoize } from '../../base/collections'
import type { Catalog, Entry, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import type { Review } from '../../model/review'
import { versionLabel } from '../../model/version'
import { composeDraft } from '../compose/compose'
import { noteOfEntry } from '../compose/note-of'
import { type DraftNote, type NotesDocument, notesOf } from '../document/document'
import { unsavedDraft } from '../document/drafts'
import { canReword } from '../document/revise'
import { resolveScope } from '../scope/scope'
import type { Manuscript, Problem, Rule } from './rules/rule'
import { isSkipped } from './skips'

export interface Finding extends Problem {
  readonly rule: Rule
  readonly note: DraftNote
}

/** `Urgent Upgrade Notes`, `Action Required`, `Before Upgrading`, `BREAKING CHANGES`. */
const URGENT_HEADING = /urgent|action[ -]required|required action|upgrad|breaking|incompatib|must read/i

/** Lints what a draft would publish. What it folds, reorders or leaves out is no longer a problem. */
export function lintDraft(review: Review, document: NotesDocument, rules: readonly Rule[]): Finding[] {
  return unskipped(review, lintWithSkipped(review, document, rules))
}

/** The same, with the findings whose fixes a person has skipped, so that a skip can be taken back. */
export function lintWithSkipped(review: Review, document: NotesDocument, rules: readonly Rule[]): Finding[] {
  const notes = notesOf(document)
  return lint(rules, {
    ...backgroundOf(review, document),
    releases: document.draft.scope.every(({ type }) => type === 'release') ? document.spans : [],
    notes,
    isInUrgentSection: (note) => note.actionRequired,
  })
}

/** Lints a release's section as its file has it, with the user's decisions laid over it. */
export function lintRelease(review: Review, release: Release, rules: readonly Rule[]): Finding[] {
  const draft = unsavedDraft([
    { type: 'release', project: release.projectId, version: versionLabel(release.version) },
  ])
  const first = firstPrereleases(review.catalog)[release.index]!
  const isSinceStable = ({ release: { index } }: Entry): boolean => index >= first && index <= release.index
  // The findings of a stable release are not repeated for each of its pre-releases, so only it needs a draft.
  const background =
    first < release.index && !release.prerelease
      ? backgroundOf(review, composeDraft(review, { ...draft, prereleases: true }))
      : { review, drafted: [], covers: ({ entries }: Change) => entries.some(isSinceStable) }
  const notes = release.entries
    .map((entry) => noteOfEntry(review, draft, entry))
    .filter((note) => note.origin?.decision.status !== 'drop')
  const findings = lint(rules, {
    ...background,
    releases: [release],
    notes,
    isInUrgentSection: ({ origin }) =>
      origin?.entry.section.some((title) => URGENT_HEADING.test(title)) ?? false,
  })
  return unskipped(review, findings)
}

function unskipped(review: Review, findings: readonly Finding[]): Finding[] {
  return findings.filter(({ note, fix }) => !fix || !isSkipped(review, note, fix))
}

/** For each release, the index at which the run of pre-releases just before it starts, or its own if there is none. */
const firstPrereleases = memoize(({ releases }: Catalog): number[] => {
  let first = 0
  return releases.map((release, index) => {
    const before = releases[index - 1]
    if (!before?.prerelease || before.project !== release.project) first = index
    return first
  })
})

function backgroundOf(
  review: Review,
  document: NotesDocument,
): Pick<Manuscript, 'review' | 'drafted' | 'covers'> {
  const { members } = resolveScope(review, document.draft.scope)
  const changes = new Set(members.filter(({ aside }) => !aside).map(({ change }) => change))
  return { review, drafted: notesOf(document), covers: (change) => changes.has(change) }
}

function lint(rules: readonly Rule[], manuscript: Manuscript): Finding[] {
  return rules.flatMap((rule) => rule.check(manuscript).map((finding) => withSafeFix({ ...finding, rule })))
}

function withSafeFix(finding: Finding): Finding {
  const { fix, ...unfixed } = finding
  const rewords = fix && ('rewrite' in fix || 'splices' in fix)
  return rewords && !canReword(finding.note) ? unfixed : finding
}
