import { creditedIds } from '../model/credits'
import type { ParsedDependency, ParsedEntry, ParsedFile, ParsedRelease } from '../model/file'
import { isData } from '../parse/file-names/file-name'
import { isPending } from './pending'

/** One file's account of a release. */
export interface Account {
  readonly file: ParsedFile
  readonly release: ParsedRelease
}

/**
 * The accounts of one release, each without what those before it say. A file that the user included comes first, and
 * then the fullest. Where data such as krel's JSON and a text describe one release, the text's wording is shown.
 */
export function withoutRepeats(accounts: readonly Account[]): readonly Account[] {
  if (accounts.length === 1) return accounts
  // Two fragments with the same words are two notes, each with its own file and references.
  const pending = accounts.filter(({ file }) => isPending(file))
  if (pending.length > 0)
    return [...withoutRepeats(accounts.filter(({ file }) => !isPending(file))), ...pending]
  const ordered = accounts.toSorted(
    (a, b) =>
      Number(b.file.claim === 'included') - Number(a.file.claim === 'included') ||
      Number(isData(a.file.path)) - Number(isData(b.file.path)) ||
      b.release.entries.length - a.release.entries.length ||
      b.file.releases.length - a.file.releases.length ||
      a.file.path.length - b.file.path.length,
  )
  const said = new Set<string>()
  return ordered.flatMap((account, index) => {
    const { file, release } = account
    const byCredit = isData(file.path)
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
