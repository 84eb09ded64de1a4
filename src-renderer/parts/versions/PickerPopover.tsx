import { Popover } from 'radix-ui'
import { type ReactElement, type ReactNode, type RefObject, useEffect, useRef } from 'react'
import './version-picker.css'

/** Drawing more makes a list slow to open, and typing finds the rest sooner than scrolling. */
export const MOST_LISTED = 500

/** Holds a picker's list, under the trigger of its `Popover.Root`. */
export function PickerPopover({
  label,
  children,
}: {
  readonly label: string
  readonly children: ReactNode
}): ReactElement {
  return (
    <Popover.Portal>
      <Popover.Content
        className="popover"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        aria-label={label}
      >
        {children}
      </Popover.Content>
    </Popover.Portal>
  )
}

/** The ref for a list that opens with its chosen item in view. */
export function useScrollToChosen(): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null)
  useEffect(() => {
    // The popover has no size until it is placed, a frame after it mounts.
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'center' }),
    )
    return () => cancelAnimationFrame(frame)
  }, [])
  return list
}
