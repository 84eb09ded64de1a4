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
import { withoutControls } from './controls'
import { authorLabel, hintFor, dateLineOf, remarkOn, summaryOf, THANKS, UNANNOUNCED } from './phrases'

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

/** `@dev-one`, in a note's own words. */
const MENTION = /@[\w-]+/g

function mentions({ markdown }: DraftNote, name: string): boolean {
  return markdown.match(MENTION)?.includes(`@${name}`) ?? false
}

export function markdownHeading(level: number, title: string): string {
  return `${'#'.repeat(level)} ${asMarkdownLine(title)}`
}

/** Remembered, since the preview writes every note again after each edit. */
const linksOf = memoize((note: DraftNote) => ({
  refs: note.refs.map(refLink).join(', '),
  handles: note.authors
    .filter(({ name }) => isHandle(name) && !mentions(note, name))
    .map(authorLink)
    .join(', '),
  // Only a handle can be told from the note's own words when the file is read again, so these go in its remark.
  names: listOf(note.authors.map(({ name }) => name).filter((name) => !isHandle(name))),
}))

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

/** A section's blocks, under a heading of `level`. */
export function sectionBlocks(
  section: DraftSection,
  level: number,
  document: NotesDocument,
  credit: (note: DraftNote, document: NotesDocument) => string = creditOf,
): string[] {
  const written = (note: DraftNote): string => noteWithCredit(note, document, credit(note, document))
  const items = section.notes.filter((note) => !isAdvisory(note)).map((note) => `- ${indent(written(note))}`)
  // An advisory is long, so how it stands goes under its heading rather than at its end.
  const advisories = section.notes.filter(isAdvisory).map((note) => {
    const standing = note.aside?.remark ? `\n\n${aside(asMarkdownLine(`${note.aside.remark}.`))}` : ''
    const titled = (_bold: string, title: string): string => `${'#'.repeat(level + 1)} ${title}${standing}`
    return written({ ...note, aside: null }).replace(BOLD_TITLE, titled)
  })
  const hint = hintFor(section)
  return [markdownHeading(level, section.title), hint && aside(hint), items.join('\n'), ...advisories]
}

/** Added, changed and removed dependencies, under a heading of `level`. */
export function dependencyBlocks({ dependencies }: NotesDocument, level: number): string[] {
  const byFate = groupBy(dependencies, ({ from, to }) =>
    from === null ? 'Added' : to === null ? 'Removed' : 'Changed',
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

/** What follows the notes: the contributors, and the references that no note stands for. */
export function closingBlocks({ draft, unannounced, contributors }: NotesDocument, level: number): string[] {
  const thanks = [
    markdownHeading(level, 'Contributors'),
    aside(`${THANKS} ${listOf(contributors.map(authorLink))}.`),
  ]
  const folded = ['---', aside(`${UNANNOUNCED} ${unannounced.map(refLink).join(', ')}.`)]
  return [
    ...(contributors.length > 0 ? thanks : []),
    ...(draft.links && unannounced.length > 0 ? folded : []),
  ]
}

/** A whole file, signed so that a workspace does not take it for one more changelog. */
export function markdownFile(blocks: readonly string[]): string {
  return withoutControls(`${[...blocks, MARKDOWN_SIGNATURE].filter(Boolean).join('\n\n')}\n`)
}
