import { memoize } from '../../base/collections'
import { type Block, isItem, type Leaf } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import { RUNS_ON } from '../notes/label'
import type { Convention } from './convention'

/** `#12 Flush on exit`, or the address of a pull request on a line above its title. */
const OPENS_WITH_REFERENCE = /^(?:#\d+\b|https?:\S+\/\d+\s)/
/** A line that may start a note, where wrapped text would go on in lower case: `Fixed`, `` `flush` ``. */
const OPENS_SENTENCE = /^[\p{Lu}`]/u
/** Text that refers to what is above it, or announces what is below: `It is off by default.`, an address, `Run this:`. */
const DEPENDS = /^(?:It|They|This|These|That)\b|^(?:https?:\S+(?:\s+|$))+$|:$/
/** A longer paragraph tells a story. */
const MAX_NOTE_LENGTH = 300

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
