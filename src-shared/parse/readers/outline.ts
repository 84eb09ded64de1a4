import { type Block, checkNesting, type Item } from '../block'

/** What a syntax adds to paragraphs and indented lists. */
export interface Dialect {
  /** Rewrites a paragraph as Markdown. */
  readonly inline: (text: string) => string
  /** Reads a block of the syntax's own that starts at `index`. Its lines count from 1. */
  readonly block?: (lines: readonly string[], index: number, startsParagraph: boolean) => Block | null
}

/** `- `, `* `, `• `, `o `, `1. `, `2) `, `3、`, `#. `, with its indentation. At the margin, `o` may also be a word. */
const BULLET =
  /^(\s*)(?:[-*+•·・]|(?<=\s)o|o(?= +[^a-z\s])|(\d{1,2})[.)、）]|#\.)(?:\s+(?=\S)|(?<=[・•、）]))/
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
  const open: { item: Item; indent: number }[] = []
  let paragraph: { texts: string[]; line: number } | null = null

  const add = (block: Block): void => {
    ;(open.at(-1)?.item.children ?? blocks).push(block)
    for (const { item } of open) item.endLine = block.endLine
  }
  const endParagraph = (): void => {
    if (!paragraph) return
    const { texts, line } = paragraph
    add({ type: 'paragraph', text: dialect.inline(texts.join('\n')), line, endLine: line + texts.length - 1 })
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
    const bullet: RegExpExecArray | null = block ? null : BULLET.exec(text)
    if (block) {
      closeTo(block.type === 'heading' ? 0 : indent)
      add(block)
      index = block.endLine - 1
    } else if (bullet && !(paragraph && Number(bullet[2]) > 1 && !isNumbered(open, indent))) {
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
      open.push({ item, indent })
      checkNesting(open.length, line)
      paragraph = { texts: [text.slice(bullet[0].length).trim()], line }
    } else if (paragraph) {
      paragraph.texts.push(text.trim())
    } else {
      closeTo(indent)
      paragraph = { texts: [text.trim()], line }
    }
  }
  endParagraph()
  return blocks
}

/** Whether a numbered list is under way at `indent`. If not, a line that starts `12.` is only wrapped text. */
function isNumbered(open: readonly { item: Item; indent: number }[], indent: number): boolean {
  return open.some((level) => level.item.marker !== '-' && Math.abs(level.indent - indent) <= 1)
}
