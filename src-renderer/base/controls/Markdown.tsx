import { renderHtml } from '@shared/markup/html'
import { type ReactElement, useMemo } from 'react'
import { openClickedLink } from './WebLink'

/** Rendering is the one cost that grows with a single note, so a huge one is cut short. */
const LONGEST_RENDERED = 50_000

/** A note, rendered. `renderHtml` escapes all HTML, so what is set here is only Markdown's own elements. */
export function Markdown({ source }: { readonly source: string }): ReactElement {
  const html = useMemo(() => ({ __html: renderHtml(source.slice(0, LONGEST_RENDERED)) }), [source])
  return (
    <>
      <div className="markdown" onClick={openClickedLink} dangerouslySetInnerHTML={html} />
      {source.length > LONGEST_RENDERED && (
        <p className="muted">This note is too long to show whole. It exports whole.</p>
      )}
    </>
  )
}
