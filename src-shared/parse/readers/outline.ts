import { type Block, checkNesting, type Item } from '../blocks/block'

/** What a syntax adds to paragraphs and indented lists. */
export interface Dialect {
  /** Rewrites a paragraph as Markdown. */
  readonly inline: (text: string) => string
  /** Whether paragraphs keep their indentation, which in plain text may be all that marks a note. */
  readonly keepsIndent?: boolean
  /** Reads a block of the syntax's own that starts at `index`. Its lines count from 1. */
  readonly block?: (lines: readonly string[], index: number, startsParagraph: boolean) => Block | null
}

/** An item that may still get children, and the column of its bullet. */
interface OpenItem {
  readonly item: Item
  readonly indent: number
  readonly isLettered: boolean
}

/** `- `, `* `, `*) `, `• `, `o `, `. `, `! `, `1. `, `2) `, `3、`, `#. `, with its indentation. */
const BULLET = /^(\s*)(?:\*\)|[-*+!~•·・◦‣▪●○o]|\.(?! \.)|(\d{1,2})[.)、）]|#\.)(?:\s+(?=\S)|(?<=[・•、）]))/
/** What stands in the place of a bullet, and stays in the note: `#12: `, `#12, #14: `, `03/09/24: dev1`. */
const TICKET = /^(\s*)(?=#\d+(?:[,/] ?#\d+){0,9}: |\d\d\/\d\d\/\d\d:? +\w+\s*$)/
/** `-Fixed a leak`, a bullet that lacks its space. Without the verb it could be an option, such as `-Wall`. */
export const TIGHT_BULLET = /^(\s*)-(?=(?:(?:bug)?fix|add|remov|improv|updat|chang|enhanc)[a-z]*:? )/i
/** `#12  `, `#12 #14  `: numbers in a column of their own, which start a note however they are aligned. */
export const OPENS_WITH_NUMBER = /^\s*#\d+(?: #\d+)* {2}/
/** `a) `, `b. `, `(c) `, `(4) `: marks that a sentence may hold too, and so count only in a series. */
const LETTER = /^(\s*)(?:[a-z][.)]|\((?:[a-z]|\d\d?)\)) +(?=\S)/
/** The first of such a series has the second within this many lines. */
const MAX_LINES_TO_SECOND = 30
/** What wrapping can bring to the start of a line: the word in `o bien`. */
const DOUBTFUL_BULLET = /^o [a-z]/
/** The end of a line that the next one goes on from: `and the`, `first,`. */
const IN_MID_SENTENCE = /^.{40,}[\p{L},]$/u
const TAB_WIDTH = 8

/** The column at which a line's text starts. */
export function indentOf(line: string): number {
  let column = 0
  for (const character of line) {
    if (character === '\t') column += TAB_WIDTH - (column % TAB_WIDTH)
    else if (character === ' ') column++
    else break
  }
  return column
}

export function isBlank(line: string | undefined): boolean {
  return !line?.trim()
}

export function isBullet(line: string | undefined): boolean {
  return BULLET.test(line ?? '')
}

/** Reads text whose structure is its indentation: the common ground of every syntax but Markdown. */
export function readOutline(lines: readonly string[], dialect: Dialect, firstLine = 1): Block[] {
  const blocks: Block[] = []
  const open: OpenItem[] = []
  let paragraph: { texts: string[]; line: number; indent: number } | null = null

  const add = (block: Block): void => {
    ;(open.at(-1)?.item.children ?? blocks).push(block)
    for (const { item } of open) item.endLine = block.endLine
  }
  const endParagraph = (): void => {
    if (!paragraph) return
    const { texts, line, indent } = paragraph
    const text = dialect.inline(texts.join('\n'))
    add({
      type: 'paragraph',
      text,
      ...(dialect.keepsIndent && { indent }),
      line,
      endLine: line + texts.length - 1,
    })
    paragraph = null
  }
  /** Ends the paragraph, and every item whose bullet stands at or beyond `indent`. */
  const closeTo = (indent: number): void => {
    endParagraph()
    while ((open.at(-1)?.indent ?? -Infinity) >= indent) open.pop()
  }

  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] ?? ''
    const line = index + firstLine
    if (isBlank(text)) {
      endParagraph()
      continue
    }
    const indent = indentOf(text)
    const block: Block | null | undefined = dialect.block?.(lines, index, paragraph === null)
    const bullet: RegExpExecArray | null = block
      ? null
      : (BULLET.exec(text) ?? ticketOf(text, indent, open) ?? letterOf(lines, index, open))
    if (block) {
      closeTo(block.type === 'heading' ? 0 : indent)
      add(block)
      index = block.endLine - 1
    } else if (bullet && !(paragraph && isWrappedText(bullet, paragraph.texts.at(-1) ?? '', open))) {
      // A bullet one column in from its neighbour is a slip of the hand, not a level.
      closeTo(indent - 1)
      const item: Item = {
        type: 'item',
        marker: bullet[2] ? `${bullet[2]}.` : '-',
        children: [],
        line,
        endLine: line,
      }
      add(item)
      open.push({ item, indent, isLettered: open.length === 0 && LETTER.test(text) })
      checkNesting(open.length, line)
      paragraph = {
        texts: [text.slice(bullet[0].length).trim()],
        line,
        indent: indent + bullet[0].trimStart().length,
      }
    } else if (paragraph && !(indent < (open[0]?.indent ?? 0) && OPENS_WITH_NUMBER.test(text))) {
      paragraph.texts.push(text.trim())
    } else {
      closeTo(indent)
      paragraph = { texts: [text.trim()], line, indent }
    }
  }
  endParagraph()
  return blocks
}

/** Indented below a bullet, a ticket's number or a dash without a space is part of that bullet's words. */
function ticketOf(text: string, indent: number, open: readonly OpenItem[]): RegExpExecArray | null {
  return indent <= (open[0]?.indent ?? indent) ? (TICKET.exec(text) ?? TIGHT_BULLET.exec(text)) : null
}

/** A lettered list inside a bullet stays among that bullet's words, which may refer to its letters. */
function letterOf(
  lines: readonly string[],
  index: number,
  open: readonly OpenItem[],
): RegExpExecArray | null {
  const letter = LETTER.exec(lines[index] ?? '')
  if (!letter) return null
  const isSibling = (line = ''): boolean => LETTER.exec(line)?.[1] === letter[1]
  if (open[0]) return open[0].isLettered && open[0].indent === indentOf(letter.input) ? letter : null
  const isFirst = /[a1]/.test(letter[0])
  return isFirst && lines.slice(index + 1, index + MAX_LINES_TO_SECOND).some(isSibling) ? letter : null
}

/** Whether a line only looks like a bullet: `12.` where no numbered list is under way, or a word `o`. */
function isWrappedText(bullet: RegExpExecArray, above: string, open: readonly OpenItem[]): boolean {
  if (DOUBTFUL_BULLET.test(bullet.input)) return open.length === 0 && IN_MID_SENTENCE.test(above)
  if (!(Number(bullet[2]) > 1)) return false
  const indent = indentOf(bullet.input)
  return !open.some((level) => level.item.marker !== '-' && Math.abs(level.indent - indent) <= 1)
}
