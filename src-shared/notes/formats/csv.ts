// The browser build brings its own Buffer, and so runs in the window and on Node alike.
import { type Input, type Options, stringify } from 'csv-stringify/browser/esm/sync'
import { refLabel } from '../../model/credits'
import type { DraftNote } from '../document/document'
import { withoutControls } from './controls'
import type { Writer } from './format'

const BYTE_ORDER_MARK = '\uFEFF'
/** What some locales split cells at. Unquoted, the `=1` of `a;=1` would be a cell, and a formula. */
const SEPARATOR = /[;\t\r\n]/

const COLUMNS = [
  'section',
  'kind',
  'action_required',
  'text',
  'packages',
  'version',
  'shipped_in',
  'groups',
  'authors',
  'references',
  'links',
] as const

export const write: Writer = ({ sections, omissions, unannounced, caveats, draft }) => {
  const rowOf = (section: string, note: DraftNote): Record<(typeof COLUMNS)[number], string> => ({
    section,
    kind: note.kind,
    action_required: note.actionRequired ? 'yes' : 'no',
    text: note.text,
    packages: note.packages.join(', '),
    version: note.origin?.entry.release.version ?? '',
    shipped_in: note.shippedIn ?? '',
    groups: note.groups.join(', '),
    authors: draft.credits ? note.authors.map(({ name }) => name).join(', ') : '',
    references: draft.links ? note.refs.map(refLabel).join(', ') : '',
    links: draft.links ? note.refs.flatMap(({ url }) => url ?? []).join(' ') : '',
  })
  const uncredited = new Set(unannounced.map(({ id }) => id))
  const folded = omissions.filter(
    ({ note, absence }) => absence === 'folded' && note.refs.some(({ id }) => uncredited.has(id)),
  )
  const rows = [
    ...caveats.map((text) => ({ section: 'Warning', text })),
    ...sections.flatMap(({ title, notes }) => notes.map((note) => rowOf(title, note))),
    ...folded.map(({ note }) => rowOf('Folded', note)),
  ]
  return { text: csvText(rows, { columns: COLUMNS, header: true }) }
}

/** A file that spreadsheets open rightly, in which no cell runs as a formula. */
export function csvText(rows: Input, layout: Pick<Options, 'columns' | 'header'> = {}): string {
  const text = stringify(rows, {
    ...layout,
    cast: { string: withoutControls },
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: SEPARATOR,
  })
  // Without the byte order mark, Excel reads UTF-8 as a legacy code page.
  return BYTE_ORDER_MARK + text
}
