import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { Icon } from './Icon'
import { describeKeys } from './key-names'
import { Keys } from './Keys'

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon
  /** Names a button that shows only its icon. */
  readonly label?: string
  readonly variant?: 'primary' | 'quiet'
  /** Shown beside the text, or in the tooltip of an icon. Binding them is up to a command. */
  readonly keys?: string
}

export function Button({
  icon,
  label,
  variant,
  keys,
  children,
  className,
  ...rest
}: ButtonProps): ReactElement {
  const iconOnly = children === undefined
  return (
    <button
      type="button"
      className={['button', variant, iconOnly && 'icon-only', className].filter(Boolean).join(' ')}
      aria-label={label}
      title={label && keys ? `${label} (${describeKeys(keys)})` : label}
      {...rest}
    >
      {icon && <Icon of={icon} />}
      {children}
      {keys && !iconOnly && <Keys keys={keys} decorative />}
    </button>
  )
}
