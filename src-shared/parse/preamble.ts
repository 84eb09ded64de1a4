import { inlineText } from '../markup/plain-text'
import type { ParsedEntry } from '../model/file'
import { UNRELEASED } from '../model/version'
import { type Block, isItem, type Span } from './blocks/block'
import { EARLIER_CHANGES } from './conventions/signpost'
import { isListName, kindOfWording } from './notes/kinds'
import type { FileHints } from './releases/split-releases'
import { isChangelogTitle } from './releases/title'
import { type FileContext, type PassedOver, ReleaseWalker } from './walk'

/** What came of the text that stands under no release heading. */
export interface Unheaded {
  /** Null if it holds no notes. */
  readonly walker: ReleaseWalker | null
  readonly version: string | null
  /** What might have been notes, and is in no release. */
  readonly leftOut: LeftOut
}

export interface LeftOut {
  readonly bullets: readonly Span[]
  readonly paragraphs: readonly Span[]
}

/** A reading whose warnings are held back until it is known to be of notes. */
interface Trial {
  readonly walker: ReleaseWalker
  readonly passedOver: readonly PassedOver[]
  readonly warnings: readonly [line: number, message: string][]
}

/** Headings that only a changelog has. A README has lists too, even under "Features". */
const CHANGELOG_SECTION = /^\W*(?:added|changed|fixed|(?:bug ?)?fixes|bug or regression|what['’]s changed)$/i
/** `Change Log 2.x`, `Release history`. "Changes" may as well be an empty section. */
const CHANGELOG_WORD = /^\W*(?:change ?log|(?:release|version) history)\b/i
/** A bullet about the file itself: `This project follows semantic versioning`, or a legend's `Added for new features`. */
const ABOUT_THE_FILE =
  /change ?log|semver|semantic version|this (?:file|project|document)|^\W*\w+\W* for |^\S+$/i

/** What stands above the first release is an introduction, unless it reads as notes that wait for the next. */
export function readPreamble(blocks: readonly Block[], hints: FileHints, file: FileContext): Unheaded {
  const trial = tryReading(blocks, true, file)
  const { entries } = trial.walker
  const areNotes = entries.some(readsAsNote) || (hints.isChangelog && arePending(entries, blocks))
  if (!areNotes || endsInTitle(blocks)) return leaveOut(trial, blocks, file)
  // An introduction may stand above the pending notes, and is no stray text.
  const warnings = trial.warnings.filter(([line]) => line > (entries[0]?.line ?? 0))
  return accept({ ...trial, warnings }, UNRELEASED, file)
}

/** Lists above the changelog's own title belong to another chapter, such as one on upgrading. */
function endsInTitle(blocks: readonly Block[]): boolean {
  const last = blocks.findLast((block) => block.type === 'heading' || isItem(block))
  return last?.type === 'heading' && CHANGELOG_WORD.test(last.text)
}

/** A file without release headings counts if its name vouches for it, or if it reads as notes. */
export function readWholeFile(
  blocks: readonly Block[],
  { isChangelog, isData, version }: FileHints,
  file: FileContext,
): Unheaded {
  const trial = tryReading(blocks, version === null && !isData, file)
  const { entries, dependencies } = trial.walker
  if (isChangelog ? entries.length + dependencies.length === 0 : !entries.some(readsAsNote))
    return leaveOut(trial, blocks, file)
  // A file that sends its readers elsewhere for earlier changes holds those since the last release.
  const isPending = blocks.some(
    (block) => block.type === 'paragraph' && EARLIER_CHANGES.test(inlineText(block.text)),
  )
  return accept(trial, version ?? (isPending ? UNRELEASED : null), file)
}

function tryReading(blocks: readonly Block[], isScrap: boolean, file: FileContext): Trial {
  const passedOver: PassedOver[] = []
  const warnings: [number, string][] = []
  const walker = new ReleaseWalker(
    { ...file, passedOver, warn: (...warning) => warnings.push(warning) },
    isScrap,
  )
  walker.walk(blocks)
  return { walker, passedOver, warnings }
}

function accept(
  { walker, passedOver, warnings }: Trial,
  version: string | null,
  file: FileContext,
): Unheaded {
  for (const span of passedOver) file.passedOver.push(span)
  for (const [line, message] of warnings) file.warn(line, message)
  return { walker, version, leftOut: { bullets: [], paragraphs: [] } }
}

function leaveOut({ walker, passedOver }: Trial, blocks: readonly Block[], file: FileContext): Unheaded {
  for (const { line, endLine } of blocks) file.passedOver.push({ line, endLine, as: 'preamble' })
  const paragraphs = [
    ...passedOver.filter(({ as }) => as === 'stray'),
    ...walker.entries.filter(({ prose }) => prose),
  ]
  return { walker: null, version: null, leftOut: { bullets: bulletsOf(walker.entries), paragraphs } }
}

/** A list of links is a table of contents. */
function bulletsOf(entries: readonly ParsedEntry[]): ParsedEntry[] {
  return entries.filter(({ prose, markdown }) => !prose && !/^\[.*\]\(/.test(markdown))
}

function readsAsNote({ prose, refs, section }: ParsedEntry): boolean {
  return !prose && (refs.some((ref) => ref.credited) || section.some((name) => CHANGELOG_SECTION.test(name)))
}

/** Bullets with no reference are notes if most are signed or worded as changes, or if nothing introduces them. */
function arePending(entries: readonly ParsedEntry[], blocks: readonly Block[]): boolean {
  const bullets = bulletsOf(entries)
  const candidates = bullets.filter(
    ({ text, section }) =>
      !ABOUT_THE_FILE.test(text) && section.every((name) => isChangelogTitle(name) || isListName(name)),
  )
  const isIntroduced = blocks
    .slice(0, blocks.findIndex(isItem))
    .some((block) => block.type === 'paragraph' && !isChangelogTitle(block.text))
  const notes = candidates.filter(
    ({ text, authors, section }) =>
      !isIntroduced || authors.length > 0 || kindOfWording(text) || section.some(isListName),
  )
  return notes.length > 0 && notes.length >= bullets.length / 2
}
