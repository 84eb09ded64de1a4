import { asItem, type Block, isItem, type Leaf } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import { RUNS_ON } from '../notes/label'
import { readReleaseLine } from '../releases/release-heading'
import { indentOf } from './outline'

/** The gap between the columns of a table. */
const COLUMNS = /\S {3,}\S/
/** A line that goes on from the one above, however short that is: `This was a slip.`, `(Dev One)`, an address. */
const GOES_ON = /^(?:(?:It|They|This|These|That|Thanks|See|and|but|or|which)\b|\(|<?https?:)/
/** Text is wrapped at a column between these, give or take `SLACK`. */
const MIN_WIDTH = 66
const MAX_WIDTH = 80
const SLACK = 6
/** A file has the habit if this many of its paragraphs show it, and they are this share of those with several lines. */
const MIN_PARAGRAPHS = 5
const MIN_SHARE = 1 / 4

/**
 * Where plain text has no bullets, a line that stops well short of the margin was not wrapped, and so ends a note,
 * in whatever case the next one starts. A paragraph must be worded as a list, unless the file has that habit.
 */
export function withRaggedLists(blocks: Block[], lines: readonly string[]): Block[] {
  const splits = new Map(unlisted(blocks).map((paragraph) => [paragraph, notesIn(paragraph, lines)]))
  const long = [...splits].filter(([{ line, endLine }]) => endLine > line)
  const ragged = long.filter(([, notes]) => notes.length > 1)
  const isHabit = ragged.length >= Math.max(MIN_PARAGRAPHS, long.length * MIN_SHARE)
  return blocks.flatMap((block) => {
    const notes = block.type === 'paragraph' ? splits.get(block) : undefined
    if (!notes || notes.length < 2 || !(isHabit || isWordedAsList(notes, block))) return block
    return notes.map(asItem)
  })
}

/** The paragraphs of the releases that have no bullets. */
function unlisted(blocks: readonly Block[]): Leaf[] {
  const releases: Block[][] = []
  for (const block of blocks) {
    if (block.type === 'heading' && readReleaseLine(block.text)) releases.push([])
    else releases.at(-1)?.push(block)
  }
  return releases
    .flatMap((body) => (body.some(isItem) ? [] : body))
    .filter((block): block is Leaf => block.type === 'paragraph' && !COLUMNS.test(block.text))
}

function notesIn(paragraph: Leaf, lines: readonly string[]): Leaf[] {
  const written = lines.slice(paragraph.line - 1, paragraph.endLine)
  const widthOf = (line: string): number => indentOf(line) + line.trim().length
  const widest = written.reduce((most, line) => Math.max(most, widthOf(line)), MIN_WIDTH)
  const margin = Math.min(widest, MAX_WIDTH) - SLACK
  const notes: Leaf[] = []
  let isAnnounced = false
  for (const [index, text] of paragraph.text.split('\n').entries()) {
    const [above = '', own = ''] = [written[index - 1]?.trimEnd(), written[index]]
    const [last, line] = [notes.at(-1), paragraph.line + index]
    isAnnounced ||= above.endsWith(':')
    const isWrapped = widthOf(above) + ' '.length + own.trim().split(' ', 1)[0]!.length > margin
    const goesOn =
      isAnnounced ||
      indentOf(own) > (paragraph.indent ?? 0) ||
      RUNS_ON.test(above) ||
      GOES_ON.test(text) ||
      (isWrapped && !kindOfWording(text))
    if (last && goesOn) notes[notes.length - 1] = { ...last, text: `${last.text}\n${text}`, endLine: line }
    else notes.push({ ...paragraph, text, line, endLine: line })
  }
  return notes
}

function isWordedAsList(notes: readonly Leaf[], { line, endLine }: Block): boolean {
  const worded = notes.filter(({ text }) => kindOfWording(text))
  if (worded.length === endLine - line + 1) return notes.every(({ text }) => /^\p{Lu}/u.test(text))
  return (
    notes.length > 2 && notes.length > ((endLine - line + 1) * 2) / 3 && worded.length >= notes.length / 3
  )
}
