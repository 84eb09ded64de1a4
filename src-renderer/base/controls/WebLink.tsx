import { isWebAddress } from '@shared/markup/web-address'
import type { MouseEvent, ReactElement, ReactNode } from 'react'
import { bridge } from '../bridge/bridge'

/** Sends a click on a link, or on anything inside one, to the system's browser. */
export function openClickedLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a')
  if (!link) return
  event.preventDefault()
  void bridge.request('link:open', link.href)
}

/** A link where the address is a web address, and plain text where it is not. */
export function WebLink({
  url,
  children,
}: {
  readonly url: string | null
  readonly children: ReactNode
}): ReactElement {
  if (url === null || !isWebAddress(url)) return <span>{children}</span>
  return (
    <a href={url} title={url} onClick={openClickedLink}>
      {children}
    </a>
  )
}
