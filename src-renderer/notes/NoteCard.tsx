import { refLabel } from '@shared/model/credits'
import { versionLabel } from '@shared/model/version'
import type { Note } from '@shared/notes/document'
import type { Finding } from '@shared/notes/lint/lint'
import { sourceOf } from '@shared/notes/note-of'
import { TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand } from '../commands/commands'
import { Button } from '../controls/Button'
import { Markdown } from '../controls/Markdown'
import { WebLink } from '../controls/WebLink'
import { WordDiff } from '../controls/WordDiff'
import { FixButton } from './FixButton'
import { reviseNote, rewordingLabel, rewordingOf } from './note-actions'
import { NoteButtons } from './NoteButtons'
import { NoteBadges, NoteStatus } from './NoteLine'
import { useNotes } from './notes-store'
import type { NoteRow } from './rows'
import { TypedField } from './TypedField'

interface NoteCardProps {
  readonly draft: string
  readonly row: NoteRow
  readonly findings: readonly Finding[]
  readonly editing: boolean
  readonly onFinish: () => void
}

/** The selected note, with all that can be done to it. */
export function NoteCard({ draft, row, findings, editing, onFinish }: NoteCardProps): ReactElement {
  const { note } = row
  const { origin } = note
  const reworded = origin !== null && origin.decision.wording !== null
  return (
    <div className="outline-card">
      <NoteStatus note={note} />
      <div className="stack grow">
        {editing ? (
          <>
            <TypedField
              aria-label="Wording"
              autoFocus
              onFocus={({ currentTarget: field }) =>
                field.setSelectionRange(origin ? field.value.length : 0, field.value.length)
              }
              value={sourceOf(note)}
              step={rewordingLabel(note)}
              editsFor={(markdown) => rewordingOf(draft, note, markdown)}
              onFinish={() => {
                useNotes.setState({ editing: false })
                onFinish()
              }}
            />
            <p className="muted small">Enter saves, Shift+Enter starts a line, Esc cancels.</p>
          </>
        ) : (
          <div onDoubleClick={() => runCommand('reword')}>
            <Markdown source={note.markdown} />
          </div>
        )}
        {origin && (reworded || editing) && (
          <div className="outline-original small">
            <span className="grow">
              <span className="section-title">Original </span>
              <WordDiff before={origin.entry.markdown} after={sourceOf(note)} side="before" />
            </span>
            {reworded && (
              <Button onClick={() => reviseNote('Reset the wording of', draft, note, { wording: null })}>
                Reset
              </Button>
            )}
          </div>
        )}
        {origin?.decision.comment && <p className="banner small">{origin.decision.comment}</p>}
        <p className="row wrap muted small">
          <Provenance note={note} />
          <NoteBadges note={note} reason={row.omission?.reason} />
        </p>
        {findings.map((finding) => (
          <p key={finding.rule.id} className="row small">
            <TriangleAlert className="warning" />
            <span className="grow">{finding.message}</span>
            <FixButton draft={draft} finding={finding} />
          </p>
        ))}
        <NoteButtons draft={draft} row={row} />
      </div>
    </div>
  )
}

function Provenance({ note: { origin, refs, groups } }: { readonly note: Note }): ReactElement {
  if (!origin) return <span>Added by hand, to this draft only</span>
  return (
    <>
      <span>{versionLabel(origin.entry.release.version)}</span>
      {refs.map((ref) => (
        <WebLink key={ref.id} url={ref.url}>
          {refLabel(ref)}
        </WebLink>
      ))}
      {groups.length > 0 && <span>{groups.join(', ')}</span>}
    </>
  )
}
