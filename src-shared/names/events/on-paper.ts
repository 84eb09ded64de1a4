import type { EventRule } from './event-rule'

/** `docs: `, `document `, `add tests for `, `fix a typo in `. */
const PAPERWORK =
  /^\[(?:docs?|tests?|readme)\]|^(?:[^§:]{0,20}: )?(?:(?:docs?|documentation|tests?|ci|readme)(?:\([^)]*\))?:|document(?:s|ed)?\b|clarif|mention|explain|describe|(?:(?:add|improve|update|fix|correct|more)\w* )?(?:\w+ )?(?:docs|documentation|tests|examples)\b)|\b(?:docs?|documentation|docstrings?|pod|(?:unit )?tests?|test ?cases?|specs?|examples?|typos?|benchmarks?|comments?|notes?|readme|man ?page|links?|references?|sections?|warning message) (?:\w+ )?(?:for|of|about|on|in|to|regarding) (?:the )?$/
/** ` docs`, ` test`, ` in the readme`. */
const NAMES_PAPERWORK =
  /^(?: \w+)?(?: (?:in|to) (?:the )?(?:\w+ )?| )(?:docs?|documentation|docstrings?|pod|readme|tests?|examples?|benchmarks?|man ?page)(?:$|[,;)]| (?:\(|(?:to|for|and|on|with|in|by|thanks|using)\b))/
/** `Website`, `Site enhancements`, `Tests`. */
const HEADS_PAPERWORK = /^(?:(?:web)?site|development)\b|^test(?:s|ing)?$/

/** A change to what people read of a name, or to its tests, leaves the name as it is. */
export const onPaper: EventRule = ({ before, after, kind, section }, { type }) => {
  // A feature with a gate is filed under every kind that its work had, documentation among them.
  const isFiledSo = type !== 'gate' && (kind === 'documentation' || HEADS_PAPERWORK.test(section))
  return isFiledSo || PAPERWORK.test(before) || NAMES_PAPERWORK.test(after) ? { event: 'mentioned' } : null
}
