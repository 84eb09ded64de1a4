import type { EventRule } from './event-rule'

/** `(` or `pool.c (`, and then `): `, as in a GNU ChangeLog. */
const OPENS_LABEL = /(?:^|\.\w+ |[§¤] )\($/
const CLOSES_LABEL = /^\): /
/** `): new function`. */
const IS_NEW = /^\): (?:new\b|define(?:$| on ))/

/** For a name that heads what is said of it: "pool.c (drain): Close each socket once." */
export const usedAsLabel: EventRule = ({ before, after }) =>
  OPENS_LABEL.test(before) && CLOSES_LABEL.test(after)
    ? { event: IS_NEW.test(after) ? 'added' : 'changed' }
    : null
