import { groupBy } from '../../base/collections'
import type { Catalog } from '../../model/catalog'
import type { WeighedEntry } from '../evidence/weighed-entry'
import type { Groups } from './groups'
import type { ScoredLink } from './score-pair'

/** A fragment that names several packages is one change, however few its words. */
export function linkFragments(
  { fragments }: Catalog,
  notes: readonly WeighedEntry[],
  groups: Groups,
): ScoredLink[] {
  const byFile = groupBy(
    notes.filter(({ entry }) => fragments.has(entry.file)),
    ({ entry }) => entry.file,
  )
  const links: ScoredLink[] = []
  for (const [first, ...others] of byFile.values()) {
    for (const note of others) {
      if (!groups.together(first!, note) && groups.join(first!, note) === null)
        links.push({
          notes: [first!, note],
          score: 1,
          reason: 'One change in several projects: the same fragment',
        })
    }
  }
  return links
}
