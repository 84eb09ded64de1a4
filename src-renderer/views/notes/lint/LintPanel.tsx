import { distinct, groupBy } from '@shared/base/collections'
import { formatNumber } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { findNote, type NotesDocument } from '@shared/notes/document/document'
import type { Finding } from '@shared/notes/lint/lint'
import { CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { EmptyState } from '../../../base/controls/EmptyState'
import { useShowMore } from '../../../base/controls/ShowMore'
import { navigate } from '../../../state/navigation/navigation'
import { useNotes } from '../draft/notes-store'
import { selectionOfNote } from '../draft/rows'
import { FixButton, previewFixes } from './FixButton'
import { HouseStyle } from './HouseStyle'
import './lint.css'

interface FindingsProps {
  readonly draft: string
  readonly findings: readonly Finding[]
}

interface LintPanelProps {
  readonly review: Review
  readonly document: NotesDocument
  readonly findings: readonly Finding[]
}

export function LintPanel({ review, document, findings }: LintPanelProps): ReactElement {
  const draft = document.draft.id
  return (
    <div className="notes-panel">
      <HouseStyle review={review} document={document} />
      {findings.length === 0 && (
        <EmptyState
          icon={CircleCheck}
          title="No findings"
          advice="Nothing that this draft would publish breaks a rule that is turned on."
        />
      )}
      <div>
        <FixAll draft={draft} findings={findings} label="Fix all that is safe" />
      </div>
      {[...groupBy(findings, ({ rule }) => rule)].map(([rule, own]) => (
        <RuleFindings key={rule.id} document={document} findings={own} title={rule.title} />
      ))}
    </div>
  )
}

function FixAll({ draft, findings, label }: FindingsProps & { readonly label: string }): ReactElement | null {
  const fixable = findings.filter(({ fix }) => fix).length
  if (fixable < 2) return null
  return (
    <Button onClick={() => previewFixes(draft, distinct(findings.map(({ rule }) => rule)))}>
      {label} ({formatNumber(fixable)})…
    </Button>
  )
}

interface RuleFindingsProps {
  readonly document: NotesDocument
  readonly findings: readonly Finding[]
  readonly title: string
}

/** A finding may stand at a note of an earlier release, such as a promise, which only the table can show. */
function showNote(document: NotesDocument, { note }: Finding): void {
  if (note.origin && !findNote(document, note.id)) navigate('changes', { entry: note.origin.entry })
  else useNotes.setState({ tab: 'outline', selected: selectionOfNote(note), editing: false })
}

function RuleFindings({ document, findings, title }: RuleFindingsProps): ReactElement {
  const draft = document.draft.id
  const [shown, showMore] = useShowMore(findings, 5, 50)
  return (
    <section aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        <span className="muted numeric grow">{formatNumber(findings.length)}</span>
        <FixAll draft={draft} findings={findings} label="Fix these" />
      </header>
      <ul className="plain-list">
        {shown.map((finding) => (
          <li key={`${finding.note.id} ${finding.message}`} className="finding row">
            <button
              type="button"
              className="grow"
              title="Show the note"
              onClick={() => showNote(document, finding)}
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
