import { asItem, type Block, isItem, LABEL_LEVEL, type Leaf, type Warn } from '../blocks/block'
import { isDateLine } from '../dates/date'
import { isLabel } from '../notes/label'
import { readReleaseLine } from '../releases/release-heading'
import { indentOf, OPENS_WITH_NUMBER } from './outline'

/** How a line starts if it starts a note: `Fix`, `spool: `, `#12`, `(Dev One) Fix`. Wrapped text soon has one that does not. */
const OPENS_NOTE = /^(?:\p{Lu}|[\w./-]{1,30} {0,8}: |#\d|[[(]\p{Lu}|\[\w+\] )/u
/** All of a line up to the words that follow its numbers: `   #12 #14  `. */
const NUMBER_COLUMN = new RegExp(`${OPENS_WITH_NUMBER.source} *`)
/** `#12 #14 ..`, whose note follows with the rest of its numbers. */
const MORE_NUMBERS = /^[\s#\d]+\.\.$/
/** `(Dev One)` or `Thanks to Dev One.`, which ends the note above it. */
const CREDIT_LINE = /^\([^()]*\)$|^Thanks to [^,]{1,60}$/
/** A line that fills most of a terminal's width and stops in mid-sentence. */
const WRAPPED = /^.{54,79}[\w,]$/
/** Fewer lines than this may all start with capitals by chance. */
const CONVINCING_NOTES = 4
/** Among this many lines that start notes, one may go on from the line above. */
const NOTES_PER_RUN_ON = 6

/** The end of `Flush on exit (Dev One),`. */
const SIGNED_LINE = / \([^()]{2,60}\),?$/
/** A few lines of a signed list may lack their author. */
const MOST = 0.9
/** A paragraph may step back once, after a line that is set in. */
const MIN_RETURNS = 2

type Inline = (text: string) => string

/** A paragraph taken as a note on each line. */
interface Split {
  /** Its label and notes. */
  readonly list: Block[]
  /** It could as well be wrapped text, so it is no evidence of how the file is written. */
  readonly mayBeWrapped: boolean
}

const NO_LIST: Split = { list: [], mayBeWrapped: false }

/**
 * Makes lists of the paragraphs that have a note on each line, and no bullets. One paragraph proves little,
 * since sentences and tables start lines too, so this must be how the file writes most of what it says.
 */
export function withLineNotes(
  blocks: Block[],
  lines: readonly string[],
  inline: Inline,
  warn: Warn,
): Block[] {
  const start = blocks.findIndex((block) => block.type === 'heading' && readReleaseLine(block.text))
  if (start < 0) return blocks
  const lists = new Map<Block, Block[]>()
  let majority = 0
  for (const [index, block] of blocks.entries()) {
    if (index < start || (block.type !== 'paragraph' && block.type !== 'item')) continue
    if (lists.has(block)) continue
    const details = isItem(block) ? [] : detailsBelow(index, blocks, lines)
    const { list, mayBeWrapped } =
      isItem(block) || isItem(blocks[index + 1 + details.length])
        ? NO_LIST
        : splitSections(block, lines, inline)
    const last = list.at(-1)
    if (last) lists.set(block, list)
    if (isItem(last)) {
      for (const detail of details) {
        last.children.push(detail)
        last.endLine = detail.endLine
        lists.set(detail, [])
      }
    }
    majority += list.length > 1 && !mayBeWrapped ? list.length - 1 : -1
  }
  if (majority <= 0) return blocks.map(withSignedLines)
  for (const block of blocks.slice(start))
    if (!lists.has(block) && isLaidOutAsList(block, lines))
      warn(block.line, 'These lines are laid out as a list, but its notes could not be told apart.')
  return blocks.flatMap((block) => lists.get(block) ?? block)
}

/** Wrapped text keeps to one margin, whereas a list comes back to it again and again. */
function isLaidOutAsList({ type, line, endLine }: Block, lines: readonly string[]): boolean {
  if (type !== 'paragraph') return false
  const indents = lines.slice(line - 1, endLine).map(indentOf)
  return indents.filter((indent, index) => indent < (indents[index - 1] ?? 0)).length >= MIN_RETURNS
}

/** Nests the lines below a bullet's label as notes, if each ends with its author. */
function withSignedLines(block: Block): Block {
  const lead = isItem(block) && block.children.length === 1 ? block.children[0] : undefined
  if (!isItem(block) || lead?.type !== 'paragraph' || !lead.text.includes(':\n')) return block
  const [label = '', ...rest] = lead.text.split('\n')
  if (!isLabel(label) || rest.filter((text) => SIGNED_LINE.test(text)).length < rest.length * MOST)
    return block
  const notes = rest.map((text, index): Block => {
    const line = lead.line + 1 + index
    return asItem({ type: 'paragraph', text: text.replace(/,$/, ''), line, endLine: line })
  })
  return { ...block, children: [{ ...lead, text: label, endLine: lead.line }, ...notes] }
}

/** The bullets that are indented straight below a paragraph's last numbered note, and so belong to it. */
function detailsBelow(index: number, blocks: readonly Block[], lines: readonly string[]): Block[] {
  const { line, endLine } = blocks[index]!
  if (!isItem(blocks[index + 1]) || blocks[index + 1]?.line !== endLine + 1) return []
  const note = lines.slice(line - 1, endLine).findLast((text) => OPENS_WITH_NUMBER.test(text))
  if (note === undefined) return []
  const isDetail = (block: Block | undefined): boolean =>
    isItem(block) && indentOf(lines[block.line - 1] ?? '') > indentOf(note)
  let end = index + 1
  while (isDetail(blocks[end])) end++
  return blocks.slice(index + 1, end)
}

/** Whether the first line is a note that runs on further in, with more notes straight below it, and so is no label. */
function hangs([first = '', ...rest]: readonly string[]): boolean {
  const margin = indentOf(first)
  return (
    indentOf(rest[0] ?? '') > margin && rest.some((line) => indentOf(line) === margin && !line.includes('#'))
  )
}

/** Labels may follow each other with no blank line, each above notes that stand further in. */
function splitSections(paragraph: Leaf, lines: readonly string[], inline: Inline): Split {
  const { line, endLine } = paragraph
  const margin = indentOf(lines[line - 1] ?? '')
  const own = lines.slice(line - 1, endLine)
  const starts = own.flatMap((text, at) => (indentOf(text) <= margin ? line + at : []))
  const labels = starts.filter(
    (at, index) => lines[at - 1]!.trimEnd().endsWith(':') && starts[index + 1] !== at + 1,
  )
  if (labels.length < 2 || labels.length < starts.length || labels.at(-1) === endLine)
    return splitLines(paragraph, lines, inline)
  const list = labels.flatMap((at, index): Block[] => {
    const body = { ...paragraph, line: at + 1, endLine: (labels[index + 1] ?? endLine + 1) - 1 }
    const text = inline(lines[at - 1]!.trim())
    const label: Block = { type: 'heading', level: LABEL_LEVEL, text, line: at, endLine: at }
    return [label, ...splitLines(body, lines, inline, true).list]
  })
  return { list, mayBeWrapped: false }
}

/** A paragraph's label and notes, or nothing if it is wrapped text. In a known list, each line at the margin is a note. */
function splitLines(paragraph: Leaf, lines: readonly string[], inline: Inline, isList = false): Split {
  const lineAt = (line: number): string => lines[line - 1]?.trimEnd() ?? ''
  const paragraphOf = (line: number, endLine: number): Leaf => ({
    type: 'paragraph',
    text: inline(
      lines
        .slice(line - 1, endLine)
        .map((text) => (MORE_NUMBERS.test(text) ? text.slice(0, -'..'.length) : text).trim())
        .join('\n'),
    ),
    line,
    endLine,
  })
  const opening = lineAt(paragraph.line).trim()
  const hasLabel =
    !isList &&
    (isLabel(opening) ? !hangs(lines.slice(paragraph.line - 1, paragraph.endLine)) : isDateLine(opening))
  const first = paragraph.line + Number(hasLabel)
  const margin = indentOf(lineAt(first))
  const starts: number[] = []
  let runOns = 0
  let textColumn = -1
  for (let line = first; line <= paragraph.endLine; line++) {
    const text = lineAt(line).trimStart()
    const numbers = NUMBER_COLUMN.exec(lineAt(line))?.[0]
    // A note with many numbers has them beside its later lines too, whose words stand further in.
    const isLater =
      numbers !== undefined &&
      textColumn > 0 &&
      numbers.length > textColumn + 1 &&
      /^\p{Ll}/u.test(lineAt(line).slice(numbers.length))
    if (isLater || (line > first && MORE_NUMBERS.test(lineAt(line - 1)))) continue
    if (MORE_NUMBERS.test(lineAt(line))) {
      starts.push(line)
      continue
    }
    if (numbers) textColumn = numbers.length
    const indent = indentOf(lineAt(line))
    // A note that has no number starts where the words of the others do, and their later lines stand further in.
    const isUnnumbered = indent === textColumn && OPENS_NOTE.test(text)
    if (indent > margin && !numbers && !isUnnumbered) continue
    if (line > first && CREDIT_LINE.test(text)) continue
    if (isList || OPENS_NOTE.test(text)) starts.push(line)
    else if (line === first) return NO_LIST
    else runOns++
  }
  if (runOns * NOTES_PER_RUN_ON > starts.length) return NO_LIST
  const mayBeWrapped =
    starts.length < CONVINCING_NOTES && starts.slice(1).some((line) => WRAPPED.test(lineAt(line - 1)))

  const notes = starts.map((line, index): Block => {
    const endLine = (starts[index + 1] ?? paragraph.endLine + 1) - 1
    return asItem({ ...paragraphOf(line, endLine), indent: margin + '- '.length })
  })
  return { list: hasLabel ? [paragraphOf(paragraph.line, paragraph.line), ...notes] : notes, mayBeWrapped }
}
