import { groupBy } from '../base/collections'
import { count } from '../base/count'
import { inlineText } from '../markup/plain-text'
import type { ParsedRelease } from '../model/file'
import { blocksUnder, type Heading, isItem, leadOf, type Span, type Warn } from './blocks/block'
import { isData } from './file-names/file-name'
import { kindOfSection } from './notes/kinds'
import { ORGANISING } from './notes/section'
import type { LeftOut } from './preamble'
import { resemblesRelease } from './releases/release-heading'
import type { ReleaseText } from './releases/split-releases'

/** What was made of a file that is named like a changelog. */
export interface Outcome {
  readonly path: string
  /** The version in that path. */
  readonly version: string | null
  readonly headed: readonly ReleaseText[]
  readonly releases: readonly ParsedRelease[]
  readonly leftOut: LeftOut
}

/** More bullets than this above the first release are likely to be notes, under a heading of an unknown form. */
const MAX_INTRODUCTION_BULLETS = 12
/** A file that only points to the real changelog has no more lines of text than this. */
const MAX_STUB_LINES = 8
/** Nor has the introduction of a short changelog more than this. */
const MAX_INTRODUCTION_LINES = 20
/** A file that is named for the notes of one release, whose version its folder or its reader may know. */
const ONE_RELEASE = /notes[^/]*$/i

/** Says where the result is unlikely to be what the file's authors meant, although no single line is to blame. */
export function warnOfMisreading(outcome: Outcome, warn: Warn): void {
  warnOfLeftOut(outcome, warn)
  warnOfNoVersion(outcome, warn)
  // In the file of one release, a heading with another version is about a companion or a dependency.
  if (outcome.version !== null && outcome.headed.length === 1) return
  for (const { line, text } of findDoubtfulHeadings(outcome.headed))
    warn(
      line,
      `"${inlineText(text).slice(0, 80)}" stands where a release's heading would, but no version could be read from it. Its notes were put in the release above.`,
    )
}

function linesIn(spans: readonly Span[]): number {
  return spans.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0)
}

function warnOfLeftOut({ releases, leftOut: { bullets, paragraphs } }: Outcome, warn: Warn): void {
  const spans = [...bullets, ...paragraphs].sort((a, b) => a.line - b.line)
  const [first] = spans
  if (!first) return
  const lines = linesIn(spans)
  if (releases.length === 0) {
    if (lines > MAX_STUB_LINES)
      warn(
        first.line,
        `No release or note was recognised in this file, so its ${count(lines, 'line')} of text were left out.`,
      )
  } else if (bullets[0] && bullets.length > MAX_INTRODUCTION_BULLETS) {
    warn(
      bullets[0].line,
      `${count(bullets.length, 'list item')} stand above the first release heading that was recognised, and were left out.`,
    )
  } else if (lines > MAX_INTRODUCTION_LINES && lines > linesIn(releases.flatMap(({ entries }) => entries))) {
    warn(
      first.line,
      `Most of this file, ${count(lines, 'line')}, stands above the first release heading that was recognised, and was left out.`,
    )
  }
}

function warnOfNoVersion({ path, headed, releases }: Outcome, warn: Warn): void {
  const [first] = releases.find(({ version }) => version === null)?.entries ?? []
  if (!first || headed.length > 0 || ONE_RELEASE.test(path) || isData(path)) return
  warn(
    first.line,
    'No release heading was recognised in this file, so its notes have no version. A heading such as "## 1.2.0" starts a release.',
  )
}

/** Headings with notes below them that stand at the level of the releases, in a file whose sections do not. */
function findDoubtfulHeadings(headed: readonly ReleaseText[]): Heading[] {
  const peers = headed.flatMap(({ block: release, body }, place) =>
    body.flatMap((block, index) =>
      block.type === 'heading' && block.level === release.level
        ? { block, body, index, isBetween: place < headed.length - 1 }
        : [],
    ),
  )
  const areRare = peers.length <= headed.length / 2
  if (peers.length === 0) return []
  // A release's code name is used once, whereas a section's name comes back.
  const uses = groupBy(
    headed.flatMap(({ body }) => body.filter((block) => block.type === 'heading')),
    leadOf,
  )
  return peers
    .filter(({ block, body, index, isBetween }) => {
      if (kindOfSection(inlineText(block.text)) !== null) return false
      const mayBeCodeName =
        areRare && isBetween && uses.get(block.text)?.length === 1 && !ORGANISING.test(block.text)
      if (!mayBeCodeName && !resemblesRelease(block.text)) return false
      return body.slice(0, index).some(isItem) && blocksUnder(block, body, index).some(isItem)
    })
    .map(({ block }) => block)
}
