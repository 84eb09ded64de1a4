import { groupBy } from '../../base/collections'
import type { Review } from '../../model/review'
import { searchInFull } from '../../query/find-changes'
import { parseQuery, type Term } from '../../query/parse-query'
import { isFound } from '../../query/search'
import { queryFromStore } from '../../query/stored-query'
import {
  type ConflictDoubt,
  conflictsIn,
  type Doubt,
  outdatedDoubtOf,
  unmatchedIn,
} from '../../triage/doubts'
import { mayBeIn } from '../../triage/unmatched'
import { type NotesDocument, notesOf } from '../document/document'
import { isForKrel } from '../document/drafts'
import { resolveScope } from '../scope/scope'
import { scopeOfDraft } from './by-hand'

/** What is in doubt about the triage behind one document. */
export interface Doubts {
  /** The conflicts that would alter the document if they were settled one way or the other. */
  readonly deciding: readonly ConflictDoubt[]
  readonly others: readonly Doubt[]
}

/** The terms of a filter whose answer a field can alter. */
const TERMS_OF_FIELD: Readonly<Record<ConflictDoubt['field'], readonly Term['field'][]>> = {
  status: ['status'],
  wording: ['text', 'is'],
  kind: ['kind'],
  actionRequired: ['is'],
  groups: ['group'],
  comment: [],
  krelMap: [],
  same: [],
}

export function doubtsAbout(review: Review, document: NotesDocument): Doubts {
  const { draft } = document
  const scope = resolveScope(review, scopeOfDraft(review, draft))
  const conflicts = conflictsIn(review)
  const inScope = new Set(conflicts.length > 0 ? scope.members.map(({ change }) => change) : [])
  const [inside, outside] = partition(conflicts, ({ changes }) =>
    changes.some((change) => inScope.has(change)),
  )
  const [deciding, harmless] = partition(inside, decidesIn(document))
  const filters = draft.scope.flatMap((range) => range.query ?? [])
  const releases = new Set(scope.releases)
  // A filter that is a range by itself may find a note in any release.
  const isAnywhere = draft.scope.some(({ type }) => type === 'filter')
  const nearby = outside.filter(
    ({ changes }) =>
      isAnywhere || changes.some(({ entries }) => entries.some(({ release }) => releases.has(release))),
  )
  const filteredOut = new Set(filters.flatMap((query) => mayBeFoundBy(review, query, nearby)))
  return {
    deciding: [...deciding, ...filteredOut],
    others: [
      ...harmless,
      ...notesOf(document).flatMap(({ origin }) => (origin && outdatedDoubtOf(review, origin.change)) ?? []),
      ...unmatchedIn(review, draft.id).filter(
        ({ anchor }) => isAnywhere || mayBeIn(review.catalog, anchor, releases),
      ),
    ],
  }
}

function decidesIn({ draft, omissions }: NotesDocument): (conflict: ConflictDoubt) => boolean {
  // A folded note still lends its references, and may stand again under another decision.
  const absent = new Set(
    omissions.flatMap(({ note, absence }) => (absence === 'folded' ? [] : note.origin?.change)),
  )
  // krel is also told what to withhold, so its formats say something of every change in scope.
  const isKrel = isForKrel(draft)
  return ({ field, changes }) =>
    field !== 'comment' && (isKrel || (field !== 'krelMap' && changes.some((change) => !absent.has(change))))
}

/** The conflicts on changes that a filter passes over now, and might find if they were settled. */
function mayBeFoundBy(review: Review, stored: string, conflicts: readonly ConflictDoubt[]): ConflictDoubt[] {
  const query = parseQuery(queryFromStore(review, stored))
  const unsureOf = ({ changes }: ConflictDoubt): Term['field'][] =>
    review.decisionOf(changes[0]!).conflicts.flatMap(({ field }) => TERMS_OF_FIELD[field])
  const asked = conflicts.filter(({ field }) =>
    query.terms.some((term) => TERMS_OF_FIELD[field].includes(term.field)),
  )
  return [...groupBy(asked, (conflict) => unsureOf(conflict).join()).values()].flatMap((alike) => {
    const unsure = unsureOf(alike[0]!)
    const found = searchInFull(review, {
      ...query,
      terms: query.terms.filter(({ field }) => !unsure.includes(field)),
    })
    return alike.filter(
      ({ changes }) => isFound(found, changes[0]!) && review.decisionOf(changes[0]!).status !== 'drop',
    )
  })
}

function partition<T>(items: readonly T[], test: (item: T) => boolean): [T[], T[]] {
  const groups = groupBy(items, test)
  return [groups.get(true) ?? [], groups.get(false) ?? []]
}
