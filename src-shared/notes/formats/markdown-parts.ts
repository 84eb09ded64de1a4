import { distinct, groupBy, memoize } from '../../base/collections'
import { listOf } from '../../base/list-of'
import type { DependencyChange } from '../../compare/dependencies'
import { escapeTagWords } from '../../markup/tag-words'
import { refLabel } from '../../model/credits'
import type { Ref } from '../../model/file'
import { aside, MARKDOWN_SIGNATURE, remark } from '../../parse/exported'
import {
  type Author,
  BOLD_TITLE,
  isAdvisory,
  type DraftNote,
  type NotesDocument,
  type DraftSection,
} from '../document/document'
import { isHandle, percentEncode } from '../document/links'
import { closeFence, endsInParagraph, asMarkdownLine } from '../document/markdown-text'
import { OVERVIEW } from '../document/sections'
import { withoutControls } from './controls'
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

/** The start of each line after the first that has anything on it. */
const CONTINUATION = /\n(?=[^\n])/g
/** What would end a link's destination early. */
const UNSAFE_IN_URL = /[\s()<>]/g

function link(label: string, url: string | null): string {
  return url
    ? `[${asMarkdownLine(label)}](${url.replace(UNSAFE_IN_URL, percentEncode)})`
    : asMarkdownLine(label)
}

const refLink = (ref: Ref): string => link(refLabel(ref), ref.url)
const authorLink = (author: Author): string => link(authorLabel(author), author.url)

export function markdownHeading(level: number, title: string): string {
  return `${'#'.repeat(level)} ${asMarkdownLine(title)}`
}

/** Remembered, since the preview writes every note again after each edit. */
const linksOf = memoize((note: DraftNote) => {
  const { refs, authors } = unsaidCredits(note)
  return {
    refs: refs.map(refLink).join(', '),
    handles: authors
      .filter(({ name }) => isHandle(name))
      .map(authorLink)
      .join(', '),
    // Only a handle can be told from the note's own words when the file is read again, so these go in its remark.
    names: listOf(authors.map(({ name }) => name).filter((name) => !isHandle(name))),
  }
})

/** `([#12](…), [@dev-one](…))`, as far as the draft includes links and credits. */
export function creditOf(note: DraftNote, { draft }: NotesDocument): string {
  const { refs, handles } = linksOf(note)
  const credit = [draft.links && refs, draft.credits && handles].filter(Boolean).join(', ')
  return credit && `(${credit})`
}

/** A note with its remark and credit, not yet indented as a list item. */
export function noteWithCredit(
  note: DraftNote,
  document: NotesDocument,
  credit = creditOf(note, document),
): string {
  const said = [remarkOn(note, document), document.draft.credits && linksOf(note).names]
    .filter(Boolean)
    .join('; ')
  const closing = [said && remark(asMarkdownLine(said)), credit].filter(Boolean).join(' ')
  const words = withoutControls(escapeTagWords(note.markdown))
  if (closing === '') return words
  // After a fence, a list or a table, words on the same line would become part of it.
  return words + (endsInParagraph(words) ? ' ' : '\n\n') + closing
}

export function indent(markdown: string): string {
  return markdown.replace(CONTINUATION, '\n  ')
}

/** Notes as a list, but for the paragraphs of an overview, which stay paragraphs. A blank line follows a long note. */
export function joinNotes(
  { key }: DraftSection,
  notes: readonly DraftNote[],
  write: (note: DraftNote) => string,
): string {
  const isParagraph = (note?: DraftNote): boolean => key === OVERVIEW && note?.origin?.entry.prose === true
  return notes
    .map((note, index) => {
      const above = notes[index - 1]
      const isApart = isParagraph(note) || isParagraph(above) || above?.markdown.includes('\n\n')
      const gap = index === 0 ? '' : isApart ? '\n\n' : '\n'
      return gap + (isParagraph(note) ? write(note) : `- ${indent(write(note))}`)
    })
    .join('')
}

/** A section's blocks, under a heading of `level`. */
export function sectionBlocks(
  section: DraftSection,
  level: number,
  document: NotesDocument,
  credit: (note: DraftNote, document: NotesDocument) => string = creditOf,
): string[] {
  const written = (note: DraftNote): string => {
    const [opening, rest] = splitAtCredit(note)
    return noteWithCredit(opening, document, credit(note, document)) + withoutControls(escapeTagWords(rest))
  }
  const listed = { ...section, notes: section.notes.filter((note) => !isAdvisory(note)) }
  const lists = subsectionsOf(listed, document.draft).flatMap(({ title, notes }) => [
    title === null ? '' : markdownHeading(level + 1, title),
    joinNotes(section, notes, written),
  ])
  // An advisory is long, so how it stands goes under its heading rather than at its end.
  const advisories = section.notes.filter(isAdvisory).map((note) => {
    const standing = note.aside?.remark ? `\n\n${aside(asMarkdownLine(`${note.aside.remark}.`))}` : ''
    const titled = (_bold: string, title: string): string => `${'#'.repeat(level + 1)} ${title}${standing}`
    return written({ ...note, aside: null }).replace(BOLD_TITLE, titled)
  })
  const { title, hint } = section
  return [markdownHeading(level, title), hint ? aside(asMarkdownLine(hint)) : '', ...lists, ...advisories]
}

/** Added, changed and removed dependencies, under a heading of `level`. */
export function dependencyBlocks({ dependencies }: NotesDocument, level: number): string[] {
  const byFate = groupBy(dependencies, ({ from, to, isUpdate }) =>
    from === null && !isUpdate ? 'Added' : to === null ? 'Removed' : 'Changed',
  )
  const item = ({ name, from, to }: DependencyChange): string =>
    `- ${asMarkdownLine(`${name}: ${distinct([from, to]).filter(Boolean).join(' → ')}`)}`
  const blocks = (['Added', 'Changed', 'Removed'] as const).flatMap((fate) => {
    const own = byFate.get(fate)
    return own ? [markdownHeading(level + 1, fate), own.map(item).join('\n')] : []
  })
  return blocks.length > 0 ? [markdownHeading(level, 'Dependencies'), ...blocks] : []
}

/** The date, the packages covered and the editor's introduction. */
export function openingBlocks(document: NotesDocument, dateLine = dateLineOf(document)): string[] {
  const summary = summaryOf(document)
  const introduction = escapeTagWords(closeFence(document.draft.introduction.trim()))
  return [dateLine, summary && aside(asMarkdownLine(summary)), introduction]
}

/** What follows the notes: the contributors, a long list of releases, and the references that no note stands for. */
export function closingBlocks(document: NotesDocument, level: number): string[] {
  const { draft, unannounced, contributors } = document
  const covered = closingSummaryOf(document)
  const thanks = [
    markdownHeading(level, 'Contributors'),
    aside(`${THANKS} ${listOf(contributors.map(authorLink))}.`),
  ]
  const folded = ['---', aside(`${UNANNOUNCED} ${unannounced.map(refLink).join(', ')}.`)]
  return [
    ...(contributors.length > 0 ? thanks : []),
    ...(covered ? ['---', aside(asMarkdownLine(covered))] : []),
    ...(draft.links && unannounced.length > 0 ? folded : []),
  ]
}

/** A whole file, signed so that a workspace does not take it for one more changelog. */
export function markdownFile(blocks: readonly string[]): string {
  return withoutControls(`${[...blocks, MARKDOWN_SIGNATURE].filter(Boolean).join('\n\n')}\n`)
}
