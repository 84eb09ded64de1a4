import type { Entry } from '../../model/catalog'
import type { Ref } from '../../model/file'

/** The `/pull/12` of `https://example.com/acme/relay/pull/12`. */
const ITEM_PATH = /\/(?:-\/)?(?:pulls?|issues|merge_requests)\/\d+.*$/
/** An entry with more credits than this is a summary; the bound keeps comparing two of them cheap. */
const MAX_CREDITS = 20

/** Git's shortest abbreviation, so that long and short forms of a hash meet. */
const COMMIT_KEY_LENGTH = 7

export function refKeyOf(ref: Ref): string {
  return ref.type === 'commit' ? ref.id.slice(0, COMMIT_KEY_LENGTH) : ref.id
}

export function creditsOf({ refs }: Entry): readonly Ref[] {
  return refs.filter((ref) => ref.credited).slice(0, MAX_CREDITS)
}

/** Whether two references are one. Numbers repeat from one repository to the next. */
export function isSameRef(a: Ref, b: Ref): boolean {
  if (refKeyOf(a) !== refKeyOf(b)) return false
  if (a.url === b.url || a.url === null || b.url === null || a.type === 'commit') return true
  return a.type === 'advisory' || a.url.replace(ITEM_PATH, '') === b.url.replace(ITEM_PATH, '')
}

/** A reference that is in both lists; a pull request or commit rather than an issue. */
export function sharedRef(first: readonly Ref[], second: readonly Ref[]): Ref | null {
  let shared: Ref | null = null
  for (const ref of first) {
    if (!second.some((other) => isSameRef(ref, other))) continue
    if (namesWork(ref)) return ref
    shared ??= ref
  }
  return shared
}

/** A pull request or commit is one piece of work, while an issue may take several. */
export function namesWork(ref: Ref): boolean {
  return ref.type === 'pull' || ref.type === 'commit'
}

/** What tells one note's work from another's: its pull requests and commits or, failing those, all its credits. */
export function worksOf(credits: readonly Ref[]): readonly Ref[] {
  const works = credits.filter(namesWork)
  return works.length > 0 ? works : credits
}

/** Whether both notes are credited, and neither to the other's work. */
export function isDifferentWork(first: readonly Ref[], second: readonly Ref[]): boolean {
  if (first.length === 0 || second.length === 0) return false
  return !sharedRef(worksOf(first), second) && !sharedRef(worksOf(second), first)
}

/** A pull request, or a bare `#12` that may be one. */
export function mayBePull(ref: Ref): boolean {
  return ref.type === 'pull' || ref.type === 'number'
}
