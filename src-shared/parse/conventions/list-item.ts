import { type Block, isItem, type Item, LABEL_LEVEL, leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { isListName } from '../notes/kinds'
import { namesGroup, namesSort, namesSubject } from '../notes/label'
import { openSection } from '../notes/section'
import type { Convention, Walker } from './convention'

/** A space, or a script that is written without any. */
const SEVERAL_WORDS = /[\s\u3040-\u9fff]/
/** `Fixes #12` or `Closes [#12](https://example.com)`, which says more of the note above it. */
const CLOSES = /^(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?|see|refs?):? \(?\[?#\d+\S*$/i
/** The `. T` of `…is computed. This will…`. A label is one phrase at most. */
const SEVERAL_SENTENCES = /\p{Ll}\.\s+\p{Lu}/u
const HIGHLIGHTS = /^\W*highlights\W*$/i
/** A bullet that has no subject but its parent: `Can be enabled with…`, `More details can be found in…`. */
const NEEDS_TITLE =
  /^(?:Can be \w+ed|More (?:details|information) |(?:[Oo](?:n|ff)|(?:[Ee]n|[Dd]is)abled) by default)/
/** No note spills over more blocks than this, and it bounds the search for its credit. */
const MAX_SPILL = 12
const NO_BLOCKS: readonly Block[] = []

/** A bullet is one note with all that is nested in it, unless it only groups other notes. */
export const listItem: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'item') return 0
  if (block.children.length > 1 && (readAsGroup(block, walker) || readAsRun(block, walker))) return 1
  const spill = spillOf(block, blocks, index)
  walker.addNote({
    blocks: spill.length > 0 ? [...block.children, ...spill] : block.children,
    section: walker.section,
    prose: false,
    line: block.line,
    endLine: (spill.at(-1) ?? block).endLine,
  })
  return 1 + spill.length
}

/** Reads the nested bullets as notes if their parent is only a label, or if each has a credit of its own. */
function readAsGroup(item: Item, walker: Walker): boolean {
  const firstNested = item.children.findIndex(isItem)
  const own = item.children.slice(0, firstNested)
  const nested = item.children.slice(firstNested).filter((child) => child.type !== 'markup')
  const [lead] = own
  if (firstNested < 1 || lead?.type !== 'paragraph') return false

  const credits = readCredits(lead.text).credits
  const eachIsCredited =
    (nested.length > 1 || credits.length > 0) && nested.every(hasCredit) && !nested.every(onlyCloses)
  const isBare = own.length === 1 && credits.length === 0
  // One signed credit at the very end is the parent's, and single words are a list of values.
  const isOneNote = (): boolean =>
    isTheme(lead.text, nested, walker) ||
    nested.every(isValue) ||
    (nested.length > 1 && isSigned(nested.at(-1)) && !nested.slice(0, -1).some(hasCredit))
  const isLabel =
    isBare &&
    ((eachIsCredited && !SEVERAL_SENTENCES.test(lead.text)) ||
      namesGroup(lead.text) ||
      ((namesSubject(lead.text) || namesSort(lead.text)) && !isOneNote()))
  if (!isLabel && !eachIsCredited) return false

  const { section } = walker
  if (isLabel) {
    walker.passOver({ line: item.line, endLine: lead.endLine }, 'heading')
    walker.section = openSection(
      section,
      Math.max(section.level, LABEL_LEVEL) + 1,
      lead.text,
      namesSubject(lead.text),
    )
  } else {
    walker.addNote({
      blocks: own,
      section,
      prose: false,
      line: item.line,
      endLine: (own.at(-1) ?? lead).endLine,
    })
  }
  walker.walk(item.children.slice(firstNested))
  walker.section = section
  return true
}

/** Whether a few words are the title of one change that the nested bullets explain, and not a component's name. */
function isTheme(lead: string, nested: readonly Block[], { section }: Walker): boolean {
  if (!lead.includes(' ') || /:[*_]*$/.test(lead) || isListName(lead) || nested.some(hasCredit)) return false
  return HIGHLIGHTS.test(section.name) || nested.some((child) => NEEDS_TITLE.test(leadOf(child)))
}

/** Reads what was indented by mistake below a note that had already ended with its credit. */
function readAsRun(item: Item, walker: Walker): boolean {
  const { children } = item
  const end = children.findIndex((child) => !isItem(child) && isSigned(child))
  const [last, rest] = [children[end], children.slice(end + 1)]
  if (!last || rest.length === 0) return false
  const isPasted = walker.isScrap && (rest[0]?.line ?? 0) > last.endLine + 1
  if (!isPasted && !(isItem(rest[0]) && rest.some(isSigned))) return false
  walker.addNote({
    blocks: children.slice(0, end + 1),
    section: walker.section,
    prose: false,
    line: item.line,
    endLine: last.endLine,
  })
  walker.walk(rest)
  return true
}

/** One word, with no list of its own. */
function isValue(block: Block): boolean {
  return !SEVERAL_WORDS.test(leadOf(block)) && !(isItem(block) && block.children.some(isItem))
}

function onlyCloses(block: Block): boolean {
  return CLOSES.test(leadOf(block))
}

function hasCredit(block: Block): boolean {
  if (!isItem(block)) return false
  return readCredits(leadOf(block)).credits.some((mark) => mark.type !== 'author') || isSigned(block)
}

/** Whether a block ends as a generated note does, with a pull request and its author. */
function isSigned(block: Block | undefined): boolean {
  if (!block) return false
  if (block.type === 'item') return isSigned(block.children.findLast((child) => child.type !== 'markup'))
  if (block.type !== 'paragraph' || !block.text.includes('@')) return false
  const { credits, closed } = readCredits(block.text)
  return (
    closed && credits.some((mark) => mark.type === 'author') && credits.some((mark) => mark.type === 'pull')
  )
}

/** The unindented blocks below a bullet that are still its note: an example, or paragraphs that end in its credit. */
function spillOf(item: Item, blocks: readonly Block[], index: number): readonly Block[] {
  if (isItem(blocks[index + 1])) return NO_BLOCKS
  const following: Block[] = []
  for (let next; following.length < MAX_SPILL && (next = blocks[index + 1 + following.length]);) {
    if (next.type === 'item' || next.type === 'heading') break
    following.push(next)
  }

  const signed = following.findIndex(isSigned)
  if (signed >= 0 && !hasCredit(item)) return following.slice(0, signed + 1)
  // An example may be folded away behind a tag, whereas a rule or a day's line ends the note.
  const firstOther = following.findIndex(
    (block) => block.type !== 'code' && !(block.type === 'markup' && block.text === ''),
  )
  const examples = firstOther < 0 ? following : following.slice(0, firstOther)
  return examples.slice(0, examples.findLastIndex((block) => block.type === 'code') + 1)
}
