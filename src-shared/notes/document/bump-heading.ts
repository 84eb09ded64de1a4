import type { Entry, Release } from '../../model/catalog'

/** `Patch Changes`, which Changesets writes. */
const BUMP_HEADING = /^(?:Major|Minor|Patch) Changes$/

/** The heading that says how far a note moves the version, in a changelog that is sorted by that and not by kind. */
export function bumpHeadingOf({ section }: Entry): string | undefined {
  return section.findLast((title) => BUMP_HEADING.test(title))
}

/** Other tools have "Minor Changes" too, but beside headings of other kinds. */
export function isByChangesets({ entries }: Release): boolean {
  return entries.some(bumpHeadingOf) && entries.every((entry) => entry.prose || bumpHeadingOf(entry))
}
