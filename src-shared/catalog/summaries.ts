import { groupBy } from '../base/collections'
import { type ParsedFile, type ParsedRelease, unreadFile } from '../model/file'
import { compareNumbers, compareParsedVersions, parseVersion } from '../model/version'
import { versionInPath } from '../parse/file-names/file-name'
import { whereaboutsOf } from './folder-names'
import { homeIdOf } from './homes'

/** `spool`, `flush_all`. Shorter words are in every note. */
const LONG_WORD = /[\p{L}_]{5,}/gu
const MIN_ECHO = 1 / 3
/** `NEWS`, `whatsnew.txt`, `whats-new-2.1.md`. */
const SUMMARY = /(?:^|\/)(?:news|whats[-_]?new)(?:[-_][\d.]*\d)?(?:\.(?:md|rst|txt))?$/i
/** `ChangeLog`, `ChangeLog-2.1`, `CHANGELOG.md`. */
const LOG = /(?:^|\/)changelog(?:[-_.][\d.]*\d)?(?:\.(?:md|rst|txt))?$/i
/** `2.1`, which may stand for all the releases of a series. */
const SERIES = /^\d+\.\d+$/
/** Files that take over from each other may share a release or two. */
const MIN_SHARED = 3

/**
 * Takes out of a `NEWS` or `whatsnew` file the releases that a changelog beside it tells in full. Such a summary has
 * words of its own, so it is not found as a copy, but its changes are the same ones.
 */
export function withoutSummaries(files: ParsedFile[], isIncluded: (path: string) => boolean): ParsedFile[] {
  const logsByFolder = groupBy(
    files.filter(({ path, status }) => status === 'read' && LOG.test(path)),
    folderOf,
  )
  return files.map((file) => {
    const logs = logsByFolder.get(folderOf(file))
    if (!logs || file.status !== 'read' || !SUMMARY.test(file.path) || isIncluded(file.path)) return file
    const guided = logs.find((log) => isGuideTo(log, file))
    const releases = guided ? [] : releasesBeyond(logs, file)
    if (releases.length === file.releases.length) return file
    return releases.length > 0
      ? { ...file, releases }
      : unreadFile(file.path, 'skipped', `It sums up what ${(guided ?? logs[0]!).path} tells in full.`)
  })
}

/**
 * Sets aside a series of pages in the documentation, one for each release, that go over a changelog's changes in other
 * words. Where the changelog is much the briefer, it is the pages that have the notes, and both are read.
 */
export function withoutRetellings(files: ParsedFile[], isIncluded: (path: string) => boolean): ParsedFile[] {
  const read = files.filter(({ status }) => status === 'read')
  const pages = read.filter(
    ({ path, releases }) =>
      releases.length === 1 && whereaboutsOf(path).isPublished && versionInPath(path) && !isIncluded(path),
  )
  if (pages.length < MIN_SHARED) return files
  const logsByHome = groupBy(
    read.filter(({ releases }) => releases.length > 1),
    homeIdOf,
  )
  const reasons = new Map<ParsedFile, string>()
  for (const [home, series] of groupBy(pages, homeIdOf)) {
    const logs = logsByHome.get(home) ?? []
    const logged = new Map(
      logs.flatMap(({ path, releases }) => releases.map((release) => [keyOf(release), { path, release }])),
    )
    const retold = series.flatMap((page) => {
      const log = logged.get(keyOf(page.releases[0]!))
      return log?.release.entries.some(({ prose }) => !prose) ? { page, ...log } : []
    })
    const [inLog, onPages] = [
      retold.map(({ release }) => release),
      retold.flatMap(({ page }) => page.releases),
    ]
    if (retold.length < MIN_SHARED || notesIn(inLog) < notesIn(onPages) / 2) continue
    if (retold.filter(({ page, release }) => echoes(page, release)).length < retold.length / 2) continue
    for (const { page, path } of retold) reasons.set(page, `It is a guide to a release that ${path} has.`)
  }
  return files.map((file) => {
    const reason = reasons.get(file)
    return reason ? unreadFile(file.path, 'skipped', reason) : file
  })
}

/** Whether a page has many of the longer words of a changelog's notes, and so speaks of the same changes. */
function echoes(page: ParsedFile, logged: ParsedRelease): boolean {
  const wordsIn = ({ entries }: ParsedRelease): string[] =>
    entries.flatMap(({ text }) => text.toLowerCase().match(LONG_WORD) ?? [])
  const [onPage, inLog] = [new Set(wordsIn(page.releases[0]!)), wordsIn(logged)]
  return inLog.filter((word) => onPage.has(word)).length > inLog.length * MIN_ECHO
}

function folderOf({ path }: ParsedFile): string {
  return path.slice(0, path.lastIndexOf('/') + 1)
}

/** Whether a file is named for one series, whose history the log has from the first pre-release on. */
function isGuideTo(log: ParsedFile, { path, releases }: ParsedFile): boolean {
  const name = releases.length === 1 ? (releases[0]!.version ?? '') : ''
  const series = SERIES.test(name) && path.includes(name) ? parseVersion(name) : null
  if (!series) return false
  const [first] = log.releases
    .flatMap(({ version, entries }) => (entries.length > 0 && parseVersion(version ?? '')) || [])
    .filter((version) => compareNumbers({ ...version, numbers: version.numbers.slice(0, 2) }, series) === 0)
    .sort(compareParsedVersions)
  return first !== undefined && first.prerelease && notesIn(log.releases) > notesIn(releases)
}

/** The releases that only the file has notes for, or all of them if it is no summary. */
function releasesBeyond(logs: readonly ParsedFile[], { releases }: ParsedFile): readonly ParsedRelease[] {
  const logged = groupBy(
    logs.flatMap((log) => log.releases.filter(({ version }) => version !== null)),
    keyOf,
  )
  const loggedAs = (release: ParsedRelease): readonly ParsedRelease[] => logged.get(keyOf(release)) ?? []
  // Until a release is made, its summary holds only a remark that there is none yet.
  const isAwaited = (release: ParsedRelease): boolean =>
    !release.date && loggedAs(release).length > 0 && release.entries.every(({ prose }) => prose)
  const shared = new Set(releases.filter((release) => notesIn(loggedAs(release)) > 0 || isAwaited(release)))
  const isSummary =
    shared.size >= MIN_SHARED &&
    shared.size > releases.length / 2 &&
    notesIn([...shared].flatMap(loggedAs)) > notesIn([...shared])
  return isSummary ? releases.filter((release) => !shared.has(release)) : releases
}

function keyOf({ version, packageName }: ParsedRelease): string {
  return [version, packageName].join('\n')
}

function notesIn(releases: readonly ParsedRelease[]): number {
  return releases.reduce((sum, { entries }) => sum + entries.length, 0)
}
