import { type Block, isItem, LABEL_LEVEL } from '../blocks/block'
import { isListName, kindOfSection } from '../notes/kinds'
import { isLabel, isSectionName, namesSubject } from '../notes/label'
import { openSection } from '../notes/section'
import type { Convention } from './convention'

/** The `bugfixes` of `This release includes the following bugfixes:`. */
export const ANNOUNCED_SECTION = /^This (?:release|version) \w+ the following ([a-z -]{1,40}):$/

/** The `Bug fixes` of `Bug fixes (spool, router):`. */
const QUALIFIED = /^([\w /&-]{1,40}) \([^()#@\n]{1,60}\):?$/

/** A short line that is not marked as a heading, but does the work of one: `BUG FIXES:`, `Tools, Tests & Docs`. */
export const sectionLine: Convention = (block, walker, blocks, index) => {
  const name = block.type === 'paragraph' ? nameOf(block.text, blocks[index + 1], blocks[index + 2]) : null
  if (!name) return 0
  walker.passOver(block, 'heading')
  walker.section = openSection(walker.section, LABEL_LEVEL, name)
  return 1
}

function nameOf(text: string, next: Block | undefined, afterNext: Block | undefined): string | null {
  if (isItem(next)) return namesList(text) ? text : (ANNOUNCED_SECTION.exec(text)?.[1] ?? null)
  if (next?.type !== 'paragraph') return null
  // Above paragraphs, only the usual names will do. A section may also be empty, and stand above the next one's line.
  const isEmpty = isItem(afterNext) && isSectionName(text) && namesList(next.text) && !next.text.endsWith(':')
  return isListName(text) || isEmpty ? text : null
}

function namesList(text: string): boolean {
  if (isLabel(text) || namesSubject(text) || isSectionName(text)) return true
  const name = QUALIFIED.exec(text)?.[1]
  return name !== undefined && kindOfSection(name) !== null && (namesSubject(name) || isSectionName(name))
}
