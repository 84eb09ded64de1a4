import { compareVersions, parseVersion, UNRELEASED } from '../../model/version'
import { asMarkup, type Block, isItem, leadOf } from '../blocks/block'
import { BARE_HEADING } from './release-heading'
import type { ReleaseText, SplitFile } from './split-releases'

/** `Release 1.2`, `Released version 1.2.`, `Version 1.2 released`, `Initial release (0.1, at last)`, and what follows. */
const MARKER =
  /^(?:(?:initial|first) )?(?:released?(?: version)?|version):? \(?v?(\d+\.\d[\w.-]*?)(?: released)?(?:$|[.,!)](?= |$))([^]*)/i
/** The file that the release was made in: `configure.ac (AC_INIT): `. */
const FILE = /^[\w./-]{1,40}(?: \([^()]{1,60}\))?: (?=release|version)/i
/** Fewer such bullets may be about some other program. */
const MIN_MARKERS = 3
const MAX_UNRELEASED_SHARE = 0.25

/**
 * A log by dates may mark its releases with a bullet: `* Release 1.2`. Each release then has that day, and the days
 * below it as far as the next such bullet. The days above the first are unreleased.
 */
export function joinMarkedDays(file: SplitFile): SplitFile {
  if (!file.releases.every(({ heading }) => heading.version === heading.date?.dayFirst)) return file
  const marked = file.releases.map(({ body }) => body.map(markedVersion).find(Boolean) ?? null)
  const versions = marked.filter((version) => version !== null)
  const falls = versions.filter(
    (version, index) => index > 0 && compareVersions(versions[index - 1]!, version) > 0,
  )
  if (versions.length < MIN_MARKERS || falls.length <= versions.length / 2) return file
  // A log that gave up its markers long ago has not left all its later work unreleased.
  if (marked.findIndex(Boolean) > marked.length * MAX_UNRELEASED_SHARE) return file

  const releases: ReleaseText[] = []
  for (const [index, { block, heading, body }] of file.releases.entries()) {
    const [version, current] = [marked[index], releases.at(-1)]
    const notes = body.map((part) => (version && isOnlyMarker(part, version) ? asMarkup(part) : part))
    if (version && version !== current?.heading.version)
      releases.push({ block, heading: { ...heading, version }, body: notes })
    else if (current) for (const part of [asMarkup(block), ...notes]) current.body.push(part)
    else releases.push({ block, heading: { ...BARE_HEADING, version: UNRELEASED }, body: notes })
  }
  return { ...file, releases }
}

function markedVersion(block: Block): string | null {
  const version = isItem(block) ? MARKER.exec(leadOf(block).replace(FILE, ''))?.[1] : undefined
  return version && parseVersion(version) ? version : null
}

function isOnlyMarker(block: Block, version: string): boolean {
  const match =
    isItem(block) && block.children.length === 1 ? MARKER.exec(leadOf(block).replace(FILE, '')) : null
  return match?.[1] === version && match[2] === '' && !/^(?:initial|first)/i.test(match.input)
}
