import type { Kind } from '../../model/kind'
import { hasOwnVerb } from '../grammar/mentions'
import { NOUN, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'

/** `Added`, `New functions`, `3 additions`, `Features`. */
const HEADS_ADDITIONS =
  /^(?:add|(?:features )?added|additions|features?|new\b(?! deprec).*|.* (?:additions|features))$/
/** `added several functions to the API: `, `new abstractions, including: `. */
const INTRODUCES_ADDITIONS =
  /(?:^|: )(?:add(?:s|ed)?|introduce[sd]?|implement(?:s|ed)?) (?!support|§)(?:(?!to |for |in )\S+ ){0,4}\w+s\b[^§:]*: $|\bnew (?:\S+ ){0,2}[a-z]+s\b[^§:]{0,40}: $/
/** Nothing, `cli: ` or `two convenience functions `. */
const OPENS_NOTE = pattern(
  '^(?:[\\w -]{1,20}: ){0,2}(?:(?:the|an?|experimental) )*(?:(?:(?:two|three|a series of) )?(?:[a-z]+(?<!ed|fix|use|allow|make) )??',
  NOUN,
  ' )?$',
)
/** `: add`, ` - allow`, ` support for`, ` methods for §`, ` and friends: `: what is new is inside the name. */
const HOLDS_THE_NEWS =
  /^(?:(?: and \w+)?:| [-–—]) (?:the|§|(?:\w+ )?(?:add|allow|support|accept|fix|improve|make|use|new|now))|^ (?:support|accept|gain|get|work|learn|handle|take|respect|honou?r)s?\b(?! (?:\(|$))|^ (?:\w+ )?(?:methods?|options?) (?:for )?§|^'s/
/** ` option to`, ` flag, which`, ` function for`: a thing and its purpose, with no verb, is an announcement. */
const ANNOUNCED = pattern(
  '^ (?:[\\w-]+(?<!s) ){0,2}(?:option|flag|setting|parameter|argument|method|function|helper|command|variable|class|feature)s?(?: (?:to|for|that|which) |[,:] (?!§))',
)

/** The kinds that do not say what else became of a name. */
const NEUTRAL_KINDS: ReadonlySet<Kind> = new Set(['feature', 'change', 'api', 'other'])

/** For a name that is listed with no verb of its own, where the heading or the line above says that it is new. */
export const listedAsNew: EventRule = ({ heading, before, after, kind, isNews }) => {
  if (hasOwnVerb(after)) return null
  const isNew =
    INTRODUCES_ADDITIONS.test(before) ||
    (isNews &&
      OPENS_NOTE.test(before) &&
      (HEADS_ADDITIONS.test(heading) || (NEUTRAL_KINDS.has(kind) && ANNOUNCED.test(after))))
  return isNew && !HOLDS_THE_NEWS.test(after) ? { event: 'added' } : null
}
