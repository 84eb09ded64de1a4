import type { NotesDocument } from '@shared/notes/document/document'
import { editDraft } from '@shared/notes/document/drafts'
import { titleFor } from '@shared/notes/document/title'
import type { ReactElement } from 'react'
import { TextArea } from '../../../parts/editing/fields'

/** The draft's title and introduction. */
export function OutlineHeader({ document }: { readonly document: NotesDocument }): ReactElement {
  const { draft, spans } = document
  return (
    <div className="outline-header stack">
      <TextArea
        className="outline-title"
        aria-label="Title"
        placeholder={titleFor(draft.scope, spans)}
        value={draft.title}
        step="Change a draft’s title"
        editsFor={(title) => editDraft(draft.id, { title })}
      />
      <TextArea
        aria-label="Introduction"
        placeholder="Add an introduction, in Markdown"
        multiline
        value={draft.introduction}
        step="Change a draft’s introduction"
        editsFor={(introduction) => editDraft(draft.id, { introduction })}
      />
    </div>
  )
}
