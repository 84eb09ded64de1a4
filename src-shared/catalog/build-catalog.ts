import { compareText, getOrCreate, groupBy } from '../base/collections'
import { formatNumber } from '../base/count'
import { finish, type Steps } from '../base/steps'
import { findPrevious } from '../lineage/find-previous'
import type { Catalog, Entry, FileReport, Project, Release } from '../model/catalog'
import { type ParsedFile, type PathSetting, unreadFile } from '../model/file'
import { LIMITS } from '../model/limits'
import { compareVersions } from '../model/version'
import { versionInName } from '../parse/file-names/file-name'
import { chooseFiles } from './choose-files'
import { groupRespeller } from './group-names'
import { joinAccounts, type Share, type Unfinished } from './join-accounts'
import { placeFiles } from './pending'
import type { Account } from './repeats'
import { siblingBumpCompleter } from './sibling-bumps'
import { readBecause } from './strays'
import { findScheme } from './version-scheme'

export interface CatalogOptions {
  /** The opened folder's absolute path. */
  readonly folder: string
  readonly settings: readonly PathSetting[]
}

/** Joins files into projects and releases. It runs at every change of the folder, so it does little for each entry. */
export function buildCatalog(parsed: readonly ParsedFile[], options: CatalogOptions): Catalog {
  return finish(buildCatalogInSteps(parsed, options))
}

export function* buildCatalogInSteps(
  parsed: readonly ParsedFile[],
  { folder, settings }: CatalogOptions,
): Steps<Catalog> {
  const settingOf = new Map(settings.map((setting) => [setting.path, setting]))
  const files = yield* chooseFiles(admit(parsed, settingOf), (path) => settingOf.get(path)?.included === true)
  const read = files.filter((file) => file.status === 'read')
  const { projectOf, targets } = placeFiles(read, folder, settingOf)
  const folderVersion = versionInName(folder.split(/[\\/]/).findLast(Boolean) ?? '')

  const shares = new Map<ParsedFile, Share>()
  const shareOf = (file: ParsedFile): Share =>
    getOrCreate(shares, file, () => ({ entries: [], releases: 0, repeats: null }))
  const releases: Unfinished<Release>[] = []
  const respell = yield* groupRespeller(read)
  const accounts = read.flatMap((file) => file.releases.map((release) => ({ file, release })))
  const versionOf = ({ file, release }: Account): string | null =>
    release.version ?? (file.releases.length === 1 && !file.path.includes('/') ? folderVersion : null)
  const projects: Project[] = []
  const byProject = groupBy(accounts, ({ file, release }) => projectOf(file, release)!)
  for (const [project, members] of [...byProject].sort(([a], [b]) => compareText(a.name, b.name))) {
    const first = releases.length
    const scheme = findScheme(members)
    for (const [version, group] of [...groupBy(members, versionOf)].sort(([a], [b]) =>
      compareVersions(a, b, scheme),
    )) {
      yield
      releases.push(joinAccounts(group, { ...project, scheme }, version, releases.length, shareOf))
    }
    const own = releases.slice(first)
    findPrevious(own, scheme).forEach((previous, place) => (own[place]!.previous = own[previous] ?? null))
    projects.push({ ...project, scheme, releases: own })
  }
  if (projects.length > 1) {
    const complete = siblingBumpCompleter(projects)
    for (const release of releases) release.dependencies = release.dependencies.map(complete)
  }

  const entries: Entry[] = []
  for (const file of read) {
    yield
    for (const entry of shareOf(file).entries.sort((a, b) => a.line - b.line)) {
      entry.index = entries.push(entry) - 1
      entry.groups = respell(entry.groups)
    }
  }
  const reports = files.map((file) =>
    reportOf(file, projectOf(file, file.releases[0])?.name ?? '', shareOf(file)),
  )
  return {
    projects,
    releases,
    entries,
    files: reports,
    targets,
    fragments: new Map(read.flatMap(({ path, fragment }) => (fragment ? [[path, fragment]] : []))),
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

function reportOf(file: ParsedFile, project: string, share: Share): FileReport {
  const { path, status, reason, setAside } = file
  if (status !== 'read')
    return { path, status, reason, readBecause: null, setAside, project: null, releases: 0, entries: 0 }
  if (file.setup) {
    const why = `It holds the settings of ${file.setup.tool}.`
    return { path, status, reason, readBecause: why, project: null, releases: 0, entries: 0 }
  }
  if (share.releases === 0) {
    return {
      path,
      status: 'skipped',
      reason: `It repeats ${share.repeats}.`,
      readBecause: null,
      project,
      releases: 0,
      entries: 0,
    }
  }
  return {
    path,
    status,
    reason,
    readBecause: file.fragment ? 'It holds a pending note.' : readBecause(file),
    project,
    releases: share.releases,
    entries: share.entries.length,
  }
}
