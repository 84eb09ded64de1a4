import { inlineText } from '../../markup/plain-text'
import { readReleaseHeading, type ReleaseHeading } from './release-heading'
import type { ReleaseText } from './split-releases'

/** What parts the packages of `relay 1.2.0, relay-core 0.9.1 and relay-cli 0.4.0`. */
const BETWEEN_PACKAGES = /, | [/&+] | and /

/**
 * Makes the function that gives the other packages that a heading releases along with its first. Only a name
 * that opens a heading somewhere in the file counts, so that "relay 1.2.0, Go 1.22" stays one release.
 */
export function companionFinder(
  releases: readonly ReleaseText[],
): (release: ReleaseText) => ReleaseHeading[] {
  const names = new Set(releases.flatMap(({ heading }) => heading.name ?? []))
  return ({ block, heading }) => {
    if (names.size < 2 || heading.name === null) return []
    return inlineText(block.text)
      .split(BETWEEN_PACKAGES)
      .slice(1)
      .flatMap((part) => readReleaseHeading(part) ?? [])
      .filter(
        ({ name, version }) => version !== null && name !== null && name !== heading.name && names.has(name),
      )
  }
}
