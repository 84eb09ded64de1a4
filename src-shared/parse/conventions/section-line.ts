import { type Block, isItem, LABEL_LEVEL, type Leaf } from '../blocks/block'
import { isListName, kindOfSection, kindOfWording } from '../notes/kinds'
import { isLabel, isSectionName, namesSubject } from '../notes/label'
import { openSection } from '../notes/section'
import type { Convention } from './convention'

/** The `bugfixes` of `This release includes the following bugfixes:`. */
export const ANNOUNCED_SECTION = /^This (?:release|version) \w+ the following ([a-z -]{1,40}):$/

/** The `Bug fixes` of `Bug fixes (spool, router):`. */
const QUALIFIED = /^([\w /&-]{1,60}) \([^()#@\n]{1,60}\):?$/

/** The `New features` of `== New features ==` or `++ New features ++`. */
const FRAMED = /^(?:[=+~-]|\\\*){2,9} ([\w &/-]{1,40}) (?:[=+~-]|\\\*){2,9}$/
/** Up to five words, with no reference among them and no full stop at their end. */
const CAPTION = /^(?:[^\s#]+ ){0,4}[^\s#]*[^\s#.!?]$/
/** One short sentence that only leads to the list below it: `A number of bugs have been fixed:`. */
const LEAD_IN = /^\p{Lu}[\p{L}'’-]*(?: [\p{L}\d`'’_-]+(?:\.[\dx]+)*,?){1,11}:$/u
/** How a longer sentence shows that it does the same: `These warn when they are used:`, `The highlights include:`. */
const POINTS_AT_LIST =
  /^\W*(?:these|the following|here (?:is|are)|summary of)\b|\b(?:highlights|these changes|(?:includes|contains) the following)\b/i
/** A noun and what narrows it, which warns of nothing: `Updates to the build which do not affect the code:`. */
const NAMES_CHANGES =
  /^(?!.*(?:compatib|break))(?:Updates|Changes|Fixes|Improvements) (?:(?:to|in) [^:]+ )?(?:that|which) /
/** What makes a sentence more than a lead-in: another sentence, a reference, code or a link. */
const SAYS_MORE = /[.!?]\s|#\d|`|\]\(/
const MAX_LEAD_IN_LENGTH = 160
/** `1.2.0b1`, `1.2 final`, `--- beta 5`: the pre-release that brought the notes below it. */
const STAGE = /^[\W_]*(?:v?\d+\.\d[\w.-]*(?: final| (?:a|b|rc)\d+)?|(?:alpha|beta|rc) ?\d+)[\W_]*$/i

/** A short line that is not marked as a heading, but does the work of one: `BUG FIXES:`, `Tools, Tests & Docs`. */
export const sectionLine: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'paragraph') return 0
  const next = blocks[index + 1]
  const isEmpty = !next && walker.entries.length > 0 && isLeftOver(block.text)
  const name = isEmpty ? block.text : nameOf(block.text, next, blocks[index + 2])
  const mayLead = isItem(next) && !walker.isInProse
  if (!name && !(mayLead && (leadsIn(block.text) || isCaption(block, next) || STAGE.test(block.text))))
    return 0
  walker.passOver(block, 'heading')
  // A lead-in stays within the section that it stands in.
  walker.section = openSection(walker.section, name ? LABEL_LEVEL : LABEL_LEVEL + 1, name ?? block.text)
  return 1
}

function nameOf(text: string, next: Block | undefined, afterNext: Block | undefined): string | null {
  if (isItem(next))
    return FRAMED.exec(text)?.[1] ?? (namesList(text) ? text : (ANNOUNCED_SECTION.exec(text)?.[1] ?? null))
  if (next?.type !== 'paragraph') return null
  // Above paragraphs, only the usual names will do. A section may also be empty, and stand above the next one's line.
  const isEmpty = isItem(afterNext) && isSectionName(text) && namesList(next.text) && !next.text.endsWith(':')
  return isListName(text) || isEmpty ? text : null
}

/** "Removed these in 2.0:" is a note with a list, whereas "Changes to the spool:" says nothing by itself. */
function leadsIn(text: string): boolean {
  const isOneSentence = text.length <= MAX_LEAD_IN_LENGTH && /:[*_]*$/.test(text) && !SAYS_MORE.test(text)
  if (isOneSentence && NAMES_CHANGES.test(text)) return true
  if (!LEAD_IN.test(text) && !(isOneSentence && POINTS_AT_LIST.test(text))) return false
  return text.startsWith('Changes ') || !kindOfWording(text)
}

/** In plain text, a few words on the line straight above a list are its name: `[Relay::Spool] 2.04`. */
function isCaption({ text, indent, endLine }: Leaf, list: Block): boolean {
  return indent !== undefined && list.line === endLine + 1 && CAPTION.test(text) && !kindOfWording(text)
}

/** The line of a section that was left empty at the end of a release. Bold text there is a notice. */
function isLeftOver(text: string): boolean {
  return (
    isListName(text) || (isLabel(text) && /^[A-Z]/.test(text) && !text.endsWith(':') && text.includes(' '))
  )
}

function namesList(text: string): boolean {
  if (isLabel(text) || namesSubject(text) || isSectionName(text)) return true
  const name = QUALIFIED.exec(text)?.[1]
  return name !== undefined && kindOfSection(name) !== null && (namesSubject(name) || isSectionName(name))
}
