import type { Review } from '@shared/model/review'
import type { DraftNote, NotesDocument, Omission, DraftSection } from '@shared/notes/document/document'
import type { Selection } from './notes-store'

export type NoteRow = { readonly type: 'note'; readonly key: string; readonly note: DraftNote } & (
  | { readonly section: DraftSection; readonly omission?: undefined }
  | { readonly section?: undefined; readonly omission: Omission }
)

export type OutlineRow =
  | { readonly type: 'header'; readonly key: 'header' }
  | { readonly type: 'section'; readonly key: string; readonly section: DraftSection }
  | { readonly type: 'absent'; readonly key: 'absent'; readonly total: number }
  | NoteRow

/** The outline, top to bottom. What has no note of its own comes last, one click from view. */
export function outlineRowsOf({ sections, omissions }: NotesDocument, showsAbsent: boolean): OutlineRow[] {
  const rows: OutlineRow[] = [{ type: 'header', key: 'header' }]
  for (const section of sections) {
    rows.push({ type: 'section', key: `section ${section.key}`, section })
    for (const note of section.notes) rows.push({ type: 'note', key: note.id, note, section })
  }
  if (omissions.length > 0) rows.push({ type: 'absent', key: 'absent', total: omissions.length })
  for (const omission of showsAbsent ? omissions : []) {
    rows.push({ type: 'note', key: omission.note.id, note: omission.note, omission })
  }
  return rows
}

export function selectionOfNote({ origin, id }: DraftNote): Selection {
  return origin?.entry ?? id
}

export function selectionOf(row: OutlineRow | undefined): Selection {
  return row?.type === 'note' ? selectionOfNote(row.note) : (row?.key ?? null)
}

/** The key of the selected row. */
export function selectedKeyOf({ catalog, clustering }: Review, selected: Selection): string | null {
  if (selected === null || typeof selected === 'string') return selected
  // For one render after the files change, the entry may still be the last catalog's.
  return catalog.entries[selected.index] === selected ? clustering.changeOf(selected).id : null
}
