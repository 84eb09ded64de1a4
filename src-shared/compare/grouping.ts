import { compareText } from '../base/collections'
import type { Release } from '../model/catalog'
import { type Kind, KIND_TITLES, KINDS } from '../model/kind'
import { versionLabel } from '../model/version'

export const GROUPINGS = ['kind', 'release', 'group'] as const
export type Grouping = (typeof GROUPINGS)[number]

/** What a comparison or a draft groups a change by. */
export interface Groupable {
  readonly kind: Kind
  readonly groups: readonly string[]
  readonly release: Release | null
}

/** The heading of the changes that are grouped together. */
export interface GroupHeading {
  /** `kind:fix`, `group:node`, `release:1.2.0`, `ungrouped`. */
  readonly key: string
  readonly title: string
  readonly kind: Kind | null
  /** Lower comes first, and the key settles a tie. */
  readonly rank: number
}

export const UNGROUPED: GroupHeading = {
  key: 'ungrouped',
  title: KIND_TITLES.other,
  kind: null,
  rank: Number.MAX_SAFE_INTEGER,
}

export function groupHeadingOf(grouping: Grouping, { kind, groups, release }: Groupable): GroupHeading {
  switch (grouping) {
    case 'kind':
      return { key: `kind:${kind}`, title: KIND_TITLES[kind], kind, rank: KINDS.indexOf(kind) }
    case 'release':
      return release ? namedHeading('release', versionLabel(release.version), release.index) : UNGROUPED
    case 'group':
      // A change of several groups goes under its first, so that it is still read once.
      return groups[0] === undefined ? UNGROUPED : namedHeading('group', groups[0])
  }
}

export function namedHeading(field: string, title: string, rank = 0): GroupHeading {
  return { key: `${field}:${title.toLowerCase()}`, title, kind: null, rank }
}

export function compareGroupHeadings(a: GroupHeading, b: GroupHeading): number {
  return a.rank - b.rank || compareText(a.key, b.key)
}
