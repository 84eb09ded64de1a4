import type { Triage } from '../../../model/triage'
import { subjectsOf } from '../../../triage/records'
import { actionWording } from './action-wording'
import { bareFlag } from './bare-flag'
import { capital } from './capital'
import { outdatedWording } from './outdated-wording'
import { pastTense } from './past-tense'
import { placeholderNote } from './placeholder'
import { prereleaseOnly } from './prerelease-only'
import { promisedRemoval } from './promised-removal'
import { punctuation } from './punctuation'
import { repeated } from './repeated'
import { reverted } from './reverted'
import type { Rule } from './rule'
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
