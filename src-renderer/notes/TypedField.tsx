import type { Edit } from '@shared/model/triage'
import { type ComponentProps, type ReactElement, useEffect, useRef, useState } from 'react'
import { useLatest } from '../controls/use-latest'
import { commit } from '../triage/triage-actions'
import { useTriage } from '../triage/triage-store'
import { useNotes } from './notes-store'

interface TypedFieldProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  readonly value: string
  /** Names the step in the history. */
  readonly step: string
  readonly editsFor: (text: string) => Edit[]
  /** Enter makes a new line, and does not finish. */
  readonly multiline?: boolean
  readonly onFinish?: () => void
}

/** A text that the preview follows as it is typed, and that is stored as one step when the user leaves it. */
export function TypedField({
  value,
  step,
  editsFor,
  multiline,
  onFinish,
  ...rest
}: TypedFieldProps): ReactElement {
  const [text, setText] = useState<string | null>(null)
  const unsaved = useRef<string | null>(null)
  const workspace = useTriage((state) => state.workspace)

  const type = (next: string | null): void => {
    unsaved.current = next
    setText(next)
    useNotes.setState({ typed: next === null ? [] : editsFor(next) })
  }
  const store = (): void => {
    if (unsaved.current === null) return
    if (useTriage.getState().workspace === workspace) commit(step, editsFor(unsaved.current))
    type(null)
  }

  // A field can go without losing the focus first: its row scrolls away, or the view or the window closes.
  const latestStore = useLatest(store)
  useEffect(() => {
    const storeLatest = (): void => latestStore.current()
    window.addEventListener('beforeunload', storeLatest)
    return () => {
      window.removeEventListener('beforeunload', storeLatest)
      storeLatest()
    }
  }, [latestStore])

  return (
    <textarea
      rows={1}
      {...rest}
      value={text ?? value}
      onChange={(event) => type(event.target.value)}
      onBlur={store}
      onKeyDown={(event) => {
        const modified = event.ctrlKey || event.metaKey
        const finishes = event.key === 'Enter' && !event.shiftKey && (modified || !multiline)
        if (event.nativeEvent.isComposing || (!finishes && event.key !== 'Escape')) return
        event.preventDefault()
        if (!finishes) type(null)
        event.currentTarget.blur()
        onFinish?.()
      }}
    />
  )
}

/** Stores what is being typed, for a command that must see it. */
export function finishTyping(): void {
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur()
}
