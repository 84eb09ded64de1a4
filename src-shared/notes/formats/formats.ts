import { InputError } from '../../base/errors'
import type { NotesDocument } from '../document/document'
import type { Format, Output, RunTemplate } from './format'

export const FORMATS: readonly Format[] = [
  { id: 'markdown', label: 'Markdown', extension: 'md', load: () => import('./markdown') },
  { id: 'kubernetes', label: 'Kubernetes changelog', extension: 'md', load: () => import('./kubernetes') },
  {
    id: 'keep-a-changelog',
    label: 'Keep a Changelog',
    extension: 'md',
    load: () => import('./keep-a-changelog'),
  },
  { id: 'html', label: 'HTML page', extension: 'html', load: () => import('./html') },
  { id: 'text', label: 'Plain text', extension: 'txt', load: () => import('./text') },
  { id: 'csv', label: 'CSV', extension: 'csv', load: () => import('./csv') },
  { id: 'json', label: 'JSON', extension: 'json', load: () => import('./json') },
  {
    id: 'krel-json',
    label: 'krel JSON',
    extension: 'json',
    ifUnsigned: 'Save it over the draft that it came from, or outside the folder.',
    load: () => import('./krel-json'),
  },
  { id: 'krel-maps', label: 'krel maps', extension: 'yaml', load: () => import('./krel-maps') },
  {
    id: 'template',
    label: 'Liquid template',
    extension: 'md',
    ifUnsigned: 'End the template with {{ signature }}.',
    load: () => import('./template'),
  },
]

export function findFormat(id: string): Format {
  const format = FORMATS.find((each) => each.id === id.toLowerCase())
  if (format) return format
  throw new InputError(
    `There is no format "${id}". Choose from: ${FORMATS.map((each) => each.id).join(', ')}.`,
  )
}

/** Writes the document in its draft's format. */
export async function writeDocument(document: NotesDocument, runTemplate: RunTemplate): Promise<Output> {
  const { write } = await findFormat(document.draft.format).load()
  return write(document, runTemplate)
}

/** What no file name should hold: the `@`, `/` and space of `@acme/cli 2.0`. */
const NOT_IN_NAMES = /[^\p{L}\p{N}.]+/u
/** Well within every file system's limit, in any script. */
const NAME_LENGTH = 60

/** `acme-cli-2.0-notes.md`. */
export function fileNameFor({ draft }: NotesDocument, format: Format): string {
  const words = draft.name.toLowerCase().slice(0, NAME_LENGTH).split(NOT_IN_NAMES).filter(Boolean)
  return `${[...words.filter((word) => word !== 'notes'), 'notes'].join('-')}.${format.extension}`
}
