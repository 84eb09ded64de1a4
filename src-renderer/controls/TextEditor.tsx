import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react'
import { focusList } from '../shell/focus-list'

interface TextEditorProps {
  readonly label: string
  readonly initial: string
  /** Called once, and only if the text was changed. */
  readonly onSave: (text: string) => void
  readonly onClose: () => void
}

/** Edits text in place. Only Escape throws typing away: leaving it in any other way saves. */
export function TextEditor({ label, initial, onSave, onClose }: TextEditorProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null)
  const typed = useRef<string | null>(null)
  const save = useRef(() => {})
  useLayoutEffect(() => {
    save.current = () => {
      const text = typed.current
      typed.current = null
      if (text !== null && text !== initial) onSave(text)
    }
  })
  useEffect(() => {
    const element = field.current!
    element.focus()
    element.setSelectionRange(element.value.length, element.value.length)
    return () => save.current()
  }, [])
  return (
    <div>
      <textarea
        ref={field}
        className="text-editor"
        aria-label={label}
        defaultValue={initial}
        onChange={(event) => (typed.current = event.target.value)}
        onBlur={() => {
          save.current()
          // Going to another app, to copy something, leaves the editor open.
          if (document.activeElement !== field.current) onClose()
        }}
        onKeyDown={(event) => {
          const done = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey)
          if (!done || event.nativeEvent.isComposing) return
          if (event.key === 'Escape') typed.current = null
          event.preventDefault()
          focusList()
        }}
      />
      <p className="muted small">Enter saves · Shift+Enter breaks the line · Esc cancels</p>
    </div>
  )
}
