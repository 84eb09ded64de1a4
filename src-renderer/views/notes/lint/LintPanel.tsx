import { groupBy } from '@shared/base/collections'
import { formatNumber } from '@shared/base/count'
import type { Finding } from '@shared/notes/lint/lint'
import { RULES } from '@shared/notes/lint/rules'
import type { Rule } from '@shared/notes/lint/rules/rule'
import { editsOf } from '@shared/triage/records'
import { CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { EmptyState } from '../../../base/controls/EmptyState'
import { useShowMore } from '../../../base/controls/ShowMore'
import { commit } from '../../../state/triage/triage-actions'
import { useNotes } from '../draft/notes-store'
import { selectionOfNote } from '../draft/rows'
import { FixButton, previewFixes } from './FixButton'

interface FindingsProps {
  readonly draft: string
  readonly findings: readonly Finding[]
}

function turn(rule: Rule, enabled: boolean): void {
  commit(
    `Turn ${enabled ? 'on' : 'off'} the rule “${rule.title}”`,
    editsOf('rule', { rule: rule.id }, { enabled }),
  )
}

export function LintPanel({
  draft,
  findings,
  rules,
}: FindingsProps & { readonly rules: readonly Rule[] }): ReactElement {
  return (
    <div className="notes-panel">
      <fieldset className="row wrap">
        <legend className="section-title">Style rules for this workspace</legend>
        {RULES.filter((rule) => rule.style).map((rule) => (
          <label key={rule.id} className="row">
            <input
              type="checkbox"
              checked={rules.includes(rule)}
              onChange={(event) => turn(rule, event.target.checked)}
            />
            {rule.title}
          </label>
        ))}
      </fieldset>
      {findings.length === 0 && (
        <EmptyState
          icon={CircleCheck}
          title="No findings"
          advice="Nothing that this draft would publish breaks a rule."
        />
      )}
      <div>
        <FixAll draft={draft} findings={findings} label="Fix all that is safe" />
      </div>
      {[...groupBy(findings, ({ rule }) => rule)].map(([rule, own]) => (
        <RuleFindings key={rule.id} draft={draft} findings={own} title={rule.title} />
      ))}
    </div>
  )
}

function FixAll({ draft, findings, label }: FindingsProps & { readonly label: string }): ReactElement | null {
  const fixable = findings.filter(({ fix }) => fix).length
  if (fixable < 2) return null
  return (
    <Button onClick={() => previewFixes(draft, findings)}>
      {label} ({formatNumber(fixable)})…
    </Button>
  )
}

function RuleFindings({ draft, findings, title }: FindingsProps & { readonly title: string }): ReactElement {
  const [shown, showMore] = useShowMore(findings, 5, 50)
  return (
    <section aria-label={title}>
      <header className="row">
        <h3>{title}</h3>
        <span className="muted numeric grow">{formatNumber(findings.length)}</span>
        <FixAll draft={draft} findings={findings} label="Fix these" />
      </header>
      <ul className="plain-list">
        {shown.map((finding) => (
          <li key={finding.note.id} className="finding row">
            <button
              type="button"
              className="grow"
              title="Show in the outline"
              onClick={() =>
                useNotes.setState({ tab: 'outline', selected: selectionOfNote(finding.note), editing: false })
              }
            >
              <span className="clamped">{finding.note.text}</span>
              <span className="muted small">{finding.message}</span>
            </button>
            <FixButton draft={draft} finding={finding} />
          </li>
        ))}
      </ul>
      {showMore}
    </section>
  )
}
