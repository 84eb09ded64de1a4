import type { Edit, Triage } from '@shared/model/triage'
import { type ChangeEvent, type FocusEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { focusList } from '../../base/controls/focus-list'
import { useLatest } from '../../base/controls/use-latest'
import { endSpell, storeTyped } from '../../state/triage/triage-actions'
import { useTriage } from '../../state/triage/triage-store'
import { useTypingStore } from './typing-store'

type Field = HTMLInputElement | HTMLTextAreaElement

/** A text that is triage, and how it is stored. */
export interface EditedText {
  readonly value: string
  /** Names the step in the history. */
  readonly step: string
  readonly editsFor: (text: string) => readonly Edit[]
}

export interface Editing extends EditedText {
  /** Enter makes a new line, and does not finish. */
  readonly multiline?: boolean
  /** Called when the field gives up the keyboard, in whatever way. */
  readonly onClose?: (isChanged: boolean) => void
}

interface FieldProps {
  readonly value: string
  readonly 'data-takes-escape': true
  readonly onFocus: (event: FocusEvent<Field>) => void
  readonly onChange: (event: ChangeEvent<Field>) => void
  readonly onBlur: (event: FocusEvent<Field>) => void
  readonly onKeyDown: (event: KeyboardEvent<Field>) => void
}

/** How things stood when a field took the keyboard. */
interface Entered {
  readonly field: Field
  readonly text: string
  readonly triage: Triage
}

/**
 * The one behaviour of every field whose text is triage. Each key is stored, so nothing is left to do when
 * the field, the window or the process goes. Leaving the field shows the text in the views; only Escape discards it.
 */
export function useEditing({ value, step, editsFor, multiline, onClose }: Editing): FieldProps {
  const [typed, setTyped] = useState<string | null>(null)
  const entered = useRef<Entered | null>(null)

  const enter = (field: Field): Entered => {
    useTypingStore.setState(true, true)
    return (entered.current ??= { field, text: value, triage: useTriage.getState().triage })
  }
  const type = (field: Field, text: string): void => {
    const start = enter(field)
    // An export ends the spell but not the editing. After that, going back to the first text is an edit too.
    const isUnchanged = text === start.text && useTriage.getState().triage === start.triage
    setTyped(text)
    storeTyped(step, isUnchanged ? [] : editsFor(text))
  }
  const leave = (): void => {
    if (!entered.current) return
    entered.current = null
    const { spell, history } = useTriage.getState()
    endSpell()
    setTyped(null)
    useTypingStore.setState(false, true)
    onClose?.(spell !== null && spell.history !== history)
  }

  // A field can go without losing the focus first, when the view or the folder changes.
  const latestLeave = useLatest(leave)
  useEffect(
    () => () => {
      if (!entered.current?.field.isConnected) latestLeave.current()
    },
    [latestLeave],
  )

  return {
    value: typed ?? value,
    'data-takes-escape': true,
    onFocus: ({ currentTarget }) => enter(currentTarget),
    onChange: ({ currentTarget }) => type(currentTarget, currentTarget.value),
    // Going to another app, to copy something, leaves the field as it is.
    onBlur: ({ currentTarget }) => void (document.activeElement === currentTarget || leave()),
    onKeyDown: (event) => {
      const modified = event.ctrlKey || event.metaKey
      const finishes = event.key === 'Enter' && !event.shiftKey && (modified || !multiline)
      if (event.nativeEvent.isComposing || (!finishes && event.key !== 'Escape')) return
      event.preventDefault()
      if (!finishes && typed !== null) type(event.currentTarget, enter(event.currentTarget).text)
      const dialog = event.currentTarget.closest<HTMLElement>('.dialog-body')
      if (dialog) dialog.focus()
      else focusList()
    },
  }
}
