import type { Entry } from '@shared/model/catalog'
import { anchorOf, findEntry } from '@shared/triage/anchors'
import { type ReactElement, useLayoutEffect, useRef } from 'react'
import { WordDiff } from '../../base/controls/WordDiff'
import { useWorkspace } from '../../state/workspace/workspace-store'
import './editing.css'
import { TextArea } from './fields'
import type { EditedText } from './use-editing'

export interface NoteEditorProps extends EditedText {
  readonly label: string
  /** The note in the files that the text is about, as it was when the editor opened. */
  readonly entry: Entry | undefined
  /** Opens with the text selected, ready to be typed over. */
  readonly selectsAll?: boolean
  readonly onClose: (isChanged: boolean) => void
}

/** An editor that opens in place on one note, takes the keyboard, and closes when it gives the keyboard up. */
export function NoteEditor({ label, entry, selectsAll, ...editing }: NoteEditorProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    const element = field.current!
    element.focus()
    element.setSelectionRange(selectsAll ? 0 : element.value.length, element.value.length)
  }, [selectsAll])
  return (
    <div>
      <TextArea ref={field} className="text-editor" aria-label={label} {...editing} />
      <p className="muted small">Enter: done · Shift+Enter: new line · Esc: discard</p>
      <div aria-live="polite">{entry && <SourceChange entry={entry} />}</div>
    </div>
  )
}

/** Says what has become of the note since the editor opened, if anything has. */
function SourceChange({ entry }: { readonly entry: Entry }): ReactElement | null {
  const catalog = useWorkspace((state) => state.review?.catalog)
  if (!catalog || catalog.entries[entry.index] === entry) return null
  const now = findEntry(catalog, anchorOf(entry))
  if (now?.text === entry.text) return null
  return (
    <p className="banner warning small source-change">
      {now ? (
        <>
          The file now says: <WordDiff before={entry.text} after={now.text} side="after" />
        </>
      ) : (
        'This note has left the files. What you type is kept as unmatched triage, and applies if the note returns.'
      )}
    </p>
  )
}
