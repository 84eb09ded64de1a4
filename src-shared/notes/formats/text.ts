import { listOf } from '../../base/list-of'
import { describeVersions } from '../../compare/dependencies'
import { inlineText, keepTagWords, LINK } from '../../markup/plain-text'
import { splitCode } from '../../markup/split-code'
import { refLabel } from '../../model/credits'
import { SIGNATURE } from '../../parse/exported'
import type { DraftNote, NotesDocument } from '../document/document'
import { endsInParagraph } from '../document/markdown-text'
import { withoutControls } from './controls'
import type { Writer } from './format'
import { indent } from './markdown-parts'
import { authorLabel, dateLineOf, hintFor, remarkOn, summaryOf, THANKS, UNANNOUNCED } from './phrases'

const LINKS = new RegExp(`!?${LINK.source}`, 'g')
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

function itemOf(note: DraftNote, document: NotesDocument): string {
  const { links, credits } = document.draft
  const credit = [
    ...(links ? note.refs.map(refLabel) : []),
    ...(credits ? note.authors.map(authorLabel) : []),
  ].join(', ')
  const remark = remarkOn(note, document)
  const closing = [remark && `[${remark}]`, credit && `(${credit})`].filter(Boolean).join(' ')
  return `- ${indent([plain(note.markdown), closing].filter(Boolean).join(endsInParagraph(note.markdown) ? ' ' : '\n'))}`
}

const underlined = (title: string, mark: string): string => `${title}\n${mark.repeat(title.length)}`

export const write: Writer = (document) => {
  const { draft, sections, dependencies, contributors, unannounced } = document
  const part = (title: string, ...blocks: string[]): string[] =>
    blocks.some(Boolean) ? [underlined(title, '-'), ...blocks] : []
  const blocks = [
    underlined(document.title, '='),
    dateLineOf(document),
    summaryOf(document),
    plain(draft.introduction.trim()),
    ...sections.flatMap((section) =>
      part(section.title, hintFor(section), section.notes.map((note) => itemOf(note, document)).join('\n')),
    ),
    ...part(
      'Dependencies',
      dependencies.map((each) => `- ${each.name}: ${describeVersions(each)}`).join('\n'),
    ),
    ...part(
      'Contributors',
      contributors.length > 0 ? `${THANKS} ${listOf(contributors.map(authorLabel))}.` : '',
    ),
    draft.links && unannounced.length > 0 ? `${UNANNOUNCED} ${unannounced.map(refLabel).join(', ')}.` : '',
    `${SIGNATURE}.`,
  ]
  return { text: withoutControls(`${blocks.filter(Boolean).join('\n\n')}\n`) }
}
