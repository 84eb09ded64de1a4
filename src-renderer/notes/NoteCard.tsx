import { refLabel } from '@shared/model/credits'
import { type Kind, KIND_LABELS, KINDS } from '@shared/model/kind'
import { versionLabel } from '@shared/model/version'
import type { Note } from '@shared/notes/document'
import type { Finding } from '@shared/notes/lint/lint'
import { sourceOf } from '@shared/notes/note-of'
import { ArrowDown, ArrowUp, EyeOff, Pin, Siren, Trash2, TriangleAlert } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { runCommand } from '../commands/commands'
import { Button } from '../controls/Button'
import { Markdown } from '../controls/Markdown'
import { WebLink } from '../controls/WebLink'
import { WordDiff } from '../controls/WordDiff'
import { FixButton } from './FixButton'
import { placeNote, removeNote, reviseNote, rewordingLabel, rewordingOf } from './note-actions'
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
        <Actions draft={draft} row={row} />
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

function Actions({ draft, row: { note, omission } }: Pick<NoteCardProps, 'draft' | 'row'>): ReactElement {
  const status = note.origin?.decision.status
  const run = (id: string, keys: string): ComponentProps<typeof Button> => ({
    keys,
    onClick: () => runCommand(id),
  })
  const setKind = (kind: Kind): void => runCommand(`kind:${kind}`)
  const canShow = note.alwaysShown || omission?.absence === 'folded' || omission?.absence === 'hidden'
  return (
    <div className="row wrap outline-actions">
      {status && (
        <>
          <Button aria-pressed={status === 'keep'} {...run('keep', 'y')}>
            Keep
          </Button>
          <Button aria-pressed={status === 'drop'} {...run(status === 'drop' ? 'unreview' : 'drop', 'd')}>
            Drop
          </Button>
        </>
      )}
      <Button {...run('reword', 'r')}>Reword</Button>
      <select aria-label="Kind" value={note.kind} onChange={(event) => setKind(event.target.value as Kind)}>
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {KIND_LABELS[kind]}
          </option>
        ))}
      </select>
      <Button
        icon={Siren}
        label="Action required"
        aria-pressed={note.actionRequired}
        {...run('toggleActionRequired', 'a')}
      />
      <Button
        icon={Pin}
        label="Pin as a highlight"
        aria-pressed={note.highlight}
        {...run('highlight', 'p')}
      />
      <Button
        icon={EyeOff}
        label="Leave out of this draft"
        aria-pressed={omission?.absence === 'leftOut'}
        {...run('leaveOut', 'l')}
      />
      {!omission && <Button icon={ArrowUp} label="Move up" {...run('moveUp', 'Alt+ArrowUp')} />}
      {!omission && <Button icon={ArrowDown} label="Move down" {...run('moveDown', 'Alt+ArrowDown')} />}
      {canShow && (
        <Button
          aria-pressed={note.alwaysShown}
          onClick={() =>
            placeNote(note.alwaysShown ? 'Stop showing' : 'Show', draft, note, {
              alwaysShown: !note.alwaysShown || null,
            })
          }
        >
          Show anyway
        </Button>
      )}
      {!status && <Button icon={Trash2} label="Delete this note" onClick={() => removeNote(draft, note)} />}
    </div>
  )
}
