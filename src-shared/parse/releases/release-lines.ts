import { type Block, isItem, LABEL_LEVEL, leadOf } from '../block'
import { readReleaseLine } from './release-heading'

/** Makes a heading of each paragraph that is only a version, and of each such bullet above its notes. */
export function promoteLines(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block, index) => {
    const heading = block.type === 'paragraph' || isItem(block) ? readReleaseLine(leadOf(block)) : null
    if (!heading) return block
    const isSure = isItem(block)
      ? block.children.length > 1 && !heading.name
      : isItem(blocks[index + 1]) || !heading.name
    if (!isSure && !heading.date) return block
    const [lead = block, ...notes] = isItem(block) ? block.children : []
    return [headingOf(lead), ...notes]
  })
}

/** Promotes only lines so plainly a release's that they count among real headings, as when a file changed its style. */
export function promoteDatedLines(blocks: readonly Block[]): Block[] {
  return blocks.map((block, index) => {
    const heading =
      block.type === 'paragraph' && isItem(blocks[index + 1]) ? readReleaseLine(block.text) : null
    return heading?.date && !heading.name && !heading.wordy ? headingOf(block) : block
  })
}

function headingOf(block: Block): Block {
  return {
    type: 'heading',
    level: LABEL_LEVEL - 1,
    text: leadOf(block),
    line: block.line,
    endLine: block.endLine,
  }
}
