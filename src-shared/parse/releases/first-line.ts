import { type Block, type Heading, LABEL_LEVEL } from '../blocks/block'
import { readReleaseTitle } from './release-heading'
import type { SplitFile } from './split-releases'
import { isChangelogTitle } from './title'

/** The file of one release may name it only in its first line, or in the line below a title such as "Release notes". */
export function splitAtFirstLine(blocks: readonly Block[]): SplitFile | null {
  const start = blocks.findIndex(
    (block) =>
      block.type !== 'markup' &&
      (block.type === 'item' || readReleaseTitle(block.text) || !isChangelogTitle(block.text)),
  )
  const first = blocks[start]
  if (first?.type !== 'paragraph' && first?.type !== 'heading') return null
  const [text = '', ...below] = first.text.split('\n')
  const heading = readReleaseTitle(text)
  // A line that runs on into the next is part of a sentence, which may speak of any version.
  if (!heading || /^[a-z]/.test(below[0] ?? '')) return null

  const { line, endLine } = first
  const block: Heading = {
    type: 'heading',
    level: LABEL_LEVEL - 1,
    text,
    line,
    endLine: below.length > 0 ? line : endLine,
  }
  const rest: Block[] =
    below.length > 0 ? [{ type: 'paragraph', text: below.join('\n'), line: line + 1, endLine }] : []
  return {
    preamble: blocks.slice(0, start),
    releases: [{ block, heading, body: rest.concat(blocks.slice(start + 1)) }],
  }
}
