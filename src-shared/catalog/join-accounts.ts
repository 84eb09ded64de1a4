import type { Dependency, Entry, Project, Release } from '../model/catalog'
import type { ParsedEntry, ParsedFile } from '../model/file'
import { parseVersion, type VersionScheme } from '../model/version'
import { type Account, withoutRepeats } from './repeats'

export type Unfinished<T> = { -readonly [K in keyof T]: T[K] }

/** What one file gives to the catalog. */
export interface Share {
  /** The name of the project of its first release. */
  readonly project: string
  readonly entries: Unfinished<Entry>[]
  releases: number
  /** A file that gives a release of this one's in its stead. */
  repeats: string | null
}

/** All of a release that its own project's files decide. It outlives a catalog, whose numbering any save can shift. */
export interface ReleasePlan extends Omit<
  Release,
  'index' | 'project' | 'projectId' | 'previous' | 'entries' | 'dependencies'
> {
  readonly accounts: readonly Account[]
  /** The accounts, each without what those before it say. */
  readonly kept: readonly Account[]
}

/** Weighs what each file says of one release. */
export function planRelease(
  accounts: readonly Account[],
  version: string | null,
  scheme: VersionScheme,
): ReleasePlan {
  const kept = withoutRepeats(accounts)
  return {
    version,
    date: accounts.find((account) => account.release.date)?.release.date ?? null,
    ...(accounts.every((account) => account.release.awaitsDate) && { awaitsDate: true }),
    prerelease: parseVersion(version ?? '', scheme)?.prerelease ?? false,
    withdrawn: accounts.some((account) => account.release.withdrawn),
    follows: accounts.find((account) => account.release.follows)?.release.follows ?? null,
    file: kept[0]?.file.path ?? '',
    line: kept[0]?.release.line ?? 1,
    accounts,
    kept,
  }
}

/** Makes one release of what each file says of it. Its entries' indexes are set later. */
export function joinAccounts(
  plan: ReleasePlan,
  { id: projectId, name: project }: Pick<Project, 'id' | 'name'>,
  index: number,
  previous: Release | null,
  shareOf: (file: ParsedFile) => Share,
): Unfinished<Release> {
  const { accounts, kept, version } = plan
  const entries: Entry[] = []
  const dependencies: Dependency[] = []
  const release: Unfinished<Release> = {
    index,
    project,
    projectId,
    version,
    date: plan.date,
    prerelease: plan.prerelease,
    withdrawn: plan.withdrawn,
    previous,
    follows: plan.follows,
    file: plan.file,
    line: plan.line,
    entries,
    dependencies,
  }
  if (plan.awaitsDate) release.awaitsDate = true
  for (const { file } of accounts) if (file.path !== release.file) shareOf(file).repeats ??= release.file

  const idPrefix = `${project}@${version ?? ''}/`
  const occurrences = new Map<string, number>()
  for (const { file, release: account } of kept) {
    const share = shareOf(file)
    share.releases++
    for (const parsed of account.entries) {
      const occurrence = occurrences.get(parsed.digest) ?? 0
      occurrences.set(parsed.digest, occurrence + 1)
      const id = occurrence === 0 ? idPrefix + parsed.digest : `${idPrefix}${parsed.digest}.${occurrence}`
      const entry = entryOf(parsed, id, occurrence, release, file.path)
      entries.push(entry)
      share.entries.push(entry)
    }
    for (const { name, from, to, isUpdate, line } of account.dependencies)
      dependencies.push({ name, from, to, isUpdate, line, file: file.path })
  }
  return release
}

/** Written out, since spreading costs several times as much. */
function entryOf(
  parsed: ParsedEntry,
  id: string,
  occurrence: number,
  release: Release,
  file: string,
): Unfinished<Entry> {
  return {
    index: 0,
    id,
    occurrence,
    release,
    file,
    digest: parsed.digest,
    section: parsed.section,
    kind: parsed.kind,
    prose: parsed.prose,
    text: parsed.text,
    markdown: parsed.markdown,
    refs: parsed.refs,
    authors: parsed.authors,
    groups: parsed.groups,
    actionRequired: parsed.actionRequired,
    advisory: parsed.advisory,
    titled: parsed.titled,
    line: parsed.line,
    endLine: parsed.endLine,
  }
}
