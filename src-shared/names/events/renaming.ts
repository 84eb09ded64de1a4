import type { Mention } from '../grammar/mentions'
import { IS } from '../grammar/phrases'
import { objectOf, subjectOf, withAnyNoun } from '../grammar/roles'

const isObjectOfRename = objectOf(/rename[sd]?|renaming(?: of)?/)
export const isSaidRenamed = subjectOf(IS, /renamed|(?<=now )(?:called|named|spelled|known as) (?:the )?[§¤]/)

export function isRenamed(mention: Mention): boolean {
  return isObjectOfRename(withAnyNoun(mention))
}
