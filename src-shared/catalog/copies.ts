import { getOrCreate } from '../base/collections'
import type { Steps } from '../base/steps'
import { type ParsedEntry, type ParsedFile, type ParsedRelease, unreadFile } from '../model/file'
import { parseVersion } from '../model/version'
import { isData } from '../parse/file-names/file-name'
import { whereaboutsOf } from './folder-names'
import { qualifierOf } from './homes'
import { Said } from './said'

/** A note with this share of its words said elsewhere is evidence that its file is a copy. */
const NEARLY_ALL = 0.8
/** A file is a copy if this share of its notes are such evidence, in the releases that others tell too. */
const MOST = 0.6
/** Two projects may share an "Initial release", so it takes this many notes, unless they are all that the file has. */
const MIN_EVIDENCE = 3
/** The files of two branches may share a release or two. A copy has this share of its notes in shared releases. */
const MIN_OVERLAP = 1 / 3
/** Once a file is known to be a copy, a note is only worth keeping if less than this share of it was said. */
const HALF = 0.5
/** `.html`. A page beside Markdown of the same name was made from it. */
const PAGE = /\.html?$/

/**
 * Takes out of each copy what its original says: a site's page, a second format, a file that is made from another.
 * A copy's wording may differ a little, and it may seem another project's. What only the copy has, stays.
 */
export function* withoutCopies(
  files: ParsedFile[],
  isIncluded: (path: string) => boolean,
): Steps<ParsedFile[]> {
  const told = new Told()
  const results = new Map<string, ParsedFile>()
  for (const whole of originalsFirst(files, isIncluded)) {
    yield
    const earlier = told.before(whole)
    const original = isIncluded(whole.path) ? null : originalOf(whole, earlier)
    let file = whole
    if (original) {
      results.set(original, withDatesOf(whole, results.get(original)!))
      const releases = whole.releases.flatMap((release) => restOf(release, earlier))
      file =
        releases.length > 0
          ? { ...whole, releases }
          : unreadFile(whole.path, 'skipped', `It repeats ${original}.`)
    }
    results.set(file.path, file)
    told.add(file)
  }
  return files.map((file) => results.get(file.path) ?? file)
}

/** What the files that one file could be a copy of have said. */
interface Earlier {
  readonly of: (release: ParsedRelease) => Said | undefined
  readonly inAnyRelease: Said | undefined
}

/** What has been said so far: by all files and by each series of files, in all and of each version. */
class Told {
  private readonly said = new Map<string, Said>()

  /** Packages that are released together share notes, so only a published file can be the copy of another series. */
  before(file: ParsedFile): Earlier {
    const scope = whereaboutsOf(file.path).isPublished ? '' : seriesOf(file)
    return { of: (release) => this.said.get(keyOf(scope, release)), inAnyRelease: this.said.get(scope) }
  }

  add(file: ParsedFile): void {
    const { path, releases } = file
    const series = seriesOf(file)
    for (const release of releases.filter(({ version }) => version !== null)) {
      for (const key of ['', series, keyOf('', release), keyOf(series, release)])
        getOrCreate(this.said, key, () => new Said(path)).add(release)
    }
  }
}

function seriesOf(file: ParsedFile): string {
  return `${whereaboutsOf(file.path).owner}/${qualifierOf(file).toLowerCase()}`
}

function keyOf(series: string, { version, packageName }: ParsedRelease): string {
  return [series, version, series && packageName].join('\n')
}

/** The user's choice, then the longest history. */
function originalsFirst(files: readonly ParsedFile[], isIncluded: (path: string) => boolean): ParsedFile[] {
  const notesIn = ({ releases }: ParsedFile): number =>
    releases.reduce((sum, { entries }) => sum + entries.length, 0)
  const paths = new Set(files.map(({ path }) => path))
  const isRendered = ({ path }: ParsedFile): boolean =>
    PAGE.test(path) && paths.has(path.replace(PAGE, '.md'))
  return files
    .filter(({ status }) => status === 'read')
    .map((file) => ({
      file,
      chosen: Number(isIncluded(file.path)),
      weight: isRendered(file) ? 0 : weightOf(file),
      notes: notesIn(file),
    }))
    .sort(
      (a, b) =>
        b.chosen - a.chosen ||
        b.weight - a.weight ||
        b.notes - a.notes ||
        a.file.path.length - b.file.path.length,
    )
    .map(({ file }) => file)
}

/** Maven makes all of a project's other notes from its XML. */
function isMavenSource(path: string): boolean {
  return path.endsWith('.xml')
}

/** Other data and a site's page are mostly made from a text. */
function weightOf({ path, releases }: ParsedFile): number {
  if (isMavenSource(path)) return releases.length * 2
  return isData(path) || whereaboutsOf(path).isPublished ? releases.length / 2 : releases.length
}

/** The path of the file that `file` is a copy of, if it is one. */
function originalOf(file: ParsedFile, earlier: Earlier): string | null {
  let [notes, compared, repeated, repeatedInPlace] = [0, 0, 0, 0]
  let original: string | null = null
  for (const release of file.releases) {
    const said = earlier.of(release)
    const listed = release.entries.filter(({ prose }) => !prose)
    const entries = listed.length > 0 ? listed : release.entries
    notes += entries.length
    if (!said) continue
    compared += entries.length
    const others = entries.filter((entry) => said.shareOf(entry) < NEARLY_ALL)
    repeatedInPlace += entries.length - others.length
    repeated += entries.length - others.filter((entry) => !isSaidElsewhere(entry, earlier)).length
    if (repeated > 0) original ??= said.first
  }
  const isCopy = repeated >= MIN_EVIDENCE && repeated >= MOST * compared && compared >= MIN_OVERLAP * notes
  return isCopy || repeatedInPlace === notes ? original : null
}

/** One file may have a note under a pre-release, and the other under the release that followed. */
function isSaidElsewhere(entry: ParsedEntry, { inAnyRelease }: Earlier): boolean {
  return (inAnyRelease?.shareOf(entry) ?? 0) >= NEARLY_ALL
}

/** What a copy's release adds. Paragraphs around its lists are the page's own: a banner, where to download. */
function restOf(release: ParsedRelease, earlier: Earlier): ParsedRelease[] {
  const said = earlier.of(release)
  if (!said && !parseVersion(release.version ?? '')?.prerelease) return [release]
  if (said && isMavenSource(said.first)) return []
  // With no more notes than the original has, any that seem new are its notes in other words.
  if (said && release.entries.filter(({ prose }) => !prose).length <= said.listed) return []
  const isNew = (entry: ParsedEntry): boolean =>
    !entry.prose && (said?.shareOf(entry) ?? 0) < HALF && !isSaidElsewhere(entry, earlier)
  const entries = release.entries.filter(isNew)
  return entries.length > 0 ? [{ ...release, entries, dependencies: said ? [] : release.dependencies }] : []
}

/** Saved releases and generated pages often have the dates that the original lacks. */
function withDatesOf(copy: ParsedFile, original: ParsedFile): ParsedFile {
  const dates = new Map(copy.releases.map(({ version, date }) => [version, date]))
  if (!original.releases.some(({ version, date }) => !date && dates.get(version))) return original
  const releases = original.releases.map((release) => ({
    ...release,
    date: release.date ?? dates.get(release.version) ?? null,
  }))
  return { ...original, releases }
}
