import { compareVersions, UNRELEASED } from '../../model/version'
import type { Block } from '../blocks/block'
import { findSince } from './follows'
import { BARE_HEADING, type ReleaseHeading } from './release-heading'

/**
 * Releases that are headed only by the one before them. What changed "since 1.1" came out in the next
 * version that such a heading names, and what changed since the highest has no version yet.
 */
export function findSinceReleases(blocks: readonly Block[]): Map<Block, ReleaseHeading> {
  const headings = blocks.flatMap((block) => {
    const follows = block.type === 'heading' ? findSince(block.text) : null
    return follows ? { block, follows } : []
  })
  const versions = [...new Set(headings.map(({ follows }) => follows))].sort(compareVersions)
  const next = new Map(versions.map((version, index) => [version, versions[index + 1]]))
  return new Map(
    // One such heading is a section of whatever release its file describes.
    (versions.length > 1 ? headings : []).map(({ block, follows }) => [
      block,
      { ...BARE_HEADING, version: next.get(follows) ?? UNRELEASED, follows },
    ]),
  )
}
