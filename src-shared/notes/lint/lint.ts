import { changesIn } from '../../compare/lineage'
import type { Release } from '../../model/catalog'
import type { Review } from '../../model/review'
import { versionLabel } from '../../model/version'
import { composeDraft } from '../compose'
import { type Note, type NotesDocument, notesOf } from '../document'
import { unsavedDraft } from '../drafts'
import { noteOf } from '../note-of'
import { resolveScope } from '../scope'
import type { Manuscript, Problem, Rule } from './rule'

export interface Finding extends Problem {
  readonly rule: Rule
  readonly note: Note
}

/** `Urgent Upgrade Notes`, `Action Required`, `Before Upgrading`, `BREAKING CHANGES`. */
const URGENT_HEADING = /urgent|action[ -]required|required action|upgrad|breaking|incompatib|must read/i

/** Lints what a draft would publish. What it folds, reorders or leaves out is no longer a problem. */
export function lintDraft(review: Review, document: NotesDocument, rules: readonly Rule[]): Finding[] {
  const notes = notesOf(document)
  return lint(rules, {
    ...backgroundOf(review, document),
    notes,
    isInUrgentSection: (note) => note.actionRequired,
  })
}

/** Lints a release's section as its file has it, with the user's decisions laid over it. */
export function lintRelease(review: Review, release: Release, rules: readonly Rule[]): Finding[] {
  const draft = unsavedDraft([
    { type: 'release', project: release.projectId, version: versionLabel(release.version) },
  ])
  // Most releases have no pre-release, and finding each one's ancestors would make a whole check quadratic.
  const hasPrereleases = review.catalog.releases[release.index - 1]?.prerelease
  const background = hasPrereleases
    ? backgroundOf(review, composeDraft(review, draft))
    : { review, drafted: [], changes: changesIn(review, [release]) }
  const notes = release.entries
    .map((entry) => {
      const change = review.clustering.changeOf(entry)
      return noteOf(review, draft, { change, entry, entries: [entry], shippedIn: null, aside: null }, {})
    })
    .filter((note) => note.origin?.decision.status !== 'drop')
  return lint(rules, {
    ...background,
    notes,
    // The findings of a stable release are not repeated for each of its pre-releases.
    drafted: release.prerelease ? [] : background.drafted,
    isInUrgentSection: ({ origin }) =>
      origin?.entry.section.some((title) => URGENT_HEADING.test(title)) ?? false,
  })
}

function backgroundOf(
  review: Review,
  document: NotesDocument,
): Pick<Manuscript, 'review' | 'drafted' | 'changes'> {
  const { members } = resolveScope(review, document.draft.scope)
  return {
    review,
    drafted: notesOf(document),
    changes: members.filter(({ aside }) => !aside).map(({ change }) => change),
  }
}

function lint(rules: readonly Rule[], manuscript: Manuscript): Finding[] {
  return rules.flatMap((rule) => rule.check(manuscript).map((finding) => withSafeFix({ ...finding, rule })))
}

/** Rewriting a wording that is out of date would store it for the new text, as though a person had read both. */
function withSafeFix(finding: Finding): Finding {
  const { fix, ...unfixed } = finding
  return fix && 'rewrite' in fix && finding.note.origin?.decision.outdatedWording ? unfixed : finding
}
