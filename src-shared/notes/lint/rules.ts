import type { Triage } from '../../model/triage'
import { subjectsOf } from '../../triage/records'
import type { Rule } from './rule'
import { actionWording } from './rules/action-wording'
import { bareFlag } from './rules/bare-flag'
import { capital } from './rules/capital'
import { outdatedWording } from './rules/outdated-wording'
import { pastTense } from './rules/past-tense'
import { placeholder } from './rules/placeholder'
import { prereleaseOnly } from './rules/prerelease-only'
import { punctuation } from './rules/punctuation'
import { repeated } from './rules/repeated'
import { reverted } from './rules/reverted'
import { templateText } from './rules/template-text'
import { unclosedCode } from './rules/unclosed-code'

/** Gravest first. Fixes to one note apply in this order too. */
export const RULES: readonly Rule[] = [
  outdatedWording,
  placeholder,
  templateText,
  unclosedCode,
  repeated,
  reverted,
  actionWording,
  prereleaseOnly,
  pastTense,
  capital,
  punctuation,
  bareFlag,
]

export function enabledRules(triage: Triage): Rule[] {
  const choices = new Map(
    subjectsOf<'rule'>(triage.rule).map(({ subject, fields }) => [subject.rule, fields.enabled]),
  )
  return RULES.filter((rule) => choices.get(rule.id) ?? !rule.style)
}
