import type { Catalog, Entry } from '../model/catalog'
import { groupBy } from '../model/collections'
import { type Linkage, NO_LINKS, type StoredLink } from './linkage'

const REASONS = ['Same wording', 'Same reference']

/** Links the entries of a project that read the same, or that alone carry a reference in their releases. */
export function findLinks(catalog: Catalog): Linkage {
  const merges: StoredLink[] = []
  const chain = (entries: readonly Entry[], reason: number): void => {
    for (const entry of entries.slice(1)) merges.push([entries[0]!.index, entry.index, 100, reason])
  }
  for (const project of catalog.projects) {
    const entries = project.releases.flatMap((release) => release.entries)
    for (const copies of groupBy(entries, (entry) => entry.digest).values()) chain(copies, 0)
    for (const [id, carriers] of groupBy(entries, (entry) => entry.refs.find((ref) => ref.credited)?.id)) {
      if (id !== undefined && new Set(carriers.map((entry) => entry.release)).size === carriers.length)
        chain(carriers, 1)
    }
  }
  return { ...NO_LINKS, merges, reasons: REASONS }
}
