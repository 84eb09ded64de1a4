import { stableReleaseOf } from '../../lineage/ancestry'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import type { Aside, VersionSpan } from '../document/document'

/** A change in a draft's scope. */
export interface Member {
  readonly change: Change
  /** Its entries within the scope. Never empty. */
  readonly entries: readonly Entry[]
  /** The one whose wording stands. */
  readonly entry: Entry
  readonly shippedIn: string | null
  /** Set where the scope holds the stable section that came of its pre-release, and that section lacks it. */
  readonly unrepeated?: boolean
  readonly aside: Aside | null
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

export function memberOf(project: Project, change: Change, releases: ReadonlySet<Release>): Member {
  const entries = change.entries.filter((entry) => releases.has(entry.release))
  // The change's own lead may be a backport's, and these readers expect their release's words.
  const entry = entries.includes(change.lead)
    ? change.lead
    : (entries.find(({ release }) => !release.prerelease) ?? entries.at(-1) ?? change.lead)
  const stable = stableReleaseOf(project, entry.release)
  const unrepeated = entry.release.prerelease && stable !== undefined && releases.has(stable)
  return { change, entries, entry, unrepeated, shippedIn: null, aside: null }
}
