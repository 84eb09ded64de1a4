import { IS, pattern, STAGE } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { removalDateOf } from './removal-date'
import { stagesIn } from './stage'

const PROMOTES =
  /promot(?:e[sd]?|ing|ion of)|graduat(?:e[sd]?|ing|ion of)|mov(?:e[sd]?|ing)|updated?|upgraded?|bump(?:ed)?|advanced?|mark(?:ed)?/
const isPromoted = objectOf(PROMOTES)
/** ` feature gate to beta`. */
const TO_STAGE = pattern('^[^;]{0,80}? (?:to|as|->|→) (?:be |the |[§¤] \\(|v\\d+ \\()?(', STAGE, ')')
/** `is now beta`, `has graduated from alpha to beta`, `goes GA`. */
const REACHES_STAGE = pattern(
  '^',
  IS,
  '(?:(?:',
  PROMOTES,
  '|go(?:es|ne)|went|reache[sd]|becomes?|became|enter(?:s|ed)|available|made) )?(?:from \\S+ )?(?:(?:to|in|into|as|at|an?) ){0,2}(?:(?<=to )(?:§|v\\d+) \\()?(',
  STAGE,
  ')',
)
/** The second half of "promoted `a` to GA, and `b` to beta". */
const ALSO_PROMOTED = pattern('\\b(?:promot|graduat)[^;]* and (?:the )?$')
const isStabilized = objectOf(/stabili[sz]e[sd]?(?: support for)?/)
const isSaidStabilized = subjectOf(IS, /stabili[sz]ed|no longer experimental/)

/** `given that `: an earlier promotion, which explains other news. */
const REASON = /\b(?:given that|because|since|now that|after|once|when)\b[^,;]*$/

export const promoted: EventRule = (mention) => {
  const { before, after, predicates } = mention
  if (REASON.test(before)) return null
  if (isStabilized(mention) || isSaidStabilized(mention)) return { event: 'promoted', stage: 'stable' }
  const said =
    predicates.map((predicate) => REACHES_STAGE.exec(predicate)?.[1]).find(Boolean) ??
    (isPromoted(mention) || ALSO_PROMOTED.test(before) ? TO_STAGE.exec(after)?.[1] : undefined)
  const [stage] = stagesIn(said ?? '')
  // Nothing comes before alpha.
  return stage ? { event: stage === 'alpha' ? 'added' : 'promoted', stage, ...removalDateOf(mention) } : null
}
