import type { Entry } from '../model/catalog'
import type { Ref } from '../model/file'
import { keyOf } from './note'

/** The `/pull/12` of `https://example.com/acme/relay/pull/12`. */
const ITEM_PATH = /\/(?:-\/)?(?:pulls?|issues|merge_requests)\/\d+.*$/
/** An entry with more credits than this is a summary; the bound keeps comparing two of them cheap. */
const MAX_CREDITS = 20

export function creditsOf(entry: Entry): Ref[] {
  return entry.refs.filter((ref) => ref.credited).slice(0, MAX_CREDITS)
}

/** Whether two references are one. Numbers repeat from one repository to the next. */
export function isSameRef(a: Ref, b: Ref): boolean {
  if (keyOf(a) !== keyOf(b)) return false
  if (a.url === b.url || a.url === null || b.url === null || a.type === 'commit') return true
  return a.type === 'advisory' || a.url.replace(ITEM_PATH, '') === b.url.replace(ITEM_PATH, '')
}

/** A reference that both entries are credited to; a pull request or commit rather than an issue. */
export function sharedRef(a: Entry, b: Entry): Ref | null {
  const others = creditsOf(b)
  const shared = creditsOf(a).filter((ref) => others.some((other) => isSameRef(ref, other)))
  return shared.find(namesWork) ?? shared[0] ?? null
}

/** A pull request or commit is one piece of work, while an issue may take several. */
export function namesWork(ref: Ref): boolean {
  return ref.type === 'pull' || ref.type === 'commit'
}
