// A name that is only listed takes its verb from a caption: a heading, the line above its list, or the words before a
// colon or a bracket.

import { FUNCTION_WORD, NOUN, NOUNS, pattern } from './phrases'

/** ` is now`, ` flag no longer`. */
const OWN_VERB =
  /^(?:(?! (?:which|that|to|when|if|as|[-–—]+) )[^,;:(]){0,60}? (?:is|are|was|were|has|have|will|can|now|no longer|does|should|must|renamed)\b/

/** Names with a verb of their own owe nothing to a heading or to the line above them. */
export function hasOwnVerb(after: string): boolean {
  return OWN_VERB.test(after)
}

/** Nothing, `cli: the `, `command line option ` or `two convenience functions `. */
const OPENS_ITEM = pattern(
  '^(?:[\\w -]{1,20}: |\\[[\\w ]+\\] ){0,2}(?:(?:the|an?|new|deprecated|experimental|optional|minimal) )*',
  '(?:(?:(?:two|three|a series of|command[- ]line) )?(?:[a-z]+(?<!ed|fix|use|allow|make|change|update|improve|set) )??',
  NOUN,
  ' )?$',
)
/** All that follows a listed name: nothing, ` option (#12)`, `, use §` or ` to set the level`. */
const ENDS_LISTING = pattern('^', NOUNS, '(?:$|[,;:/]| [-–—→(]| replaced | ', FUNCTION_WORD, ')')
/** `: add`, ` - allow`: the name says where the change is, and the change follows. */
const IS_LABEL =
  /^(?:(?: and \w+)?:| [-–—]) (?:the|§|(?:\w+ )?(?:add|allow|support|accept|fix|improve|make|now|introduce|implement|remove|drop|deprecate))/
/** `added some formats (`, `removed old features, including `, `new step: `. */
const ENDS_CAPTION = pattern('(?:: | \\(|[,(] ?including (?:the )?(?:(?:\\w+ )?', NOUN, ' )?)$')
/** `from the following methods:`, `use these instead:`: the list holds the places or the successors. */
const LISTS_OTHERS =
  /\b(?:to|from|in|on|for|of|by|with|affects?) (?:the following|these)\b|\b(?:(?<!what to use )instead|replaced (?:by|with)|in favou?r|e\.g|for example|such as)\b[^.]*$/

/** `use § instead`: an item that sends users to another name is no successor itself. */
const SENDS_ELSEWHERE = /^(?:[,:]| -)? ?(?:please )?use §/

/** The caption of the names between these words. `above` stands over their sentence, and `following` comes after it. */
export function captionOf(before: string, after: string, above: string, following: string): string {
  if (hasOwnVerb(after) || IS_LABEL.test(after)) return ''
  const isFirst = OPENS_ITEM.test(before)
  if (isFirst && !ENDS_LISTING.test(after)) return ''
  // The mark of a breaking change has a colon, but says nothing of what becomes of the names.
  const own = ENDS_CAPTION.test(before) && before !== 'breaking: ' ? before : ''
  const caption = isFirst ? `${above} ${own}`.trim() : own
  return LISTS_OTHERS.test(caption) && !SENDS_ELSEWHERE.test(after || following) ? '' : caption
}

/** `in the client:`, `all the types from §:`, `§:`: a line that only says where the names under it are. */
const SORTS_NAMES = /^(?:(?:in|from|on|under|all) (?!the (?:docs|documentation|examples))|§:$)/

/** An item that only sorts the names under it leaves their verb to the line that opens the note. */
export function introductionOf(line: string, opening: string): string {
  return opening.endsWith(':') && SORTS_NAMES.test(line) ? `${opening} ${line}` : line
}
