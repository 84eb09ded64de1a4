import { type Kind, KIND_LABELS, KINDS } from '@shared/model/kind'
import { ArrowDown, ArrowUp, EyeOff, Pin, Siren, Trash2 } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { runCommand } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { placeNote, removeNote } from '../draft/note-actions'
import type { NoteRow } from '../draft/rows'

interface NoteButtonsProps {
  readonly draft: string
  readonly row: NoteRow
}

/** The outline's commands for the selected note, for those who would rather click. */
export function NoteButtons({ draft, row: { note, omission } }: NoteButtonsProps): ReactElement {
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
