import type { Piece, Unmatched } from '@shared/coverage/assess/coverage'
import { refLabel } from '@shared/model/credits'
import type { DraftNote } from '@shared/notes/document/document'
import { Command as List } from 'cmdk'
import { type ReactElement, useState } from 'react'
import '../../../base/commands/commands.css'
import { Dialog } from '../../../base/controls/Dialog'
import { hasEveryWord } from '../../../base/controls/typed-words'
import { closeDialog } from '../../../base/dialogs/dialogs'

interface LinkDialogProps {
  readonly piece: Piece
  readonly notes: readonly DraftNote[]
  readonly unmatched: readonly Unmatched[]
  readonly onChoose: (note: DraftNote) => void
}

/** More are found by typing. */
const MAX_SHOWN = 100

/** Chooses the note that announces a piece of work. Those with no work come first. */
export default function LinkDialog({ piece, notes, unmatched, onChoose }: LinkDialogProps): ReactElement {
  const [search, setSearch] = useState('')
  const lacking = new Set(unmatched.map(({ change }) => change))
  const found = notes
    .filter(({ text, refs }) => hasEveryWord([text, ...refs.map(refLabel)].join(' '), search))
    .sort((a, b) => Number(lacking.has(b.id)) - Number(lacking.has(a.id)))
  const choose = (note: DraftNote): void => {
    closeDialog()
    onChoose(note)
  }
  return (
    <Dialog
      title="Link to a note"
      description={`Which note announces “${piece.subject}”?`}
      onClose={closeDialog}
    >
      <List className="palette note-choice stack" label="Notes" shouldFilter={false} loop vimBindings={false}>
        <List.Input autoFocus placeholder="Find a note" value={search} onValueChange={setSearch} />
        <List.List>
          {found.slice(0, MAX_SHOWN).map((note) => (
            <List.Item key={note.id} className="menu-item" value={note.id} onSelect={() => choose(note)}>
              <span className="clamped grow">{note.text}</span>
              {lacking.has(note.id) && <span className="badge warning">No work</span>}
            </List.Item>
          ))}
        </List.List>
        <List.Empty className="muted">No note in this draft has those words.</List.Empty>
      </List>
    </Dialog>
  )
}
