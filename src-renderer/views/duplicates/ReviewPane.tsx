import type { Entry } from '@shared/model/catalog'
import { Pencil } from 'lucide-react'
import { type ReactElement, type ReactNode } from 'react'
import { useCommands } from '../../base/commands/commands'
import { NoteEditor, type NoteEditorProps } from '../../parts/editing/NoteEditor'
import { navigate } from '../../state/navigation/navigation'
import { CommandButton } from './CommandButton'
import { Confidence } from './Confidence'
import { useDuplicates } from './duplicates-store'

interface ReviewPaneProps {
  readonly label: string
  readonly score: number
  readonly reason: string
  /** The entry that the table opens at. */
  readonly entry: Entry
  /** The buttons for its verdicts. */
  readonly verdicts: ReactNode
  readonly rewording: Omit<NoteEditorProps, 'entry' | 'onClose'> & { readonly onReworded?: () => void }
  readonly children: ReactNode
}

/** What a suggestion and an automatic merge have in common: verdicts, the reason, and a place to write. */
export function ReviewPane({
  label,
  score,
  reason,
  entry,
  verdicts,
  rewording: { onReworded, ...rewording },
  children,
}: ReviewPaneProps): ReactElement {
  const editing = useDuplicates((state) => state.editing)
  const close = (isChanged: boolean): void => {
    if (isChanged) onReworded?.()
    useDuplicates.setState({ editing: false })
  }
  useCommands('Duplicates', [
    {
      id: 'write',
      label: `${rewording.label}…`,
      keys: 'r',
      run: () => useDuplicates.setState({ editing: true }),
    },
    { id: 'showInTable', label: 'Show in the table', keys: 'o', run: () => navigate('changes', { entry }) },
  ])
  return (
    <section className="inbox-review" aria-label={label}>
      <div className="toolbar">
        {verdicts}
        <CommandButton command="skip" keys="s">
          Skip
        </CommandButton>
        <span className="grow" />
        <CommandButton command="write" variant="quiet" icon={Pencil} keys="r">
          {rewording.label}
        </CommandButton>
      </div>
      <div className="inbox-members stack" tabIndex={0}>
        <p className="inbox-reason">
          <Confidence score={score} /> {reason}
        </p>
        {editing && <NoteEditor {...rewording} entry={entry} onClose={close} />}
        {children}
      </div>
    </section>
  )
}
