import { MODIFIERS, pattern } from '../grammar/phrases'
import type { NameType } from '../name/name'
import type { EventRule } from './event-rule'
import { hasValue } from './one-part'

/** What users set to get at a feature. */
const SETTINGS: ReadonlySet<NameType> = new Set(['flag', 'option', 'variable', 'field'])
/** `add retries`, `you can now`, `it is now possible`: the note brings something that was not there. */
const BRINGS_FEATURE =
  /\bcan now\b|\bnow (?:be )?(?:possible|supports?)\b|(?:^|[:\]] )(?:add(?:s|ed)?|allow(?:s|ed)?|support|new|introduce[sd]?)\b|\b(?:possible|ability|possibility|option) to\b|\b(?:configurable|customizable)\b|\bcan be (?:configured|customi[sz]ed|enabled)\b/
/** `via the `, `by setting `, `with `, `see `. */
const LEADS_TO_THE_WAY = pattern(
  '(?:\\b(?:with|via|using|through|(?:by|behind)(?: (?:setting|passing|specifying|using|defining|calling))?|(?<!to )(?:use|set|pass|specify|see)|to (?:set|specify))) (?:the |an? )?(?:(?!§)[\\w-]+ ){0,2}$',
)
/** `via `, `by calling `: words that lead only to a way, and never to what a feature works with. */
const ONLY_A_WAY =
  /\b(?:via|through|by \w+ing|(?<!when )using) (?:the |an? )?$|\bcan\b[^§]*(?<!used) with (?:the )?$/
/** `fails when run with `. */
const IN_A_CONDITION = /\b(?:when|if|unless)\b[^,;]*$/
/** `now accepts a `, `now has `, `allow the `. */
const NOW_HAS = pattern(
  '(?:\\bcan now use|^§ (?:accepts|takes|has)|\\bnow (?:also )?(?:accepts?|takes?|supports?|has|have|provides?|exposes?|offers?|respects?|honou?rs?|includes?)|(?:^|[:\\]] )(?:accept|honou?r|allows?(?: passing| setting)?)) ',
  MODIFIERS,
  '$',
)
/** `now has a `, as against the `now accepts ` that may lead to a type which was there before. */
const NOW_OWNS = /\bnow (?:also )?(?:has|have|provides?|exposes?|offers?|supports?) /
/** ` as an argument`. */
const AS_A_SETTING = /^ as (?:an? )?(?:\w+ )?(?:argument|parameter|option)/
/** ` to be empty`, ` in more places`: what is new is a use of the name. */
const NEW_USE = /^(?: \w+)? (?:to (?!be (?:set|given|passed))|with |when )/

/** For a name that comes with a feature, though no verb adds it: "`push()` now takes a `force` option". */
export const offered: EventRule = ({ before, after, isHead, kind, note, candidates }, { type, place }) => {
  if (!isHead || kind === 'fix' || kind === 'maintenance') return null
  const isSetting = SETTINGS.has(type) || AS_A_SETTING.test(after) || candidates[place]!.opening === ':'
  const holds = NOW_HAS.test(before)
    ? (isSetting || NOW_OWNS.test(before)) && !(before.includes('allow') && NEW_USE.test(after))
    : (kind === 'feature' || BRINGS_FEATURE.test(note)) &&
      !IN_A_CONDITION.test(before) &&
      (isSetting ? LEADS_TO_THE_WAY : ONLY_A_WAY).test(before)
  return holds ? { event: type === 'flag' && hasValue(candidates[place]!) ? 'changed' : 'added' } : null
}
