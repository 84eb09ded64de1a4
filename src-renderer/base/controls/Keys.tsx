import type { ReactElement } from 'react'
import { keyNames } from './key-names'

interface KeysProps {
  readonly keys: string
  /** Keeps them out of the name of the button or menu item that they stand in. */
  readonly decorative?: boolean
}

export function Keys({ keys, decorative }: KeysProps): ReactElement {
  return (
    <span className="keys" aria-hidden={decorative}>
      {keyNames(keys).map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  )
}
