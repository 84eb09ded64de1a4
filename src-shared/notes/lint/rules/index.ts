import type { Triage } from '../../../model/triage'
import { actionWording } from './action-wording'
import { outdatedWording } from './outdated-wording'
import { placeholderNote } from './placeholder'
import { prereleaseOnly } from './prerelease-only'
import { promisedRemoval } from './promised-removal'
import { repeated } from './repeated'
import { reverted } from './reverted'
import { choiceOf, type Rule } from './rule'
import { STYLE_RULES } from './style-rules'
import { templateText } from './template-text'
import { unclosedCode } from './unclosed-code'
import { unwarnedRemoval } from './unwarned-removal'

/** Gravest first. Fixes to one note apply in this order too. */
export const RULES: readonly Rule[] = [
  outdatedWording,
  placeholderNote,
  templateText,
  unclosedCode,
  repeated,
  reverted,
  actionWording,
  prereleaseOnly,
  unwarnedRemoval,
  promisedRemoval,
  ...STYLE_RULES,
]

export function enabledRules(triage: Triage): Rule[] {
  return RULES.filter((rule) => choiceOf(triage, rule) ?? !rule.style)
}
