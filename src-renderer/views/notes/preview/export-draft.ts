import { doubtsAbout } from '@shared/notes/compose/doubts'
import type { NotesDocument } from '@shared/notes/document/document'
import { isForKrel } from '@shared/notes/document/drafts'
import type { Output } from '@shared/notes/formats/format'
import { fileNameFor, findFormat, writeDocument } from '@shared/notes/formats/formats'
import { isExported } from '@shared/parse/exported'
import { refuseIfUndecided } from '@shared/triage/doubts'
import { editsOf } from '@shared/triage/records'
import { bridge } from '../../../base/bridge/bridge'
import { notify } from '../../../base/notices/notices'
import { commit, endSpell } from '../../../state/triage/triage-actions'
import { currentReview, useWorkspace } from '../../../state/workspace/workspace-store'
import { composeShown } from '../draft/compose-shown'

/** A template runs outside the page, which therefore cannot be frozen by it. */
export function outputOf(document: NotesDocument): Promise<Output> {
  return writeDocument(document, (template, json) => bridge.request('template:run', template, json))
}

/** The preview may lag a moment behind, so what leaves the window is composed afresh. A conflict may stop it. */
function currentDocument(id: string): NotesDocument {
  endSpell()
  const review = currentReview()
  const document = composeShown(review, id)
  refuseIfUndecided(doubtsAbout(review, document).deciding)
  return document
}

export async function copyDraft(id: string): Promise<void> {
  const document = currentDocument(id)
  const format = findFormat(document.draft.format)
  await bridge.request('clipboard:write', (await outputOf(document)).text)
  announce(`Copied as ${format.label}`, document)
}

export async function exportDraft(id: string): Promise<void> {
  const document = currentDocument(id)
  const format = findFormat(document.draft.format)
  const { text, files, warnings = [] } = await outputOf(document)
  if (files?.length === 0) return void notify(warnings.join(' '), { tone: 'warning' })
  const path = await (files
    ? bridge.request('export:folder', files)
    : bridge.request('export:file', { name: fileNameFor(document, format), text }))
  if (path === null) return
  if (format.ifUnsigned && !isExported(text)) exclude(path)
  announce(`Exported to ${path}`, document)
}

/** krel's formats have no place for a warning, and the preview that shows it may be behind another tab. */
function announce(done: string, { draft, warnings }: NotesDocument): void {
  if (!isForKrel(draft) || warnings.length === 0) notify(done)
  else notify(`${done}. The notes themselves do not say this: ${warnings.join(' ')}`, { tone: 'warning' })
}

/** Unsigned notes in the opened folder would be read as a changelog. One that they replaced stays in the workspace. */
function exclude(location: string): void {
  const folder = useWorkspace.getState().folder?.path ?? ''
  const [root, saved] = [`${folder.replaceAll('\\', '/')}/`, location.replaceAll('\\', '/')]
  if (!saved.startsWith(root)) return
  const path = saved.slice(root.length)
  const wasChangelog = currentReview().catalog.files.some(
    (file) => file.path === path && (file.project !== null || file.setAside),
  )
  if (!wasChangelog) commit(`Exclude the export ${path}`, editsOf('file', { path }, { included: false }))
}
