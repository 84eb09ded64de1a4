import type { Block } from '../blocks/block'
import { readNumberedHeading, readReleaseHeading, type ReleaseHeading } from './release-heading'

/**
 * The headings of a project that counts its releases: "relay 31", then "relay 30". They must stand above
 * any other version and count down, which "Step 1" and the "Python 3" inside a release do not.
 */
export function findNumberedReleases(blocks: readonly Block[]): Map<Block, ReleaseHeading> {
  const found = new Map<Block, ReleaseHeading>()
  let last: ReleaseHeading | undefined
  for (const block of blocks) {
    if (block.type !== 'heading') continue
    const heading = readNumberedHeading(block.text)
    if (!heading) {
      if (!last && readReleaseHeading(block.text)?.version) break
    } else if (!last || (heading.name === last.name && Number(heading.version) < Number(last.version))) {
      found.set(block, heading)
      last = heading
    }
  }
  if (found.size < 2) found.clear()
  return found
}
