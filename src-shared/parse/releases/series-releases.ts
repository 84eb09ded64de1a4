import { type Block, isItem, leadOf } from '../blocks/block'
import { readReleaseHeading, readReleaseLine, type ReleaseHeading } from './release-heading'

/** The `1.4` of `Relay 1.4.x`. */
const MINOR_SERIES = /(?<![\d.])(\d+\.\d+)\.x(?=\W*$)/
/** One such heading, on top, is the work in hand. */
const MIN_SERIES = 2

/** A project may list the notes of 1.4.0 and its patches together, under "1.4.x". Each such list is one release. */
export function findSeriesReleases(blocks: readonly Block[]): ReadonlyMap<Block, ReleaseHeading> {
  const found = new Map<Block, ReleaseHeading>()
  let open: [Block, ReleaseHeading] | null = null
  for (const block of blocks) {
    const series = block.type === 'heading' ? readSeries(block.text) : null
    if (series) open = [block, series]
    else if (open && startsRelease(block)) open = null
    else if (open && isItem(block)) {
      // A list of links leads to the notes of a series, and holds none.
      if (!leadOf(block).startsWith('[')) found.set(...open)
      open = null
    }
  }
  return found.size >= MIN_SERIES ? found : new Map()
}

function readSeries(text: string): ReleaseHeading | null {
  const series = text.includes('.x') ? MINOR_SERIES.exec(text)?.[1] : undefined
  const heading = series ? readReleaseHeading(text.replace(MINOR_SERIES, '$1.0')) : null
  return heading?.version === `${series}.0` && !heading.date ? { ...heading, version: `${series}.x` } : null
}

function startsRelease(block: Block): boolean {
  return Boolean((block.type === 'heading' ? readReleaseHeading : readReleaseLine)(leadOf(block))?.version)
}
