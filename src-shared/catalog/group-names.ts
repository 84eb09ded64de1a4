import { distinct, groupBy, memoize } from '../base/collections'
import type { Steps } from '../base/steps'
import type { ParsedFile } from '../model/file'

/** What two spellings of one group may differ in, beside letter case. */
const SEPARATOR = /[-_ ]/g

/** Gives each group its commonest spelling, so that `API Machinery` and `api-machinery` are one. */
export function* groupRespeller(
  files: readonly ParsedFile[],
): Steps<(groups: readonly string[]) => readonly string[]> {
  const uses = new Map<string, number>()
  for (const file of files) {
    for (const [name, total] of usesIn(file)) uses.set(name, (uses.get(name) ?? 0) + total)
    yield
  }

  const respellings = new Map<string, string>()
  for (const spellings of groupBy(uses, ([name]) => name.toLowerCase().replace(SEPARATOR, '')).values()) {
    const [commonest, ...others] = spellings.sort(([, a], [, b]) => b - a).map(([name]) => name)
    for (const other of others) respellings.set(other, commonest ?? other)
  }
  const isRare = (name: string): boolean => respellings.has(name)
  return (groups) =>
    groups.some(isRare) ? distinct(groups.map((name) => respellings.get(name) ?? name)) : groups
}

/** Counted once for each file, since most files are unchanged from one catalog to the next. */
const usesIn = memoize((file: ParsedFile): ReadonlyMap<string, number> => {
  const uses = new Map<string, number>()
  for (const release of file.releases) {
    for (const entry of release.entries)
      for (const name of entry.groups) uses.set(name, (uses.get(name) ?? 0) + 1)
  }
  return uses
})
