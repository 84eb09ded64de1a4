import { listOf } from '../../base/list-of'
import { describeVersions } from '../../compare/dependencies'
import { inlineText, keepTagWords, LINK } from '../../markup/plain-text'
import { splitCode } from '../../markup/split-code'
import { refLabel } from '../../model/credits'
import { SIGNATURE } from '../../parse/exported'
import { type DraftNote, type DraftSection, isAdvisory, type NotesDocument } from '../document/document'
import { endsInParagraph } from '../document/markdown-text'
import { withoutControls } from './controls'
import type { Writer } from './format'
import { joinNotes } from './markdown-parts'
import { titleInPart } from '../document/sections'
import {
  authorLabel,
  closingSummaryOf,
  dateLineOf,
  remarkOn,
  summaryOf,
  THANKS,
  UNANNOUNCED,
  unsaidCredits,
} from './phrases'
import { splitAtCredit, subsectionsOf } from './under-heading'

const LINKS = new RegExp(`!?${LINK.source}`, 'g')
const FIRST_LINE = /^.+/
const LAST_LINE_END = /\n$/
/** A line's indent and list marker, then any `## `, then its words. */
const LINE = /^(\s*(?:[-*+] |\d+[.)] )?)(?:#{1,6} )?(.*)$/s
/** A line that opens or closes a fence. */
const FENCE = /^\s*(?:```|~~~)[^`]*$/

/** Markdown as plain text that keeps its lines, its examples and where its links lead. */
function plain(markdown: string): string {
  const lines: string[] = []
  let prose = ''
  const endProse = (): void => {
    const spelled = keepTagWords(prose).replace(LINKS, (_link, label: string, url: string) =>
      label === url ? `<${url}>` : `${label} (\`${url}\`)`,
    )
    for (const line of prose === '' ? [] : spelled.replace(LAST_LINE_END, '').split('\n')) {
      const [, marker = '', words = ''] = LINE.exec(line) ?? []
      lines.push(marker + inlineText(words))
    }
    prose = ''
  }
  for (const { text, fenced } of splitCode(markdown).pieces) {
    if (!fenced) prose += text
    else {
      endProse()
      if (!FENCE.test(text)) lines.push(`    ${text}`.trimEnd())
    }
  }
  endProse()
  return lines.join('\n')
}

function withCredit(note: DraftNote, document: NotesDocument): string {
  const { refs, authors } = unsaidCredits(note)
  const { links, credits } = document.draft
  const credit = [...(links ? refs.map(refLabel) : []), ...(credits ? authors.map(authorLabel) : [])].join(
    ', ',
  )
  const remark = remarkOn(note, document)
  const closing = [remark && `[${remark}]`, credit && `(${credit})`].filter(Boolean).join(' ')
  return [plain(note.markdown), closing].filter(Boolean).join(endsInParagraph(note.markdown) ? ' ' : '\n')
}

const underlined = (title: string, mark: string): string => `${title}\n${mark.repeat(title.length)}`

function sectionBlocks(section: DraftSection, document: NotesDocument): string[] {
  const write = (note: DraftNote): string => {
    const [opening, rest] = splitAtCredit(note)
    return withCredit(opening, document) + plain(rest)
  }
  const listed = { ...section, notes: section.notes.filter((note) => !isAdvisory(note)) }
  return [
    underlined(titleInPart(section), '-'),
    section.hint ?? '',
    ...subsectionsOf(listed, document.draft).flatMap(({ title, notes }) => [
      title === null ? '' : `${title}:`,
      joinNotes(section, notes, write),
    ]),
    // An advisory is an article under its title, where a bullet would lose it among its own lists.
    ...section.notes
      .filter(isAdvisory)
      .map((note) => write(note).replace(FIRST_LINE, (title) => underlined(title, '~'))),
  ]
}

export const write: Writer = (document) => {
  const { draft, sections, dependencies, contributors, unannounced } = document
  const part = (title: string, ...blocks: string[]): string[] =>
    blocks.some(Boolean) ? [underlined(title, '-'), ...blocks] : []
  const blocks = [
    underlined(document.title, '='),
    dateLineOf(document),
    summaryOf(document),
    plain(draft.introduction.trim()),
    ...sections.flatMap((section) => sectionBlocks(section, document)),
    ...part(
      'Dependencies',
      dependencies.map((each) => `- ${each.name}: ${describeVersions(each)}`).join('\n'),
    ),
    ...part(
      'Contributors',
      contributors.length > 0 ? `${THANKS} ${listOf(contributors.map(authorLabel))}.` : '',
    ),
    closingSummaryOf(document),
    draft.links && unannounced.length > 0 ? `${UNANNOUNCED} ${unannounced.map(refLabel).join(', ')}.` : '',
    `${SIGNATURE}.`,
  ]
  return { text: withoutControls(`${blocks.filter(Boolean).join('\n\n')}\n`) }
}
