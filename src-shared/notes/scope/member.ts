import { stableReleaseOf } from '../../lineage/ancestry'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import type { Review } from '../../model/review'
import type { Aside, InGuide, Unrepeated, VersionSpan } from '../document/document'
import { isLastWord } from './last-word'

/** A change in a draft's scope. */
export interface Member {
  readonly change: Change
  /** Its entries within the scope. Never empty. */
  readonly entries: readonly Entry[]
  /** The one whose wording stands. */
  readonly entry: Entry
  readonly shippedIn: string | null
  /** Set where only a pre-release has it, and the scope holds a later release that came of that one. */
  readonly unrepeated?: Unrepeated
  readonly aside: Aside | null
  readonly inGuide?: InGuide
}

export interface Scope {
  /** Oldest first, each change once. */
  readonly members: readonly Member[]
  readonly spans: readonly VersionSpan[]
  /** Those that it draws on. A filter names none. */
  readonly releases: readonly Release[]
  readonly caveats: readonly string[]
  readonly warnings: readonly string[]
}

export function memberOf(
  review: Review,
  project: Project,
  change: Change,
  releases: ReadonlySet<Release>,
): Member {
  const entries = change.entries.filter((entry) => releases.has(entry.release))
  // The change's own lead may be a backport's, and these readers expect their release's words.
  const entry = entries.includes(change.lead)
    ? change.lead
    : (entries.find(({ release }) => !release.prerelease) ?? entries.at(-1) ?? change.lead)
  const stable = entry.release.prerelease ? stableReleaseOf(project, entry.release) : undefined
  const isUnrepeated = stable !== undefined && releases.has(stable)
  const unrepeated = !isUnrepeated ? undefined : isLastWord(review, project, stable) ? 'omits' : 'continues'
  return { change, entries, entry, unrepeated, shippedIn: null, aside: null }
}
