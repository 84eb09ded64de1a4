import type { EventRule } from './event-rule'

/** `no longer serves the following APIs:`, above items that each tell of one version. */
const NO_LONGER_SERVES = /^[^.§]*\bno longer (?:serves the following [^.§]*|(?:be )?served):/
/** `remove the deprecated APIs in group `. */
const EMPTIES_VERSION =
  /(?:^|[:\]] )(?:remove|drop)\w* (?:\w+ ){0,2}apis (?:in|from|under) (?:the )?(?:group |version )?$/

/** For an API version whose note removes what it served, and not the version by name. */
export const unserved: EventRule = ({ before, note, isNews, isAside }, { type }) =>
  type === 'api' && (EMPTIES_VERSION.test(before) || (isNews && !isAside && NO_LONGER_SERVES.test(note)))
    ? { event: 'removed' }
    : null
