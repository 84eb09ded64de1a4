import type { NotesDocument } from '@shared/notes/document'
import { editDraft } from '@shared/notes/drafts'
import { titleFor } from '@shared/notes/title'
import type { ReactElement } from 'react'
import { TypedField } from './TypedField'

/** The draft's title and introduction. */
export function OutlineHeader({
  document,
  onFinish,
}: {
  readonly document: NotesDocument
  readonly onFinish: () => void
}): ReactElement {
  const { draft, spans } = document
  return (
    <div className="outline-header stack">
      <TypedField
        className="outline-title"
        aria-label="Title"
        placeholder={titleFor(draft.scope, spans)}
        value={draft.title}
        step="Change a draft’s title"
        editsFor={(title) => editDraft(draft.id, { title })}
        onFinish={onFinish}
      />
      <TypedField
        aria-label="Introduction"
        placeholder="Add an introduction, in Markdown"
        multiline
        value={draft.introduction}
        step="Change a draft’s introduction"
        editsFor={(introduction) => editDraft(draft.id, { introduction })}
        onFinish={onFinish}
      />
    </div>
  )
}
