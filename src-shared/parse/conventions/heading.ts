import { isItem, LABEL_LEVEL } from '../block'
import { isLabel, namesSubject } from '../notes/label'
import { openSection } from '../notes/section'
import { findDate } from '../releases/date'
import { findFollowed } from '../releases/follows'
import type { Convention } from './convention'

export const heading: Convention = (block, walker) => {
  if (block.type !== 'heading') return 0
  walker.passOver(block, 'heading')
  if (walker.section.level === 0 && walker.entries.length === 0) walker.date ??= findDate(block.text)
  walker.follows ??= findFollowed(block.text)
  walker.section = openSection(walker.section, block.level, block.text)
  return 1
}

/** A short line above a list is its heading: `BUG FIXES:`, `**Merged pull requests:**`. */
export const label: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'paragraph' || !isItem(blocks[index + 1])) return 0
  if (!isLabel(block.text) && !namesSubject(block.text)) return 0
  walker.passOver(block, 'heading')
  walker.section = openSection(walker.section, LABEL_LEVEL, block.text)
  return 1
}
