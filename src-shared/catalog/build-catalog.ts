import type { Catalog, Dependency, Entry, FileReport, Project, Release } from '../model/catalog'
import { compareText, getOrCreate, groupBy } from '../model/collections'
import { formatNumber } from '../model/count'
import { type ParsedEntry, type ParsedFile, type PathSetting, unreadFile } from '../model/file'
import { LIMITS } from '../model/limits'
import { compareVersions, parseVersion } from '../model/version'
import { withoutExports } from './exports'
import { versionInName } from './file-name'
import { groupRespeller } from './group-names'
import { findPrevious } from './lineage'
import { nameProjects } from './projects'
import { type Account, withoutRepeats } from './repeats'

export interface CatalogOptions {
  /** The opened folder's absolute path. */
  readonly folder: string
  readonly settings: readonly PathSetting[]
}

type Draft<T> = { -readonly [K in keyof T]: T[K] }

/** What one file gives to the catalog. */
interface Share {
  readonly entries: Draft<Entry>[]
  releases: number
  /** A file that gives a release of this one's in its stead. */
  repeats: string | null
}

/** Joins files into projects and releases. It runs at every change of the folder, so it does little for each entry. */
export function buildCatalog(parsed: readonly ParsedFile[], { folder, settings }: CatalogOptions): Catalog {
  const settingOf = new Map(settings.map((setting) => [setting.path, setting]))
  const files = withoutExports(admit(parsed, settingOf), (path) => settingOf.get(path)?.included === true)
  const read = files.filter((file) => file.status === 'read')
  const names = nameProjects(read, folder)
  const projectOf = (file: ParsedFile, packageName?: string): string =>
    settingOf.get(file.path)?.project ?? packageName ?? names.get(file.path) ?? ''
  const folderVersion = versionInName(folder.split(/[\\/]/).findLast(Boolean) ?? '')

  const shares = new Map<ParsedFile, Share>()
  const shareOf = (file: ParsedFile): Share =>
    getOrCreate(shares, file, () => ({ entries: [], releases: 0, repeats: null }))
  const releases: Release[] = []
  const respell = groupRespeller(read)
  const accounts = read.flatMap((file) => file.releases.map((release) => ({ file, release })))
  const versionOf = ({ file, release }: Account): string | null =>
    release.version ?? (file.releases.length === 1 && !file.path.includes('/') ? folderVersion : null)
  const projects = [...groupBy(accounts, ({ file, release }) => projectOf(file, release.packageName))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, members]): Project => {
      const own = [...groupBy(members, versionOf)]
        .sort(([a], [b]) => compareVersions(a, b))
        .map(([version, group], place) =>
          joinAccounts(group, name, version, releases.length + place, shareOf),
        )
      const previous = findPrevious(own)
      for (const [place, release] of own.entries()) {
        release.previous = own[previous[place] ?? -1] ?? null
        releases.push(release)
      }
      return { name, releases: own }
    })

  const entries: Entry[] = []
  for (const file of read) {
    for (const entry of shareOf(file).entries.sort((a, b) => a.line - b.line)) {
      entry.index = entries.push(entry) - 1
      entry.groups = respell(entry.groups)
    }
  }
  const reports = files.map((file) =>
    reportOf(file, projectOf(file, file.releases[0]?.packageName), shareOf(file)),
  )
  return {
    projects,
    releases,
    entries,
    files: reports,
    diagnostics: files.flatMap((file) => file.diagnostics),
  }
}

/** The files by path, with those that the user excluded, or that pass the limit on entries, marked so. */
function admit(files: readonly ParsedFile[], settingOf: ReadonlyMap<string, PathSetting>): ParsedFile[] {
  let total = 0
  return files
    .toSorted((a, b) => compareText(a.path, b.path))
    .map((file) => {
      if (settingOf.get(file.path)?.included === false)
        return unreadFile(file.path, 'skipped', 'You excluded it.')
      const size = file.releases.reduce((sum, release) => sum + release.entries.length, 0)
      if (total + size > LIMITS.entries) {
        const reason = `It would take the folder past ${formatNumber(LIMITS.entries)} entries, which is the limit.`
        return unreadFile(file.path, 'refused', reason)
      }
      total += size
      return file
    })
}

function joinAccounts(
  accounts: readonly Account[],
  project: string,
  version: string | null,
  index: number,
  shareOf: (file: ParsedFile) => Share,
): Draft<Release> {
  const kept = withoutRepeats(accounts)
  const entries: Entry[] = []
  const dependencies: Dependency[] = []
  const release: Draft<Release> = {
    index,
    project,
    version,
    date: accounts.find((account) => account.release.date)?.release.date ?? null,
    prerelease: parseVersion(version ?? '')?.prerelease ?? false,
    withdrawn: accounts.some((account) => account.release.withdrawn),
    previous: null,
    follows: accounts.find((account) => account.release.follows)?.release.follows ?? null,
    file: kept[0]?.file.path ?? '',
    line: kept[0]?.release.line ?? 1,
    entries,
    dependencies,
  }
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
    for (const { name, from, to, line } of account.dependencies)
      dependencies.push({ name, from, to, line, file: file.path })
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
): Draft<Entry> {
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
    line: parsed.line,
    endLine: parsed.endLine,
  }
}

function reportOf({ path, status, reason }: ParsedFile, project: string, share: Share): FileReport {
  if (status !== 'read') return { path, status, reason, project: null, releases: 0, entries: 0 }
  if (share.releases === 0) {
    return {
      path,
      status: 'skipped',
      reason: `It repeats ${share.repeats}.`,
      project,
      releases: 0,
      entries: 0,
    }
  }
  return { path, status, reason, project, releases: share.releases, entries: share.entries.length }
}
