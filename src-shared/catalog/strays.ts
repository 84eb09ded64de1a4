import { distinct, groupBy } from '../base/collections'
import { type Claim, type ParsedFile, type ParsedRelease, unreadFile } from '../model/file'
import { compareVersions, UNRELEASED } from '../model/version'
import { isChangelogName, isData, isRenoNote, ownWords } from '../parse/file-names/file-name'
import { whereaboutsOf } from './folder-names'
import { homeIdOf } from './homes'

/** What a file must show to be read, given why it was tried. */
interface Trial {
  /** What the user is told of a file that was read. */
  readonly readBecause: string
  /** Whether its text shows it to be a changelog beyond doubt. */
  readonly isProven: (file: ParsedFile) => boolean
  /** Whether it is read without that proof. `proven` holds the files that have it. */
  readonly isAllowed: (file: ParsedFile, proven: readonly ParsedFile[]) => boolean
  readonly leftBecause: string
}

const NO_VERSION = 'It names no version, unlike the changelogs that were read.'
/** Why a document such as `CHANGES.textile` is skipped. Where nothing else is read, it is a warning too. */
export const UNKNOWN_MARKUP =
  'It is named like a changelog, but its format is not one that Notesift reads. Convert it to Markdown.'
const ONLY_IN_GIT =
  'The notes in this folder have no version, since only git knows their releases. Open the output of `reno report` to see them by release.'
/** A guide may cite a release or two with their dates. Only a changelog goes through more. */
const MIN_DATED_RELEASES = 3
/** A file with more than this share of a changelog's releases is a history of its own. */
const MAX_GUIDE_SHARE = 1 / 4

const TRIALS: Record<Claim, Trial> = {
  included: { readBecause: 'You included it.', isProven: hasVersion, isAllowed: () => true, leftBecause: '' },
  name: {
    readBecause: 'It is named like a changelog.',
    isProven: hasVersion,
    isAllowed: (file, proven) =>
      proven.length === 0 || (isMostlyNotes(file) && !whereaboutsOf(file.path).isPublished),
    leftBecause: NO_VERSION,
  },
  folder: {
    readBecause: 'It is in a folder of release notes.',
    isProven: hasVersion,
    isAllowed: (_, proven) => proven.length === 0,
    leftBecause: NO_VERSION,
  },
  hint: {
    readBecause: 'Its name suggests a changelog, and it has releases.',
    isProven: (file) => file.releases.some((release) => release.version !== null && hasContent(release)),
    isAllowed: (file, proven) => proven.length === 0 && looksMeant(file),
    leftBecause: 'Its name suggests a changelog, but it has no release with notes.',
  },
  loose: {
    readBecause: 'It is directly in the opened folder, and has notes.',
    isProven: (file) => history(file).length > 0,
    isAllowed: (file, proven) =>
      proven.length === 0 ||
      file.releases.some(({ entries }) => entries.some(({ refs }) => refs.some((ref) => ref.credited))),
    leftBecause: 'Neither its name nor its text is that of a changelog.',
  },
  chance: {
    readBecause: 'Its text is a history of releases.',
    isProven: (file) => history(file).filter(({ date }) => date).length >= MIN_DATED_RELEASES,
    isAllowed: (file, proven) => {
      const { owner } = whereaboutsOf(file.path)
      const releases = history(file)
      // A README's news may tell when versions came out, and nothing of what was in them.
      if (releases.length < file.releases.length / 2) return false
      const isOnlyOne = proven.every(({ path }) => whereaboutsOf(path).owner !== owner)
      return (
        (releases.length > 1 && isOnlyOne) ||
        (releases.some(({ date }) => date) && (isOnlyOne || isData(file.path)))
      )
    },
    leftBecause: 'Neither its name nor its text is that of a changelog.',
  },
  packaging: {
    readBecause: 'It holds the only changelog that was found.',
    isProven: () => false,
    isAllowed: (_, proven) => proven.length === 0,
    leftBecause: 'It logs how the project was packaged, and the project has a changelog of its own.',
  },
}

/** `ChangeLog`, `ChangeLog.2`, `ChangeLog-2019`: GNU's name for the log of every commit. */
const COMMIT_LOG = /(?:^|\/)ChangeLog(?:[-.](?:\d+|old))?$/

/** How such a log opens a note: `src/spool.c: Flush on exit`, `Makefile.am, README: …`. */
const NAMES_FILES = /^[\w-]+[./][\w./*{[-]*[a-z][^\s:]{0,40}(?:[:,]| \(|$)/i

/** `assets/whatsnew.html`, which a program or a site shows. */
const INNER_PAGE = /\/.*\.html?$/i
/** `docs/news.rst`. */
const NEWS_PAGE = /\/news\.\w+$/i

/** The `[x]` or `[ ]` of a task. */
const CHECKBOX = /^\[([ x-])\] /i

/** Why a file that was read was tried. A file that was named on the command line needs no reason. */
export function readBecause({ claim }: ParsedFile): string | null {
  return claim ? TRIALS[claim].readBecause : null
}

/** Whether a file's text shows it to be a changelog beyond doubt. */
function isProven(file: ParsedFile): boolean {
  return file.status === 'read' && TRIALS[file.claim ?? 'included'].isProven(file)
}

/**
 * The first two proven files, which are enough to tell for any file whether another is proven, and the history of
 * releases at the folder's top.
 */
export function witnessesIn(files: readonly ParsedFile[]): ParsedFile[] {
  const first = files.find(isProven)
  const second = files.find((file) => file !== first && isProven(file))
  const atTop = files.find((file) => isAtTop(file) && isProven(file) && isNumbered(file))
  return distinct([first, second, atTop].flatMap((file) => file ?? []))
}

/**
 * Sets aside the files that were tried for their name or place, and turn out to be no changelog. `files` are those of
 * one package at least. Of the others only the folder's `witnessesIn` matter.
 */
export function withoutStrays(
  files: ParsedFile[],
  isIncluded: (path: string) => boolean,
  witnesses: readonly ParsedFile[],
): ParsedFile[] {
  const proven = files.filter(isProven)
  const proofs = distinct([...proven, ...witnesses])
  const numbered = groupBy(
    distinct([...proven, ...witnesses.filter(isAtTop)]).filter(isNumbered),
    ({ path }) => whereaboutsOf(path).owner,
  )
  const unplaced =
    proofs.length === 0 && files.find((file) => file.status === 'read' && isRenoNote(file.path))
  return files.map((file) => {
    const { path, status, claim, exported } = file
    if (file === unplaced) return withWarning(file, ONLY_IN_GIT)
    if (file.reason === UNKNOWN_MARKUP && proofs.length === 0) return withWarning(file, UNKNOWN_MARKUP)
    // An essay such as `doc/history.txt` is no changelog that was misread, where a real one was found.
    if (status === 'skipped' && claim && claim !== 'name' && proofs.length > 0 && !looksMeant(file))
      return file.diagnostics.length > 0 ? { ...file, diagnostics: [] } : file
    if (status !== 'read' || !claim || exported || isIncluded(path)) return file
    const { owner, isPublished } = whereaboutsOf(path)
    const news = COMMIT_LOG.test(path) && newsOf(file, numbered.get(owner) ?? numbered.get('') ?? [])
    if (news)
      return unreadFile(path, 'skipped', `It logs commits by date, and ${news.path} has the releases.`)
    const guided = isPublished && numbered.get(owner)?.find((log) => isGuideTo(log, file))
    if (guided) return unreadFile(path, 'skipped', `It is a guide to releases that ${guided.path} has.`)
    if (claim !== 'name' && proofs.length > 1 && isPlan(file))
      return unreadFile(path, 'skipped', 'It is a list of tasks, and some of them are not done.')
    const { isAllowed, leftBecause } = TRIALS[claim]
    if (isProven(file) || isAllowed(file, proofs)) return file
    // A real changelog whose headings were not understood must not be left without a word.
    return {
      ...unreadFile(path, 'skipped', leftBecause),
      diagnostics: looksMeant(file) ? file.diagnostics : [],
    }
  })
}

/** The file that has the releases of a log of commits. A log that marks releases yields only to one that has its newest. */
function newsOf(log: ParsedFile, numbered: readonly ParsedFile[]): ParsedFile | undefined {
  if (goesByDates(log)) return numbered[0]
  const others = numbered.filter(({ path }) => !COMMIT_LOG.test(path))
  const notes = others.length > 0 ? log.releases.flatMap(({ entries }) => entries) : []
  if (notes.filter(({ text }) => NAMES_FILES.test(text)).length <= notes.length / 2) return undefined
  const newest = history(log)[0]?.version
  return others.find((news) => history(news).some(({ version }) => version === newest))
}

function withWarning(file: ParsedFile, message: string): ParsedFile {
  return {
    ...file,
    diagnostics: [{ file: file.path, line: 1, severity: 'warning', message }, ...file.diagnostics],
  }
}

/** `NEWS` or `lib/CHANGES.md`, but not a page, data, or a name such as `history-api.md`. */
function looksMeant({ path, claim }: ParsedFile): boolean {
  const isNamed = claim !== 'chance' && isChangelogName(path) && ownWords(path) === ''
  return isNamed && !isData(path) && !INNER_PAGE.test(path) && !whereaboutsOf(path).isPublished
}

/**
 * A page that goes over a changelog's releases: a few of them under a name of its own, as `docs/api-changes.md` does,
 * or any number as a site's announcements.
 */
function isGuideTo(log: ParsedFile, file: ParsedFile): boolean {
  const { path, releases } = file
  const isGuide = homeIdOf(log) !== homeIdOf(file) && releases.length <= log.releases.length * MAX_GUIDE_SHARE
  const isNews =
    NEWS_PAGE.test(path) &&
    !whereaboutsOf(log.path).isPublished &&
    releases.filter(hasList).length < releases.length / 2
  if (!isGuide && !isNews) return false
  const isLogged = ({ version }: ParsedRelease): boolean =>
    log.releases.some((other) => other.entries.length > 0 && compareVersions(other.version, version) === 0)
  return releases.filter(isLogged).length > releases.length / 2
}

function isAtTop({ path }: ParsedFile): boolean {
  return !path.includes('/')
}

function isNumbered(file: ParsedFile): boolean {
  return !goesByDates(file) && history(file).length > 1
}

function isPlan({ releases }: ParsedFile): boolean {
  const notes = releases.flatMap(({ entries }) => entries)
  const boxes = notes.flatMap(({ text }) => CHECKBOX.exec(text)?.[1] ?? [])
  return boxes.length > notes.length / 2 && boxes.some((box) => box.toLowerCase() !== 'x')
}

function hasVersion({ releases }: ParsedFile): boolean {
  return releases.some(({ version }) => version !== null)
}

function hasContent({ entries, dependencies }: ParsedRelease): boolean {
  return entries.length + dependencies.length > 0
}

function hasList({ entries, dependencies }: ParsedRelease): boolean {
  return dependencies.length > 0 || entries.some(({ prose }) => !prose)
}

/** A page of introduction may have a bullet or two, among more stretches of text that are no notes. */
function isMostlyNotes({ releases, diagnostics }: ParsedFile): boolean {
  return releases.some(
    (release) =>
      hasList(release) && release.entries.length + release.dependencies.length >= diagnostics.length - 1,
  )
}

/** The releases that read as a changelog's do. Any document may have a paragraph under a version. */
function history({ releases }: ParsedFile): ParsedRelease[] {
  return releases.filter(
    (release) =>
      release.version !== null &&
      release.version !== UNRELEASED &&
      (hasList(release) || (release.date !== null && hasContent(release))),
  )
}

function goesByDates({ releases }: ParsedFile): boolean {
  return releases.every(({ version, date }) => version === date || version === UNRELEASED)
}
