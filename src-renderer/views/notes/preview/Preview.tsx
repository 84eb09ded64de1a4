import type { Review } from '@shared/model/review'
import type { DraftNote, NotesDocument } from '@shared/notes/document/document'
import { FORMATS } from '@shared/notes/formats/formats'
import { MARKDOWN_SIGNATURE } from '@shared/parse/exported'
import { useVirtualizer } from '@tanstack/react-virtual'
import { Copy } from 'lucide-react'
import { memo, type ReactElement, useEffect, useMemo, useRef } from 'react'
import { runCommand } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { Markdown } from '../../../base/controls/Markdown'
import { Segmented } from '../../../base/controls/Segmented'
import { changeDraft } from '../draft/note-actions'
import { useNotes } from '../draft/notes-store'
import { useCalm } from '../draft/use-calm'
import { chunkOf, markdownChunks, sourceChunks } from './chunks'
import { DoubtBanners } from './DoubtBanners'
import { STARTER_TEMPLATE } from './starter-template'
import { useOutput } from './use-output'

interface PreviewProps {
  readonly review: Review
  readonly document: NotesDocument
  /** The note to keep in view. */
  readonly note: DraftNote | null
}

const MODES = { rendered: 'Rendered', source: 'Source' }

export function Preview({ review, document, note }: PreviewProps): ReactElement {
  const { draft } = document
  const { output, problem } = useOutput(document)
  const mode = useNotes((state) => state.preview)
  const markdown = mode === 'rendered' ? output?.markdown : undefined
  const chunks = useMemo(
    () =>
      markdown === undefined
        ? sourceChunks(output?.text ?? '')
        : markdownChunks(markdown.replace(MARKDOWN_SIGNATURE, '')),
    [output, markdown],
  )
  const calmNote = useCalm(note)
  const current = useMemo(() => (calmNote ? chunkOf(chunks, calmNote) : -1), [chunks, calmNote])

  const chooseFormat = (format: string): void => {
    const isTemplate = format === 'template'
    changeDraft(
      draft.id,
      'format',
      isTemplate ? { format, template: draft.template || STARTER_TEMPLATE } : { format },
    )
    if (isTemplate) useNotes.setState({ tab: 'settings' })
  }

  return (
    <>
      <div className="toolbar">
        <select
          aria-label="Format"
          value={draft.format}
          onChange={(event) => chooseFormat(event.target.value)}
        >
          {FORMATS.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        {output?.markdown !== undefined && (
          <Segmented
            label="Preview as"
            value={mode}
            options={MODES}
            onChange={(preview) => useNotes.setState({ preview })}
          />
        )}
        <span className="grow" />
        <Button
          icon={Copy}
          label="Copy the notes"
          keys="$mod+Shift+c"
          onClick={() => runCommand('copyDraft')}
        />
        <Button variant="primary" onClick={() => runCommand('exportDraft')}>
          Export…
        </Button>
      </div>
      <div className="notes-banners">
        {problem && (
          <p className="banner bad" role="alert">
            {problem}
          </p>
        )}
        <DoubtBanners review={review} document={document} />
        {[...document.warnings, ...(output?.warnings ?? [])].map((warning) => (
          <p key={warning} className="banner warning">
            {warning}
          </p>
        ))}
      </div>
      <Chunks
        key={String(markdown === undefined)}
        chunks={chunks}
        rendered={markdown !== undefined}
        current={current}
      />
    </>
  )
}

interface ChunksProps {
  readonly chunks: readonly string[]
  readonly rendered: boolean
  readonly current: number
}

/** A note of two lines. Each is measured once it is drawn. */
const USUAL_HEIGHT = 48

const Chunks = memo(function Chunks({ chunks, rendered, current }: ChunksProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: chunks.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
    overscan: 6,
    paddingStart: 8,
    paddingEnd: 24,
    scrollPaddingStart: USUAL_HEIGHT,
    scrollPaddingEnd: USUAL_HEIGHT,
    useFlushSync: false,
  })
  useEffect(() => void (current >= 0 && virtualizer.scrollToIndex(current)), [virtualizer, current])

  return (
    <div
      ref={scroller}
      className={`notes-preview ${rendered ? 'rendered' : 'source'}`}
      role="region"
      aria-label="Preview"
      tabIndex={0}
    >
      <div className="virtual-rows" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            className={index === current ? 'current' : undefined}
            style={{ top: start }}
          >
            {rendered ? <Markdown source={chunks[index]!} /> : chunks[index]}
          </div>
        ))}
      </div>
    </div>
  )
})
