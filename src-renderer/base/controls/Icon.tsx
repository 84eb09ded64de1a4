import type { LucideIcon, LucideProps } from 'lucide-react'
import { memo, type ReactElement } from 'react'

/** For an icon that is rendered at every key: Lucide's own components build their paths again each time. */
export const Icon = memo(function Icon({
  of: Drawing,
  ...props
}: LucideProps & { readonly of: LucideIcon }): ReactElement {
  return <Drawing {...props} />
})
