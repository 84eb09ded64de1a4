import { distinct } from '@shared/base/collections'
import { authorsOf } from '@shared/model/credits'
import type { Decision } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import type { Line } from '@shared/query/listing'
import { leadFirst } from '@shared/query/rows'
import { groupsOfEntries } from '@shared/triage/decisions'

/** What a line lists in each column that may hold many words. An expanded entry shows what its file says. */
export const LISTS = {
  // Newest first, and stable releases before pre-releases, since a cell shows only two.
  versions: ({ row }) => {
    const releases = row.entries.map((entry) => entry.release).reverse()
    const stable = releases.filter((release) => !release.prerelease)
    return distinct([...stable, ...releases].map((release) => versionLabel(release.version)))
  },
  groups: ({ row, nested }, decision) =>
    nested ? row.lead.groups : groupsOfEntries(leadFirst(row), decision),
  authors: ({ row }) => authorsOf(row),
  project: ({ row }) => distinct(leadFirst(row).map(({ release }) => release.project)),
} satisfies Record<string, (line: Line, decision: Decision) => readonly string[]>

export type ListName = keyof typeof LISTS
