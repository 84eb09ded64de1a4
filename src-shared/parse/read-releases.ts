import { distinct } from '../base/collections'
import type { ParsedRelease } from '../model/file'
import { compareVersions, IN_DEVELOPMENT, parseVersion } from '../model/version'
import type { Block } from './blocks/block'
import { DATE_TO_COME } from './dates/date'
import { isChangelogName, isData, versionInPath } from './file-names/file-name'
import { dropIdleEntries } from './idle-entries'
import { joinReleases, type Walked } from './join-releases'
import { warnOfMisreading } from './misreading'
import { readNoteFile } from './note-file'
import { readPreamble, readWholeFile } from './preamble'
import { findAfterword } from './releases/afterword'
import { companionFinder } from './releases/companions'
import { findFollowed, linksToEarlier } from './releases/follows'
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
  const fragment = readNoteFile(path, blocks, file)
  if (fragment) return { packageName: null, releases: joinReleases([fragment], file.warn) }
  const hints = {
    isChangelog: version !== null || isChangelogName(path) || isData(path),
    isData: isData(path),
    version,
  }
  const { preamble, releases } = splitReleases(blocks, hints)
  const walked: Walked[] = []

  const top = releases.length > 0 ? readPreamble(preamble, hints, file) : readWholeFile(preamble, hints, file)
  // The page of one release may go on to earlier ones. What stands above those is its own, and is not pending.
  const isOwnPage =
    (parseVersion(version ?? '')?.numbers.length ?? 0) > 2 &&
    releases.every(({ heading }) => compareVersions(heading.version, version) < 0)
  if (top.walker)
    walked.push({
      version: isOwnPage ? version : top.version,
      name: null,
      line: preamble[0]?.line ?? 1,
      walker: top.walker,
    })

  const findOldTitle = oldTitleFinder(preamble)
  const findCompanions = companionFinder(releases)
  for (const release of releases) {
    const { block, heading, body } = release
    const walker = new ReleaseWalker(file, false, heading.version)
    walker.date = heading.date
    walker.withdrawn = heading.withdrawn
    const isInWork = release === releases[0] && IN_DEVELOPMENT.test(heading.version ?? '')
    walker.awaitsDate = heading.date === null && (isInWork || DATE_TO_COME.test(block.text))
    walker.follows = heading.follows ?? findFollowed(block.text)
    if (walker.follows && linksToEarlier(block.text, heading.version)) walker.follows = null
    walker.passOver(block, 'heading')
    const end = findOldTitle(release)
    const foot =
      release === releases.at(-1)
        ? Math.min(end, findAfterword(releases, hints.isChangelog ? [] : preamble))
        : end
    walker.walk(body.slice(0, foot))
    for (const part of body.slice(foot, end)) walker.passOver(part, 'afterword')
    for (const part of body.slice(end)) walker.passOver(part, part.type === 'markup' ? 'markup' : 'preamble')
    if (heading.version === null && walker.entries.length === 0) continue
    for (const { version, name } of [heading, ...findCompanions(release)])
      walked.push({ version, name, line: block.line, walker })
  }
  dropIdleEntries(distinct(walked.map(({ walker }) => walker)), file)
  const joined = joinReleases(walked, file.warn)
  if (hints.isChangelog)
    warnOfMisreading({ path, version, headed: releases, releases: joined, leftOut: top.leftOut }, file.warn)
  return { packageName: findPackageName(preamble, releases), releases: joined }
}
