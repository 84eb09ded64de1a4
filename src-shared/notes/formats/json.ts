import { refLabel } from '../../model/credits'
import type { DraftNote, DraftSection, NotesDocument } from '../document/document'
import { jsonFile } from './controls'
import type { Writer } from './format'
import { remarkOn } from './phrases'

function noteData(note: DraftNote, document: NotesDocument): object {
  const { id, origin, markdown, text, kind, actionRequired, highlight, groups, packages, shippedIn } = note
  const { links, credits } = document.draft
  return {
    id,
    markdown,
    text,
    kind,
    actionRequired,
    highlight,
    version: origin?.entry.release.version ?? null,
    packages,
    groups,
    shippedIn,
    remark: remarkOn(note, document) || null,
    refs: links ? note.refs.map(refData) : [],
    authors: credits ? note.authors : [],
  }
}

function refData(ref: DraftNote['refs'][number]): object {
  return { type: ref.type, id: ref.id, label: refLabel(ref), url: ref.url }
}

/** What `--format json` prints and templates see. Scripts rely on it: add fields, and never rename or remove one. */
export function documentData(
  document: NotesDocument,
  extend: (note: DraftNote, section?: DraftSection) => object = () => ({}),
): object {
  const { draft, title, date, spans, sections, omissions, dependencies, contributors, account } = document
  const dataOf = (note: DraftNote, section?: DraftSection): object => ({
    ...noteData(note, document),
    ...extend(note, section),
  })
  return {
    format: 1,
    title,
    date,
    introduction: draft.introduction.trim(),
    warnings: document.caveats,
    releases: spans.map(({ project, version, previous, date, withdrawn }) => ({
      project,
      version,
      previous,
      date,
      withdrawn,
    })),
    sections: sections.map((section) => ({
      key: section.key,
      title: section.title,
      part: section.part?.title ?? null,
      notes: section.notes.map((note) => dataOf(note, section)),
    })),
    // What the user dropped or left out is counted, and its words go no further.
    folded: omissions.flatMap(({ note, absence, reason }) =>
      absence === 'folded' ? { ...dataOf(note), reason } : [],
    ),
    dependencies,
    contributors,
    account,
  }
}

export const write: Writer = (document) => ({ text: jsonFile(documentData(document)) })
