import { inlineText } from '../../markup/plain-text'
import { type Block, isItem, LABEL_LEVEL, type Leaf } from '../blocks/block'
import { isListName, kindOfSection, kindOfWording } from '../notes/kinds'
import { isLabel, isSectionName, namesSubject } from '../notes/label'
import { openSection } from '../notes/section'
import type { Convention } from './convention'
import { NONE } from './no-changes'
import { valuesAt } from './prose'

/** The `bugfixes` of `This release includes the following bugfixes:`. */
const ANNOUNCED_SECTION = /^This (?:release|version) \w+ the following ([a-z -]{1,40}):$/

/** The `Bug fixes` of `Bug fixes (spool, router):`. */
const QUALIFIED = /^([\w /&-]{1,60}) \([^()#@\n]{1,60}\):?$/

/** The `New features` of `== New features ==` or `++ New features ++`. */
const FRAMED = /^(?:[=+~-]|\\\*){2,9} ([\w &/-]{1,40}) (?:[=+~-]|\\\*){2,9}$/
/** Up to five words, with no reference among them and no full stop at their end. */
const CAPTION = /^(?:[^\s#]+ ){0,4}[^\s#]*[^\s#.!?]$/
/** `[Changes from Dev One]`, which its brackets set off even across a blank line. */
const IN_BRACKETS = /^\[[^[\]\n]{1,60}\]$/
/** `Here is a list of what changed.`, `The following changes were made.` */
const ONLY_ANNOUNCES =
  /^(?:Here|Below) (?:is|are) |^The following (?:\w+ )?(?:changes|(?:bug)?fixes|improvements|features|issues|bugs|is a) /
/** How a sentence opens if the list is its subject: `The following calls are deprecated:`, `Consider the following:`. */
const OPENS_WITH_LIST =
  /^\W*(?:\w+: )?(?:these|here|below|(?:an? )?summary|(?:(?:please )?\w+ |this (?:release|version) (?:also )?\w+ )?the (?:following|highlights)|highlights)\b/i
/** Where a second sentence starts. */
const HAS_SENTENCES = /[.!?]\s\s?\p{Lu}/u
/** How a sentence shows that the list holds what it has to say: `These warn when they are used:`, `The highlights include:`. */
const POINTS_AT_LIST =
  /^\W*these\b|\b(?:here (?:is|are)|summary of|highlights|these changes|following|as follows|below)\b/i
/** A noun that could be taken for a verb: `Updates to the build which do not affect the code:`. */
const NAMES_CHANGES = /^(?:Changes|(?:Updates|Fixes) (?:to|in|that|which)) /
/** What the list holds: `Several improvements were made to the spool in this release and the last:`. */
const COUNTS_CHANGES = /\b(?:changes|(?:bug)?fixes|improvements|enhancements|updates|features|issues)\b/i
/** A reference, which makes a sentence a note whatever follows it. */
const SAYS_MORE = /#\d|\/(?:pull|issues)\/\d|CVE-/
/** Words with which a sentence states a change: `The spool is now kept on disk, in two parts:`. */
const STATES = /\b(?:now|no longer|requires|because|rewritten|changed (?:to|from))\b/i
/** Words with which it may also do so: `Three calls were renamed:`. */
const TELLS =
  /\b(?:now|no longer|must|should|will|deprecated|removed|renamed|replaced|(?:in)?compatib\w+|break\w*)\b|\d\.\d/i
/** Up to twelve plain words. */
const SHORT = /^\p{Lu}[\p{L}'’-]*(?: [\p{L}\d`'’_-]+(?:\.[\dx]+)*,?){1,11}:$/u
const MAX_LEAD_IN_LENGTH = 200
/** `1.2.0b1`, `1.2 final`, `--- beta 5`: the pre-release that brought the notes below it. */
const STAGE = /^[\W_]*(?:v?\d+\.\d[\w.-]*(?: final| (?:a|b|rc)\d+)?|(?:alpha|beta|rc) ?\d+)[\W_]*$/i

/** A short line that is not marked as a heading, but does the work of one: `BUG FIXES:`, `Tools, Tests & Docs`. */
export const sectionLine: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'paragraph') return 0
  const next = blocks[index + 1]
  if (!walker.isInProse && leadsToSections(block.text, next, blocks[index + 2])) {
    walker.passOver(block, 'signpost')
    return 1
  }
  const isEmpty = !next && walker.entries.length > 0 && isLeftOver(block.text)
  const name = isEmpty ? block.text : nameOf(block.text, next, blocks[index + 2])
  const mayLead = isItem(next) && !walker.isInProse
  if (
    !name &&
    !(mayLead && (leadsIn(block.text, blocks, index) || isCaption(block, next) || STAGE.test(block.text)))
  )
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
  return isListName(text) || isEmpty || (NONE.test(next.text) && isLabel(text)) ? text : null
}

/**
 * A sentence that leads to a list becomes the name of its section, so that its words stay with those notes. It is an
 * entry only if it tells of a change by itself, as "Removed these in 2.0:" does, or is all that a list of names has.
 */
function leadsIn(text: string, blocks: readonly Block[], index: number): boolean {
  if (!isLeadIn(text) || (kindOfWording(text) && !NAMES_CHANGES.test(text))) return false
  if (STATES.test(text) && !OPENS_WITH_LIST.test(text)) return false
  if (SHORT.test(text) || (NAMES_CHANGES.test(text) && !TELLS.test(text))) return true
  if (SAYS_MORE.test(text) || valuesAt(blocks, index + 1).length > 0) return false
  return POINTS_AT_LIST.test(text) || (COUNTS_CHANGES.test(text) && !TELLS.test(text))
}

/** `Consider the following before you upgrade:`, above lists that have names of their own. */
function leadsToSections(text: string, next: Block | undefined, afterNext: Block | undefined): boolean {
  const isAboveName =
    next?.type === 'heading' || (next?.type === 'paragraph' && isItem(afterNext) && isLabel(next.text))
  return (
    isAboveName &&
    isLeadIn(text) &&
    POINTS_AT_LIST.test(text) &&
    (OPENS_WITH_LIST.test(text) || COUNTS_CHANGES.test(text)) &&
    ![SAYS_MORE, STATES, TELLS].some((words) => words.test(text))
  )
}

/** One sentence that ends in a colon, or has no need of one. */
function isLeadIn(text: string): boolean {
  return (
    (/:[*_]*$/.test(text.slice(-4)) || ONLY_ANNOUNCES.test(text)) &&
    inlineText(text).length <= MAX_LEAD_IN_LENGTH &&
    !HAS_SENTENCES.test(text)
  )
}

/** In plain text, a few words on the line straight above a list are its name: `[Relay::Spool] 2.04`. */
function isCaption({ text, indent, endLine }: Leaf, list: Block): boolean {
  if (indent === undefined) return false
  return IN_BRACKETS.test(text) || (list.line === endLine + 1 && CAPTION.test(text) && !kindOfWording(text))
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
