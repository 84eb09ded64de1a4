import type { EventRule } from './event-rule'

/** `docs: `, `document `, `add tests for `, `fix a typo in `. */
const PAPERWORK =
  /^\[(?:docs?|tests?|readme)\]|^(?:[^§:]{0,20}: )?(?:(?:docs?|documentation|tests?|ci|readme|chore|refactor|internal|build)(?:\([^)]*\))?:|document(?:s|ed)?\b|clarif\w+ (?:the )?(?:docs?|documentation|that|how)|note |mention|explain|describe|(?:(?:add|improve|update|fix|correct|more)\w* )?(?:\w+ )?(?:docs|documentation|tests|examples)\b)|\b(?:docs?|documentation|docstrings?|pod|(?:unit )?tests?|test ?cases?|examples?|benchmarks?|comments?|notes?|readme|man ?page) (?:\w+ )?(?:for|of|about|on|in|to|regarding) (?:the )?$/
/** `skip a flaky `, `run ci on `. */
const UPKEEP = /\b(?:flaky|ci|test suite|linting)\b/
/** ` docs`, ` test`, ` in the readme`. */
const NAMES_PAPERWORK =
  /^(?: \w+)?(?: (?:in|to) (?:the )?(?:\w+ )?| )(?:docs?|documentation|docstrings?|pod|readme|ci|tests?|examples?|benchmarks?|man ?page)(?:$|[,;)]| (?:\(|(?:to|for|and|on|with|in|by|thanks|using)\b))/
/** `Website`, `Site enhancements`, `Tests`. */
const HEADS_PAPERWORK =
  /^(?:(?:web)?site|development|ci|chores?|contributor|refactor(?:ing|s)?)\b|^test(?:s|ing)?$/

/** A change to what people read of a name, or to its tests, leaves the name as it is. */
export const onPaper: EventRule = ({ before, after, kind, heading }, { type }) => {
  // A feature with a gate is filed under every kind that its work had, documentation among them.
  const isFiledSo = type !== 'gate' && (kind === 'documentation' || HEADS_PAPERWORK.test(heading))
  return isFiledSo || PAPERWORK.test(before) || UPKEEP.test(before) || NAMES_PAPERWORK.test(after)
    ? { event: 'mentioned' }
    : null
}
