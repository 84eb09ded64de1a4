import { findDate } from '../dates/date'
import { openSection } from '../notes/section'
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
