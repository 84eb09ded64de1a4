import { pattern, STAGE } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { stageOfGate } from './stage'

/** `promoted`, `is now beta`, `to GA`, `enabled by default (beta)`. */
const PROMOTES_FEATURE = pattern('\\b(?:promot|graduat)|\\b(?:now|to|by default) (?:in |as an? |\\()?', STAGE)
/** `added`, `a new`, `can now`, `gated by`. */
const BRINGS_FEATURE =
  /(?:^|[:.] )(?:add|introduc|implement|new )|\ba new\b|\b(?:can now|now (?:support|has|allow))|\balpha (?:support|feature:)|\b(?:is|be) (?:in )?alpha\b|\b(?:gated|guarded) by\b|\bcan be enabled\b/
/** `when using the `, `given that the `: the gate is the background to other news. */
const BACKGROUND =
  /\b(?:when using|given that|because|related to|in favou?r of|predates|similar to|depends on|fix(?:e[sd])?)\b[^,;]*$/

/** For a note that is about a feature, and names its gate on the side: "Added alpha support for x (gate: `X`)". */
export const gateOnTheSide: EventRule = (mention, { type }) => {
  const { before, note } = mention
  if (type !== 'gate' || BACKGROUND.test(before)) return null
  const stage = stageOfGate(mention)
  if (!stage) return null
  if (stage !== 'alpha' && PROMOTES_FEATURE.test(note)) return { event: 'promoted', stage }
  return stage !== 'stable' && BRINGS_FEATURE.test(note) ? { event: 'added', stage } : null
}
