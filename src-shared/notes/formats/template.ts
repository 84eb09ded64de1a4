import { InputError } from '../../base/errors'
import { MARKDOWN_SIGNATURE } from '../../parse/exported'
import type { NotesDocument } from '../document/document'
import type { Output, RunTemplate } from './format'
import { documentData } from './json'
import { creditOf, indent, noteWithCredit } from './markdown-parts'
import { noteUnder } from './under-heading'

export async function write(document: NotesDocument, runTemplate: RunTemplate): Promise<Output> {
  const { template } = document.draft
  if (template.trim() === '')
    throw new InputError('There is no template. Write or load one, or pass --template.')
  const data = documentData(document, (note, section) => ({
    credit: creditOf(note, document),
    item: `- ${indent(noteWithCredit(section ? noteUnder(note, section, document.draft) : note, document))}`,
  }))
  return { text: await runTemplate(template, JSON.stringify({ ...data, signature: MARKDOWN_SIGNATURE })) }
}
