import { findLinks } from '@shared/duplicates/find-links'
import { applyEdits, EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { catalogOf } from './builders'

let clock = Date.UTC(2025, 0, 1)

/** Each signature is a second later than the last. */
export const signature = (by = 'dev-one') => ({ by, at: new Date((clock += 1000)).toISOString() })

/** These files under triage that was made elsewhere. */
export function reviewUnder(files, triage) {
  const catalog = catalogOf(files)
  return buildReview(catalog, findLinks(catalog), triage)
}

/** The review after these edits, which may be given as a function of it. */
export function edited(review, edits, by = 'dev-one') {
  const list = typeof edits === 'function' ? edits(review) : edits
  const triage = applyEdits(review.triage, list, signature(by))
  return buildReview(review.catalog, findLinks(review.catalog), triage)
}

export function reviewOf(files, edits?) {
  const review = reviewUnder(files, EMPTY_TRIAGE)
  return edits ? edited(review, edits) : review
}

/** The one change that has an entry with these words. */
export function changeWith(review, words) {
  const found = review.clustering.changes.filter((change) =>
    change.entries.some(({ text }) => text.includes(words)),
  )
  if (found.length !== 1) throw new Error(`${found.length} changes hold "${words}"`)
  return found[0]
}
