import { today } from '@shared/base/day'
import { InputError } from '@shared/base/errors'
import { findProject } from '@shared/catalog/find-project'
import { nextReleases } from '@shared/fragments/next/next-releases'
import type { Range } from '@shared/model/draft'
import { ROOT_ID } from '@shared/model/project-id'
import type { Review } from '@shared/model/review'
import { type Draft, findDraft, unsavedDraft } from '@shared/notes/document/drafts'
import { proposedRange } from '@shared/notes/scope/ranges'
import { releasedTogether } from '@shared/notes/scope/release-scope'
import { printTerm } from '@shared/query/parse-query'
import { queryToStore } from '@shared/query/stored-query'
import type { ReviewOptions } from './review-command'

/** The options that say what to export. */
export interface ScopeOptions extends ReviewOptions {
  readonly release?: string
  readonly allPackages?: boolean
  readonly from?: string
  readonly to?: string
  readonly filter?: string
  readonly draft?: string
  readonly date?: string
  readonly into?: string | true
  readonly toFragments?: boolean
}

/** Refuses a wrong call before any file is read. */
export function checkScope({
  release,
  from,
  to,
  filter,
  draft,
  allPackages,
  into,
  toFragments,
}: ScopeOptions): void {
  const scopes = [release, from ?? to, draft].filter((scope) => scope !== undefined).length
  if (scopes > 1 || (scopes === 0 && filter === undefined && !into && !toFragments)) {
    throw new InputError('Say what to export with one of --release, --from and --to, --filter, or --draft.')
  }
  if (draft !== undefined && filter !== undefined)
    throw new InputError('A draft has its own filter. Give --draft or --filter, not both.')
  if ((from === undefined) !== (to === undefined))
    throw new InputError('An upgrade guide needs both --from and --to.')
  if (allPackages && release === undefined) throw new InputError('--all-packages goes with --release.')
}

export function draftOf(review: Review, options: ScopeOptions): Draft {
  return options.draft === undefined
    ? unsavedDraft(scopeOf(review, options))
    : findDraft(review.triage, options.draft)
}

function scopeOf(
  review: Review,
  { release, allPackages, from = '', to = '', filter, into, toFragments, date, project: name }: ScopeOptions,
): Range[] {
  const { catalog } = review
  const project = (): string => (catalog.projects.length === 0 ? ROOT_ID : findProject(catalog, name).id)
  if (filter !== undefined && release === undefined && from === '') {
    const within =
      name === undefined ? '' : ` ${printTerm({ field: 'project', value: project(), negated: false })}`
    return [{ type: 'filter', query: queryToStore(review.catalog, filter) + within }]
  }
  if (release === undefined && (into || toFragments) && from === '') {
    const proposed = nextReleases(review, date ?? today())
    return proposed
      .filter(({ projectId }) => name === undefined || projectId === project())
      .map(proposedRange)
  }
  const narrowed = filter === undefined ? {} : { query: queryToStore(catalog, filter) }
  if (release === undefined) return [{ type: 'upgrade', project: project(), from, to, ...narrowed }]
  const range = {
    type: 'release',
    project: project(),
    version: release,
    ...(into !== undefined && { pending: true as const }),
  } as const
  return [range, ...(allPackages ? releasedTogether(review, range) : [])].map((each) => ({
    ...each,
    ...narrowed,
  }))
}
