import { MODIFIERS, pattern } from '../grammar/phrases'
import type { NameType } from '../name/name'
import type { EventRule } from './event-rule'

/** What users set to get at a feature. */
const SETTINGS: ReadonlySet<NameType> = new Set(['flag', 'option', 'variable', 'field'])
/** `you can now set the level with the `, `add retries via `, `allow users to set `. */
const WAY_TO_A_FEATURE = pattern(
  '(?:\\bcan now|\\bnow (?:be )?(?:possible|configurable)|(?:^|: )(?:add(?:s|ed)?|allow(?:s|ed)?|support|new))\\b(?:(?!when |if )[^;])*',
  '\\b(?:with|via|using|through|by (?:setting|passing|specifying|using)|to (?:set|specify)|(?<=can now )(?:set|pass|specify)) (?:the |an? )?(?:[\\w-]+ )?$',
)
/** `now accepts a `, `now has `. */
const NOW_HAS = pattern(
  '(?:\\bcan now use|\\bnow (?:also )?(?:accepts?|takes?|supports?|has|have|provides?|exposes?|offers?|respects?|honou?rs?)|(?:^|: )accept) ',
  MODIFIERS,
  '$',
)
/** `now has a `, as against the `now accepts ` that may lead to a type which was there before. */
const NOW_OWNS = /\bnow (?:also )?(?:has|have|provides?|exposes?|offers?) /

/** `accessible through a `. */
const REACHED_THROUGH = /\b(?:accessible|available|configurable) (?:through|via) (?:the |an? )?$/
/** ` as an argument`. */
const AS_A_SETTING = /^ as (?:an? )?(?:\w+ )?(?:argument|parameter|option)/

/** For a name that comes with a feature, though no verb adds it: "`push()` now takes a `force` option". */
export const offered: EventRule = ({ before, after, isHead, kind }, { type }) => {
  if (!isHead || kind === 'fix' || kind === 'maintenance') return null
  if (kind === 'feature' && REACHED_THROUGH.test(before)) return { event: 'added' }
  const isSetting = SETTINGS.has(type) || AS_A_SETTING.test(after)
  const holds = NOW_HAS.test(before)
    ? isSetting || NOW_OWNS.test(before)
    : isSetting && WAY_TO_A_FEATURE.test(before)
  return holds ? { event: 'added' } : null
}
