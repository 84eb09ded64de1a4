import { InputError } from '../../base/errors'
import { LIMITS } from '../../model/limits'
import type { WrittenDate } from '../dates/date'

/** Lines count from 1 and include both ends. */
export interface Span {
  line: number
  endLine: number
}

export interface Heading extends Span {
  readonly type: 'heading'
  /** 1 is outermost. */
  readonly level: number
  readonly text: string
  /** Set by a syntax that says for certain that a release starts here. */
  readonly release?: MarkedRelease
}

export interface MarkedRelease {
  readonly name: string | null
  readonly version: string
  readonly date?: WrittenDate | null
  readonly withdrawn?: boolean
}

/** `markup` says nothing to a reader: a comment, a rule, a lone tag, a link definition. */
export interface Leaf extends Span {
  readonly type: 'paragraph' | 'code' | 'table' | 'markup'
  readonly text: string
  /** The column at which a paragraph of plain text starts. */
  readonly indent?: number
}

export interface Item extends Span {
  readonly type: 'item'
  /** `-`, or a number and its full stop. */
  readonly marker: string
  readonly children: Block[]
}

/** What every syntax is read into. All text is Markdown, with links written inline. */
export type Block = Heading | Leaf | Item

/** Reports a problem at a line of the file being read. */
export type Warn = (line: number, message: string) => void

/** Turns the text of one syntax, with `\n` for line ends, into blocks in file order. */
export type Reader = (text: string, warn: Warn) => Block[]

/** The text of a `markup` block that is a line drawn across the page. */
export const RULE_TEXT = '---'

/** The level of a line that acts as a heading without being marked as one: below every real heading. */
export const LABEL_LEVEL = 10

export function checkNesting(depth: number, line: number): void {
  if (depth <= LIMITS.nesting) return
  throw new InputError(`Line ${line} is nested more than ${LIMITS.nesting} levels deep, which is the limit.`)
}

/** The paragraph that an item opens with, or a block's own text. */
export function leadOf(block: Block): string {
  if (block.type !== 'item') return block.text
  const first = block.children[0]
  return first?.type === 'paragraph' ? first.text : ''
}

export function isItem(block: Block | undefined): block is Item {
  return block?.type === 'item'
}

/** A bullet that holds this paragraph alone. */
export function asItem(paragraph: Leaf): Item {
  return {
    type: 'item',
    marker: '-',
    children: [paragraph],
    line: paragraph.line,
    endLine: paragraph.endLine,
  }
}

/** A block that is to give no entry. It keeps its words, and so still ends the note above it. */
export function asMarkup(block: Block): Leaf {
  return { type: 'markup', text: leadOf(block), line: block.line, endLine: block.endLine }
}

/** What follows a heading, which is `blocks[index]`, up to the next of its level or above. */
export function blocksUnder({ level }: Heading, blocks: readonly Block[], index: number): Block[] {
  let end = index + 1
  for (let next; (next = blocks[end]) && (next.type !== 'heading' || next.level > level);) end++
  return blocks.slice(index + 1, end)
}

/** The start of every line that has text, but the first. */
const LATER_LINE = /\n(?=.)/g

export function toMarkdown(blocks: readonly Block[]): string {
  let markdown = ''
  for (const block of blocks) {
    if (block.type === 'markup') continue
    if (markdown) markdown += block.type === 'item' && block.marker === '-' ? '\n' : '\n\n'
    markdown += blockMarkdown(block)
  }
  return markdown
}

function blockMarkdown(block: Block): string {
  if (block.type === 'heading') return `#### ${block.text}`
  if (block.type !== 'item') return block.text
  const indent = ' '.repeat(block.marker.length + 1)
  return `${block.marker} ${toMarkdown(block.children).replace(LATER_LINE, `\n${indent}`)}`
}

/** Fences code with tildes when it holds a fence of its own. */
export function fenced(code: string, language = ''): string {
  const fence = code.includes('```') ? '~~~~' : '```'
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`
}
