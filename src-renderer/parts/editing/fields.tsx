import type { ComponentProps, ReactElement } from 'react'
import { type Editing, useEditing } from './use-editing'

type Props<Tag extends 'input' | 'textarea'> = Editing &
  Omit<ComponentProps<Tag>, keyof Editing | 'onFocus' | 'onChange' | 'onBlur' | 'onKeyDown'>

/** A field for a text that is triage. It wraps, and grows with the text. */
export function TextArea({
  value,
  step,
  editsFor,
  multiline,
  onClose,
  ...rest
}: Props<'textarea'>): ReactElement {
  return <textarea rows={1} {...rest} {...useEditing({ value, step, editsFor, multiline, onClose })} />
}

/** The same on one line, for a field that needs a type or a list of suggestions, or has no room to grow. */
export function TextInput({ value, step, editsFor, onClose, ...rest }: Props<'input'>): ReactElement {
  return <input {...rest} {...useEditing({ value, step, editsFor, onClose })} />
}
