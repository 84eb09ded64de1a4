import { isChangelogName, versionInPath } from '../catalog/file-name'
import { groupBy } from '../model/collections'
import type { ParsedEntry, ParsedRelease } from '../model/file'
import { UNRELEASED } from '../model/version'
import type { Block } from './block'
import { dateReader } from './releases/date'
import { findFollowed } from './releases/follows'
import { findPackageName } from './releases/package-name'
import { splitReleases } from './releases/split-releases'
import { type FileContext, ReleaseWalker } from './walk'

export interface FileReleases {
  readonly packageName: string | null
  readonly releases: ParsedRelease[]
}

interface Walked {
  readonly version: string | null
  readonly line: number
  readonly walker: ReleaseWalker
}

/** Makes releases of a file's blocks, whatever syntax they came from. */
export function readReleases(path: string, blocks: readonly Block[], file: FileContext): FileReleases {
  const pathVersion = versionInPath(path)
  const isChangelog = pathVersion !== null || isChangelogName(path)
  const { preamble, releases } = splitReleases(blocks, isChangelog)
  const walked: Walked[] = []

  const top = readPreamble(preamble, releases.length === 0 && isChangelog, pathVersion === null, file)
  if (top)
    walked.push({
      version: releases.length > 0 ? UNRELEASED : pathVersion,
      line: preamble[0]?.line ?? 1,
      walker: top,
    })

  for (const { block, heading, body } of releases) {
    const walker = new ReleaseWalker(file, false)
    walker.date = heading.date
    walker.withdrawn = heading.withdrawn
    walker.follows = findFollowed(block.text)
    walker.passOver(block, 'heading')
    walker.walk(body)
    walked.push({ version: heading.version, line: block.line, walker })
  }
  return { packageName: findPackageName(preamble, releases), releases: joinRepeats(walked, file) }
}

/** Text under no release heading counts if the file's name vouches for it, or if it reads as notes. */
function readPreamble(
  blocks: readonly Block[],
  isVouchedFor: boolean,
  isScrap: boolean,
  file: FileContext,
): ReleaseWalker | null {
  const warnings: [number, string][] = []
  const trial: FileContext = {
    urlOf: file.urlOf,
    passedOver: [],
    warn: (...warning) => warnings.push(warning),
  }
  const walker = new ReleaseWalker(trial, isScrap || !isVouchedFor)
  walker.walk(blocks)
  const counts = isVouchedFor
    ? walker.entries.length + walker.dependencies.length > 0
    : walker.entries.some(readsAsNote)
  if (!counts) {
    for (const { line, endLine } of blocks) file.passedOver.push({ line, endLine, as: 'preamble' })
    return null
  }
  for (const span of trial.passedOver) file.passedOver.push(span)
  for (const [line, message] of warnings) file.warn(line, message)
  return walker
}

/** A README has lists too, even under "Features", but they are not credited and fix nothing. */
function readsAsNote({ prose, refs, kind, section }: ParsedEntry): boolean {
  const isUnderChanges = section.some((name) => /^\W*(?:added|changed|fixed|(?:bug ?)?fixes)$/i.test(name))
  return !prose && (refs.some((ref) => ref.credited) || (isUnderChanges && kind !== 'other'))
}

/** One release for each version, however many headings it has. */
function joinRepeats(walked: readonly Walked[], { warn }: FileContext): ParsedRelease[] {
  const readDate = dateReader(walked.flatMap(({ walker }) => walker.date ?? []))
  return [...groupBy(walked, ({ version }) => version)].map(([version, parts]) => {
    const line = parts[0]?.line ?? 1
    for (const repeat of version === null ? [] : parts.slice(1)) {
      warn(repeat.line, `${version} also has a heading at line ${line}. The two are read as one release.`)
    }
    const walkers = parts.map(({ walker }) => walker)
    const date = version === UNRELEASED ? null : walkers.find((walker) => walker.date)?.date
    return {
      version,
      date: date ? readDate(date, (message) => warn(line, message)) : null,
      withdrawn: walkers.some((walker) => walker.withdrawn),
      follows: walkers.find((walker) => walker.follows)?.follows ?? null,
      line,
      entries: walkers.flatMap((walker) => walker.entries),
      dependencies: walkers.flatMap((walker) => walker.dependencies),
    }
  })
}
