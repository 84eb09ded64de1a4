import { distinct, distinctBy, memoize } from '../base/collections'
import type { Change } from './change'
import type { Ref } from './file'

/** A change, or a row that has some of its entries. */
type Credited = Pick<Change, 'lead' | 'entries'>

/** Every reference of the entries, once; those that it is credited to come first, the lead's foremost. */
export const refsOf = memoize((change: Credited): readonly Ref[] => {
  const refs = [change.lead, ...change.entries].flatMap((entry) => entry.refs)
  return distinctBy([...refs.filter((ref) => ref.credited), ...refs], (ref) => ref.id)
})

export function creditedIds({ refs }: { readonly refs: readonly Ref[] }): string[] {
  return refs.filter((ref) => ref.credited).map((ref) => ref.id)
}

export function authorsOf(change: Credited): readonly string[] {
  return unionOf(change, 'authors')
}

export function groupsOf(change: Change): readonly string[] {
  return unionOf(change, 'groups')
}

/** The lead's first. Most changes' other entries add nothing, so its own list serves. */
function unionOf({ lead, entries }: Credited, field: 'authors' | 'groups'): readonly string[] {
  const own = lead[field]
  if (entries.every((entry) => entry[field].every((name, at) => name === own[at]))) return own
  return distinct([lead, ...entries].flatMap((entry) => entry[field]))
}

const SHORT_COMMIT_LENGTH = 7

/** `#129690`, `a1b2c3d`, `CVE-2021-25749`. */
export function refLabel(ref: Ref): string {
  if (ref.type === 'advisory') return ref.id
  return ref.type === 'commit' ? ref.id.slice(0, SHORT_COMMIT_LENGTH) : `#${ref.id}`
}

/** `#123`, or `a1b2c3d` for work with no pull request. */
export function workLabel(pull: string | null, hash: string): string {
  return pull === null ? hash.slice(0, SHORT_COMMIT_LENGTH) : `#${pull}`
}
