// Makes blocks for the formats that keep versions, dates and notes in fields rather than in running text.
import type { Block, Heading, Item, Span } from '../blocks/block'
import { findDate } from '../dates/date'
import { readReleaseHeading } from '../releases/release-heading'
import { readMarkdown } from './markdown'

export interface ReleaseFields {
  /** A version or a tag: `1.2.0`, `@acme/relay@1.2.0`, `unreleased`. */
  readonly title: string
  readonly date?: string | undefined
  readonly withdrawn?: boolean
}

/** The heading that starts a release, or null if its title names no version. */
export function releaseHeading({ title, date, withdrawn }: ReleaseFields, line: number): Heading | null {
  const read = readReleaseHeading(title)
  const version = read?.version ?? read?.date?.dayFirst
  if (!read || !version) return null
  const release = {
    name: read.name,
    version,
    date: findDate(date ?? '') ?? read.date,
    withdrawn: withdrawn || read.withdrawn,
  }
  return { type: 'heading', level: 1, text: title, release, line, endLine: line }
}

/** Warns of a release that `releaseHeading` could not place. */
export function noVersionIn(title: string): string {
  return `"${title}" names no version, so this release was left out.`
}

/** A heading that gives the notes below it a kind or a component. `depth` is 0 directly in a release. */
export function sectionHeading(text: string, line: number, depth = 0): Heading {
  return { type: 'heading', level: 2 + depth, text, line, endLine: line }
}

/** The blocks of a field's Markdown. They all stand at `span`, since its lines are not the file's. */
export function blocksAt(markdown: string, span: Span): Block[] {
  return readMarkdown(markdown, () => {}).map((block) => movedTo(block, span))
}

/** The blocks of a field whose lines are the file's, from `firstLine` on. */
export function blocksFrom(markdown: string, firstLine: number): Block[] {
  const moved = ({ line, endLine }: Span): Span => ({
    line: line + firstLine - 1,
    endLine: endLine + firstLine - 1,
  })
  return readMarkdown(markdown, () => {}).map((block) => respanned(block, moved))
}

/** One note. `credits` are references and people as a closing credit writes them: `#12`, `@dev-one`. */
export function noteAt(markdown: string, span: Span, credits: readonly string[] = []): Item {
  const children = credited(blocksAt(markdown, span), credits, span)
  return { type: 'item', marker: '-', children, line: span.line, endLine: span.endLine }
}

/** A note's blocks with credits after its first paragraph, where they join any credit that its own words end in. */
export function credited(blocks: Block[], credits: readonly string[], { line, endLine }: Span): Block[] {
  if (credits.length === 0) return blocks
  const [first, ...rest] = blocks
  const text = `(${credits.join(', ')})`
  if (first?.type === 'paragraph') return [{ ...first, text: `${first.text} ${text}` }, ...rest]
  return [...blocks, { type: 'paragraph', text, line, endLine }]
}

export function movedTo(block: Block, { line, endLine }: Span): Block {
  return respanned(block, () => ({ line, endLine }))
}

function respanned(block: Block, spanOf: (block: Block) => Span): Block {
  if (block.type !== 'item') return { ...block, ...spanOf(block) }
  return { ...block, ...spanOf(block), children: block.children.map((child) => respanned(child, spanOf)) }
}

/** Makes the function that gives the line of a place in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0]
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1)
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      if (starts[middle]! <= offset) low = middle + 1
      else high = middle
    }
    return low
  }
}
