import { headingText } from '../../markup/plain-text'
import { type Block, blocksUnder, isItem, leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { isListName, kindOfWording } from '../notes/kinds'
import { isSectionName } from '../notes/label'
import { sectionAbove } from '../notes/section'
import { isChangelogTitle } from '../releases/title'
import type { Convention } from './convention'

/** A heading of this many words is a sentence, and not the name of a component. */
const SENTENCE_WORDS = 4
/** A heading that is worded as a change wherever it stands: `Allow one quota for each peer`. */
const IMPERATIVE =
  /^(?:Add|Allow|Change|Deprecate|Drop|Fix|Improve|Make|Prevent|Remove|Rename|Support) (?!for )[^A-Z\s]\S*(?: \S+){2}/

/** Under "Features" or "Fixes", a note too long for a bullet may be set as a heading with a body. */
export const headingNote: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'heading') return 0
  const section = sectionAbove(walker.section, block.level)
  const isListed = (section.kind !== null && isListName(section.name)) || section.name === 'Notes'
  if (!isListed && (!IMPERATIVE.test(block.text) || isChangelogTitle(block.text))) return 0
  const body = blocksUnder(block, blocks, index)
  const content = body.filter((part) => part.type !== 'markup')
  if (isListed ? !isOneNote(headingText(block.text), content) : !isStory(content)) return 0
  const { line, endLine, text } = block
  walker.section = section
  walker.addNote({
    blocks: [{ type: 'paragraph', text, line, endLine }, ...body],
    section,
    prose: false,
    titled: true,
    line,
    endLine: (body.findLast((part) => part.type !== 'markup') ?? block).endLine,
  })
  for (const part of body) if (part.type === 'markup') walker.passOver(part, 'markup')
  return 1 + body.length
}

function isStory(body: readonly Block[]): boolean {
  return body.length > 0 && !body.some((part) => isItem(part) || part.type === 'heading')
}

function isOneNote(title: string, body: readonly Block[]): boolean {
  const words = title.split(' ').length
  if (words < 2 || isListName(title) || body[0]?.type === 'table' || body[0]?.type === 'heading') return false
  if (body.some((part) => isItem(part) && readCredits(leadOf(part)).credits.length > 0)) return false
  if (isStory(body)) return true
  const opensWithVerb = words > 2 && kindOfWording(title) !== null && !isSectionName(title)
  // Straight above a list, a heading names that list unless it is plainly a note.
  return isItem(body[0]) ? opensWithVerb && words >= SENTENCE_WORDS : opensWithVerb || words >= SENTENCE_WORDS
}
