import { leftBehindBy, releasesInUse } from '../../../fragments/next/renumbering'
import type { Release } from '../../../model/catalog'
import { compareVersions, parseVersion, UNRELEASED } from '../../../model/version'
import { type NotesDocument, notesOf } from '../../document/document'
import type { Publication } from '../plan/plan'
import type { Stamp } from '../style/heading'
import type { ChangelogLayout, Placed } from '../style/layout'

/** How a new release stands to those that a file has. */
export interface Surroundings {
  readonly stamp: Stamp
  /** The project's, in file order. */
  readonly releases: readonly Placed[]
  /** The release of this very version, or the one that has no date yet and is to get this number. */
  readonly same: Placed | undefined
  /** Where notes wait: under `Unreleased`, under no heading, or under this version while it has no date. */
  readonly pending: Placed | undefined
  /** The file that `neighbours` are in. It is another where this one has no release yet. */
  readonly model: ChangelogLayout
  /** The releases to learn from: those below the new one, nearest first, then those above it. */
  readonly neighbours: readonly Placed[]
  /** The highest version that is out, if it is higher than the new one. */
  readonly higher: string | null
  readonly isOldestFirst: boolean
  /** Negative for a release below the new one, or of a numbering that the project has left behind. */
  readonly compareTo: (release: Placed) => number
}

/** Enough releases to have met the rarer sections. */
const NEIGHBOURS = 30

export function isHeadless({ start, bodyStart }: Placed): boolean {
  return start === bodyStart
}

export function surroundingsOf(
  layout: ChangelogLayout,
  publication: Publication,
  forerunner?: ChangelogLayout,
): Surroundings {
  const { project, version, date, document } = publication
  const compare = (a: Placed, b: Placed): number => compareVersions(a.version, b.version, project.scheme)
  const compareTo = (release: Placed): number => compareVersions(release.version, version, project.scheme)
  const releases = releasesOfProject(layout, project.name)
  const newest = releasesInUse(project).at(-1)
  const isRenumbered = ({ awaitsDate, version: own }: Placed): boolean =>
    awaitsDate === true && own === newest?.version && drawsOn(document, newest)
  const same = releases.find((release) => compareTo(release) === 0) ?? releases.find(isRenumbered)
  const pending = same ?? releases.find((release) => release.version === UNRELEASED || isHeadless(release))
  const leftBehind = new Set([...leftBehindBy(project)].map((release) => release.version))
  const isOut = (release: Placed): boolean =>
    release !== pending &&
    !leftBehind.has(release.version) &&
    compareTo(release) !== 0 &&
    parseVersion(release.version ?? '') !== null
  const model = releases.some(isOut) ? layout : (forerunner ?? layout)
  const descending = (model === layout ? releases : model.releases)
    .filter(isOut)
    .sort((a, b) => compare(b, a))
  const lower = descending.filter((release) => compareTo(release) < 0)
  const above = descending.slice(0, descending.length - lower.length)

  const isStable = (each: string | null): boolean => !parseVersion(each ?? '', project.scheme)?.prerelease
  const previous = lower.find((release) => isStable(release.version) || !isStable(version))
  const named = releases.filter((release) => release.version !== null)
  const rises = named.slice(1).reduce((sum, release, at) => sum + Math.sign(compare(release, named[at]!)), 0)
  return {
    stamp: { version, date, previous: previous?.version ?? null },
    releases,
    same,
    pending,
    model,
    neighbours: [...lower, ...above.toReversed()].slice(0, NEIGHBOURS),
    higher: above[0]?.version ?? null,
    isOldestFirst: rises > 0,
    compareTo: (release) => (release !== same && leftBehind.has(release.version) ? -1 : compareTo(release)),
  }
}

function drawsOn(document: NotesDocument, release: Release): boolean {
  return [...notesOf(document), ...document.omissions.map(({ note }) => note)].some(({ origin }) =>
    origin?.entries.some((entry) => entry.release === release),
  )
}

/** In a file that several packages share, those of this one. */
function releasesOfProject({ releases }: ChangelogLayout, name: string): readonly Placed[] {
  const own = releases.filter(({ packageName }) => packageName === undefined || packageName === name)
  return own.some(({ packageName }) => packageName !== undefined) ? own : releases
}
