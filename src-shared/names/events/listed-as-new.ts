import type { Kind } from '../../model/kind'
import { hasOwnVerb } from '../grammar/captions'
import type { EventRule } from './event-rule'

/** `Added`, `New functions`, `3 additions`, `Features`. */
const HEADS_ADDITIONS =
  /^(?:add|(?:features )?added|additions|features?|new\b(?! deprec).*|.* (?:additions|features)|these new .*)$|(?:^| )(?:feat(?:ure)?|new): $/
/** `added several functions to the API: `, `new step: `, `add a gauge for it (`. */
const INTRODUCES_ADDITIONS =
  /(?:^|[:\]] )(?:add(?:s|ed)?|introduce[sd]?|implement(?:s|ed)?|exported) (?!§)[^§]*$|\bnew (?:\S+ ){0,2}[a-z]+\b[^:]{0,40}(?::|\() ?$|^[^§]* (?:added|support) \($/
/** `added support for plugins`: what such a note goes on to list is what it adds. */
const OPENS_WITH_ADDITION = /^(?:[^.]{0,30}[:\]] )?(?:add(?:s|ed)?|new|introduce[sd]?) (?!§ (?:\w+ )?to )/
/** ` methods for §`, ` and friends`: what is new is inside the name. */
const HOLDS_THE_NEWS = /^ (?:\w+ )?(?:methods?|options?) (?:for )?§|^ and friends/
/** ` option to`, ` flag, which`, ` function for`: a thing and its purpose, with no verb, is an announcement. */
const ANNOUNCED =
  /^ (?:[\w-]+(?<!s) ){0,2}(?:option|flag|setting|parameter|argument|method|function|helper|command|variable|class|feature)s?(?: (?:to|for|that|which) |[,:] (?!§))/
/** Nothing, or `cli: the `. */
const OPENS_NOTE = /^(?:[\w -]{1,20}: ){0,2}(?:(?:the|an?|experimental) )*$/
/** ` creates `, ` lets `: a name under a heading of additions, and what it does. */
const DESCRIBED =
  /^ (?:allows?|provides?|lets?|creates?|makes? it|helps?|checks?|tests?|returns?|controls?|specifies|sets|defines|enables|toggles|can be used (?:to|for)) /

/** ` lets you `, which needs no heading. */
const LETS_YOU = /^(?: \w+)? (?:allows?|lets?) you /

/** The kinds that do not say what else became of a name. */
const NEUTRAL_KINDS: ReadonlySet<Kind> = new Set(['feature', 'change', 'api', 'other'])

/** For a name that no verb adds, where the heading or the words above it say that it is new. */
export const listedAsNew: EventRule = ({ caption, heading, before, after, kind, isNews, sentence, note }) => {
  const opensNote = isNews && OPENS_NOTE.test(before)
  const isNew =
    HEADS_ADDITIONS.test(caption) ||
    INTRODUCES_ADDITIONS.test(caption) ||
    (isNews && caption !== '' && OPENS_WITH_ADDITION.test(note)) ||
    (opensNote && NEUTRAL_KINDS.has(kind) && ANNOUNCED.test(after) && !hasOwnVerb(after)) ||
    (opensNote && NEUTRAL_KINDS.has(kind) && LETS_YOU.test(after)) ||
    (opensNote && sentence === 0 && HEADS_ADDITIONS.test(heading) && DESCRIBED.test(after))
  return isNew && !HOLDS_THE_NEWS.test(after) ? { event: 'added' } : null
}
