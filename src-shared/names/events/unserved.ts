import type { EventRule } from './event-rule'
import { isTidying } from './lives-on'

/** `no longer serves the following APIs:`, above items that each tell of one version. */
const LISTS_UNSERVED = /^[^.§]*\bno longer (?:serves the following [^.§]*|(?:be )?served):/
/** `remove the deprecated APIs in group `, `no longer serves `. */
const ENDS_SERVICE =
  /(?:^|[:\]] )(?:remove|drop)\w* (?:the |all |deprecated )*apis in (?:the )?group $|\bno longer serves (?:the )?$/
/** The rest of "support for `batch/v1beta1` has ended". */
const HAS_ENDED = /^ has (?:now )?ended\b/

/** For an API version whose note tells that it is no longer served, without the verb "remove" on its name. */
export const unserved: EventRule = (mention, { type }) => {
  const { before, after, note, isNews, isAside } = mention
  if (type !== 'api') return null
  const goes =
    ENDS_SERVICE.test(before) || HAS_ENDED.test(after) || (isNews && !isAside && LISTS_UNSERVED.test(note))
  return goes && !isTidying(mention) ? { event: 'removed' } : null
}
