import type { ParsedRelease } from '../model/file'
import type { Block } from './blocks/block'
import { DATE_TO_COME } from './dates/date'
import { isChangelogName, isData, versionInPath } from './file-names/file-name'
import { joinReleases, type Walked } from './join-releases'
import { warnOfMisreading } from './misreading'
import { readPreamble, readWholeFile } from './preamble'
import { findFollowed } from './releases/follows'
import { findPackageName } from './releases/package-name'
import { splitReleases } from './releases/split-releases'
import { oldTitleFinder } from './releases/title'
import { type FileContext, ReleaseWalker } from './walk'

export interface FileReleases {
  readonly packageName: string | null
  readonly releases: ParsedRelease[]
}

/** Makes releases of a file's blocks, whatever syntax they came from. */
export function readReleases(path: string, blocks: readonly Block[], file: FileContext): FileReleases {
  const version = versionInPath(path)
  const hints = { isChangelog: version !== null || isChangelogName(path) || isData(path), version }
  const { preamble, releases } = splitReleases(blocks, hints)
  const walked: Walked[] = []

  const top = releases.length > 0 ? readPreamble(preamble, hints, file) : readWholeFile(preamble, hints, file)
  if (top.walker)
    walked.push({ version: top.version, name: null, line: preamble[0]?.line ?? 1, walker: top.walker })

  const findOldTitle = oldTitleFinder(preamble)
  for (const release of releases) {
    const { block, heading, body } = release
    const walker = new ReleaseWalker(file, false)
    walker.date = heading.date
    walker.withdrawn = heading.withdrawn
    walker.awaitsDate = heading.date === null && DATE_TO_COME.test(block.text)
    walker.follows = heading.follows ?? findFollowed(block.text)
    walker.passOver(block, 'heading')
    const end = findOldTitle(release)
    walker.walk(body.slice(0, end))
    for (const part of body.slice(end)) walker.passOver(part, 'preamble')
    if (heading.version === null && walker.entries.length === 0) continue
    walked.push({ version: heading.version, name: heading.name, line: block.line, walker })
  }
  const joined = joinReleases(walked, file.warn)
  if (hints.isChangelog)
    warnOfMisreading({ path, version, headed: releases, releases: joined, leftOut: top.leftOut }, file.warn)
  return { packageName: findPackageName(preamble, releases), releases: joined }
}
