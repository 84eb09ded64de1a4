import { memoize } from '../../base/collections'
import { type Block, isItem, type Leaf } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import type { Convention } from './convention'

/** `#12 Flush on exit`, or the address of a pull request on a line above its title. */
const OPENS_WITH_REFERENCE = /^(?:#\d+\b|https?:\S+\/\d+\s)/
/** A line that may start a note, where wrapped text would go on in lower case: `Fixed`, `` `flush` ``. */
const OPENS_SENTENCE = /^[\p{Lu}`]/u
/** A line that stops before its sentence does: `the order of`, `first,`. */
const RUNS_ON = /(?:[,:]|\b(?:an?|and|by|for|from|in|of|on|or|the|to|with))$/
/** Text that refers to what is above it, or announces what is below: `It is off by default.`, an address, `Run this:`. */
const DEPENDS = /^(?:It|They|This|These|That)\b|^(?:https?:\S+(?:\s+|$))+$|:$/
/** A longer paragraph tells a story. */
const MAX_NOTE_LENGTH = 300
/** The gap between the columns of a table. */
const COLUMNS = /\S {3,}\S/
/** Text is wrapped at a column between these, give or take `SLACK`. */
const MIN_WIDTH = 66
const MAX_WIDTH = 80
const SLACK = 6

/** In a release that has no bullets, short paragraphs or lines that are worded as changes are each a note. */
export const bareNotes: Convention = (block, walker, blocks) => {
  if (block.type !== 'paragraph' || walker.isScrap) return 0
  const notes = notesByParagraph(blocks).get(block)
  if (!notes) return 0
  for (const note of notes)
    walker.addNote({
      blocks: [note],
      section: walker.section,
      prose: false,
      line: note.line,
      endLine: note.endLine,
    })
  return 1
}

const notesByParagraph = memoize((blocks: readonly Block[]): ReadonlyMap<Block, Leaf[]> => {
  if (blocks.some(isItem)) return new Map()
  const paragraphs = blocks.filter((block): block is Leaf => block.type === 'paragraph')
  const isList =
    areNotes(paragraphs) && blocks.every((block) => block.type !== 'code' && block.type !== 'table')
  return new Map(
    paragraphs.flatMap((paragraph): [Block, Leaf[]][] => {
      const lines = linesOf(paragraph)
      if (areNotes(lines) && lines.every(standsAlone)) return [[paragraph, lines]]
      const ragged = paragraph.indent === undefined ? null : raggedNotes(lines)
      if (ragged) return [[paragraph, ragged]]
      return isList ? [[paragraph, [paragraph]]] : []
    }),
  )
})

function areNotes(parts: readonly Leaf[]): boolean {
  if (parts.length < 2 || parts.some(({ text }) => text.length > MAX_NOTE_LENGTH || DEPENDS.test(text)))
    return false
  const worded = parts.filter(({ text }) => OPENS_WITH_REFERENCE.test(text) || kindOfWording(text))
  return worded.length > parts.length / 2
}

/** In plain text, lines that stop well short of the margin were not wrapped, in whatever case the next ones start. */
function raggedNotes(lines: readonly Leaf[]): Leaf[] | null {
  if (lines.some(({ text }) => COLUMNS.test(text))) return null
  const width = lines.reduce((most, { text }) => Math.max(most, text.length), MIN_WIDTH)
  const notes: Leaf[] = []
  for (const [index, line] of lines.entries()) {
    const [above, last] = [lines[index - 1]?.text ?? '', notes.at(-1)]
    const isWrapped = `${above} ${line.text.split(' ', 1)[0]}`.length > Math.min(width, MAX_WIDTH) - SLACK
    const goesOn = RUNS_ON.test(above) || (isWrapped && !kindOfWording(line.text))
    if (last && goesOn)
      notes[notes.length - 1] = { ...last, text: `${last.text}\n${line.text}`, endLine: line.endLine }
    else notes.push(line)
  }
  const worded = notes.filter(({ text }) => kindOfWording(text))
  const isList =
    notes.length > 2 && notes.length > (lines.length * 2) / 3 && worded.length >= notes.length / 3
  return isList ? notes : null
}

function standsAlone({ text }: Leaf): boolean {
  return (OPENS_SENTENCE.test(text) || OPENS_WITH_REFERENCE.test(text)) && !RUNS_ON.test(text)
}

function linesOf({ text, line }: Leaf): Leaf[] {
  return text.split('\n').map((part, index) => ({
    type: 'paragraph',
    text: part.trimEnd(),
    line: line + index,
    endLine: line + index,
  }))
}
