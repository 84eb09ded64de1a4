import { isChangelogName, versionInPath } from '../catalog/file-name'
import { formatNumber } from '../model/count'
import type { ParsedEntry, ParsedRelease } from '../model/file'
import { UNRELEASED } from '../model/version'
import type { Block } from './block'
import { findFollowed } from './releases/follows'
import { joinReleases, type Walked } from './releases/join-releases'
import { findPackageName } from './releases/package-name'
import { splitReleases } from './releases/split-releases'
import { type FileContext, ReleaseWalker } from './walk'

export interface FileReleases {
  readonly packageName: string | null
  readonly releases: ParsedRelease[]
}

/** Makes releases of a file's blocks, whatever syntax they came from. */
export function readReleases(path: string, blocks: readonly Block[], file: FileContext): FileReleases {
  const version = versionInPath(path)
  const isChangelog = version !== null || isChangelogName(path)
  const { preamble, releases } = splitReleases(blocks, { isChangelog, version })
  const walked: Walked[] = []

  const isWholeFile = releases.length === 0
  const top = readPreamble(preamble, isWholeFile && isChangelog, version === null, file)
  if (top)
    walked.push({
      version: isWholeFile ? version : UNRELEASED,
      name: null,
      line: preamble[0]?.line ?? 1,
      walker: top,
    })

  for (const { block, heading, body } of releases) {
    const walker = new ReleaseWalker(file, false)
    walker.date = heading.date
    walker.withdrawn = heading.withdrawn
    walker.follows = heading.follows ?? findFollowed(block.text)
    walker.passOver(block, 'heading')
    walker.walk(body)
    if (heading.version === null && walker.entries.length === 0) continue
    walked.push({ version: heading.version, name: heading.name, line: block.line, walker })
  }
  return { packageName: findPackageName(preamble, releases), releases: joinReleases(walked, file.warn) }
}

/** More than this above the first release are likely to be notes, under a heading of an unknown form. */
const MAX_INTRODUCTION_BULLETS = 12

/** Text under no release heading counts if the file's name vouches for it, or if it reads as notes. */
function readPreamble(
  blocks: readonly Block[],
  isVouchedFor: boolean,
  isScrap: boolean,
  file: FileContext,
): ReleaseWalker | null {
  const warnings: [number, string][] = []
  const trial: FileContext = { ...file, passedOver: [], warn: (...warning) => warnings.push(warning) }
  const walker = new ReleaseWalker(trial, isScrap || !isVouchedFor)
  walker.walk(blocks)
  const { entries, dependencies } = walker
  if (isVouchedFor ? entries.length + dependencies.length === 0 : !entries.some(readsAsNote)) {
    for (const { line, endLine } of blocks) file.passedOver.push({ line, endLine, as: 'preamble' })
    // A list of links is a table of contents.
    const bullets = entries.filter((entry) => !entry.prose && !entry.markdown.startsWith('['))
    if (bullets[0] && bullets.length > MAX_INTRODUCTION_BULLETS)
      file.warn(
        bullets[0].line,
        `${formatNumber(bullets.length)} list items stand above the first release heading that was recognised, and were left out.`,
      )
    return null
  }
  for (const span of trial.passedOver) file.passedOver.push(span)
  for (const [line, message] of warnings) file.warn(line, message)
  return walker
}

/** Headings that only a changelog has. A README has lists too, even under "Features". */
const CHANGELOG_SECTION = /^\W*(?:added|changed|fixed|(?:bug ?)?fixes|bug or regression|what['’]s changed)$/i

function readsAsNote({ prose, refs, section }: ParsedEntry): boolean {
  return !prose && (refs.some((ref) => ref.credited) || section.some((name) => CHANGELOG_SECTION.test(name)))
}
