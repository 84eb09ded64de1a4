import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { Button } from './Button'
import { focusList } from './focus-list'

interface DialogProps {
  readonly title: string
  readonly description: string
  readonly wide?: boolean
  readonly onClose: () => void
  /** The buttons at its foot. */
  readonly actions?: ReactNode
  readonly children?: ReactNode
}

/** A diff or a list may put many stops of Tab before the foot, so `$mod+Enter` presses the primary button there. */
function confirmByKey(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return
  event.preventDefault()
  event.stopPropagation()
  event.currentTarget.querySelector<HTMLElement>('footer .primary')?.click()
}

/** A modal dialog, open for as long as it is rendered. Focus goes back to where it was. */
export function Dialog({ title, description, wide, onClose, actions, children }: DialogProps): ReactElement {
  const [opener] = useState(document.activeElement)
  const body = useRef<HTMLDivElement>(null)
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop" />
        <Radix.Content
          className={wide ? 'dialog wide' : 'dialog'}
          onEscapeKeyDown={(event) => {
            // In a field that marks itself so, Escape discards the typing and leaves the dialog open.
            if (document.activeElement?.matches('[data-takes-escape]')) event.preventDefault()
          }}
          onKeyDown={confirmByKey}
          onOpenAutoFocus={(event) => {
            event.preventDefault()
            body.current?.focus({ focusVisible: false })
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault()
            // A command run from the dialog may have put the focus somewhere on purpose.
            if (document.activeElement !== document.body) return
            if (opener instanceof HTMLElement) opener.focus()
            // What opened it may be gone, or disabled by what it did.
            if (document.activeElement === document.body) focusList()
          }}
        >
          <header className="row">
            <div className="grow">
              <Radix.Title>{title}</Radix.Title>
              <Radix.Description className="muted">{description}</Radix.Description>
            </div>
            <Button variant="quiet" icon={X} label="Close" onClick={onClose} />
          </header>
          <div ref={body} className="dialog-body stack" tabIndex={0}>
            {children}
          </div>
          {actions && <footer className="row wrap">{actions}</footer>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
