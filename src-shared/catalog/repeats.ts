import { creditedIds } from '../model/credits'
import type { ParsedDependency, ParsedEntry, ParsedFile, ParsedRelease } from '../model/file'

/** One file's account of a release. */
export interface Account {
  readonly file: ParsedFile
  readonly release: ParsedRelease
}

/** The accounts of one release, fullest first, each without what those before it say. Data yields to prose. */
export function withoutRepeats(accounts: readonly Account[]): readonly Account[] {
  if (accounts.length === 1) return accounts
  const isData = ({ file }: Account): number => Number(file.path.endsWith('.json'))
  const ordered = accounts.toSorted(
    (a, b) =>
      isData(a) - isData(b) ||
      b.release.entries.length - a.release.entries.length ||
      b.file.releases.length - a.file.releases.length ||
      a.file.path.length - b.file.path.length,
  )
  const said = new Set<string>()
  return ordered.flatMap((account, index) => {
    const { file, release } = account
    const byCredit = isData(account) === 1
    const isNew = (entry: ParsedEntry): boolean =>
      !said.has(entry.digest) && !(byCredit && creditedIds(entry).some((id) => said.has(id)))
    const entries = release.entries.filter(isNew)
    const dependencies = release.dependencies.filter((dependency) => !said.has(keyOf(dependency)))
    for (const entry of release.entries)
      for (const key of [entry.digest, ...creditedIds(entry)]) said.add(key)
    for (const dependency of dependencies) said.add(keyOf(dependency))
    if (index > 0 && entries.length + dependencies.length === 0) return []
    // Scraps that share a few notes may come from different releases.
    if (release.version === null && entries.length > release.entries.length / 2) return account
    return { file, release: { ...release, entries, dependencies } }
  })
}

function keyOf({ name, from, to }: ParsedDependency): string {
  return `${name} ${from} ${to}`
}
