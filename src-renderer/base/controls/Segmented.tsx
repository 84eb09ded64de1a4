import { ToggleGroup } from 'radix-ui'
import type { ReactElement } from 'react'

interface SegmentedProps<T extends string> {
  readonly label: string
  readonly value: T
  /** Each value with its label. */
  readonly options: Readonly<Record<T, string>>
  readonly onChange: (value: T) => void
}

/** A choice of one among a few. */
export function Segmented<T extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<T>): ReactElement {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(next) => next && onChange(next as T)}
    >
      {Object.entries<string>(options).map(([option, text]) => (
        <ToggleGroup.Item key={option} value={option}>
          {text}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  )
}
