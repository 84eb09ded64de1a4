import { distinct } from '../../base/collections'
import { InputError } from '../../base/errors'
import { previousStable, releasesSinceStable } from '../../lineage/ancestry'
import { branchOf, isStable } from '../../lineage/branches'
import { findRelease, releaseNamed } from '../../lineage/find-release'
import { bareVersion } from '../../lineage/typed-version'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Ref } from '../../model/file'
import type { Review } from '../../model/review'
import {
  compareVersions,
  parseVersion,
  UNRELEASED,
  versionLabel,
  type VersionScheme,
} from '../../model/version'

/** An entry, with only what is needed to find its work. */
export interface Announcement {
  /** The id of its change. */
  readonly change: string
  readonly version: string
  readonly text: string
  readonly refs: readonly Pick<Ref, 'type' | 'id' | 'credited'>[]
  /** Within the opened folder. */
  readonly file: string
  /** True when that file is a pending fragment. */
  readonly isFragment?: boolean
  readonly prose: boolean
}

export function announcementOf({ release, text, refs, file, prose }: Entry, change: string): Announcement {
  return {
    change,
    version: versionLabel(release.version),
    text,
    refs: refs.map(({ type, id, credited }) => ({ type, id, credited })),
    file,
    prose,
  }
}

/** All that the changelogs say on one release. It is plain data, so that another thread can answer it. */
export interface Question {
  /** Empty where the folder has no changelog. */
  readonly project: string
  readonly otherProjects: readonly string[]
  readonly scheme: VersionScheme
  readonly version: string
  /** The stable release that the changelog has before it. */
  readonly previous: string | null
  /** True when another release follows it, so that it cannot be what HEAD holds. */
  readonly isPast: boolean
  readonly versions: readonly string[]
  /** The files that hold the project's notes, that of its newest release first. */
  readonly files: readonly string[]
  /** The notes of the release and of its pre-releases. */
  readonly notes: readonly Announcement[]
  /** The notes of the previous release's branch, whose patches may have been merged back. */
  readonly recent: readonly Announcement[]
  /** The notes of the releases before those. */
  readonly older: readonly Announcement[]
}

/** Further back than the commits that are read, however often a project releases. */
const OLDER_RELEASES = 200

/** `project` is null for a folder with no changelog. Throws an `InputError` for what is no version. */
export function askAbout(
  review: Pick<Review, 'catalog' | 'clustering'>,
  project: Project | null,
  typed: string,
): Question {
  const own = project && releaseNamed(project, typed)
  const version = own ? versionLabel(own.version) : checkedVersion(project, typed.trim())
  const releases = project?.releases ?? []
  const inScope = releasesCovered(project, version)
  const earlier = releases.filter(
    (release) => !inScope.includes(release) && compareVersions(release.version, version, project?.scheme) < 0,
  )
  const previous = own ? previousStable(project, own) : (earlier.findLast(isStable) ?? null)
  const isRecent = (release: Release): boolean =>
    previous !== null && (release.index >= previous.index || branchOf(release) === branchOf(previous))
  const announcementsOf = (some: readonly Release[]): Announcement[] =>
    some.flatMap(({ entries }) =>
      entries.map((entry) => ({
        ...announcementOf(entry, review.clustering.changeOf(entry).id),
        isFragment: review.catalog.fragments.has(entry.file),
      })),
    )
  const tool = review.catalog.targets.get(project?.id ?? '')
  return {
    project: project?.name ?? '',
    otherProjects: review.catalog.projects.filter((each) => each !== project).map(({ name }) => name),
    scheme: project?.scheme ?? 'dotted',
    version,
    previous: previous?.version ?? null,
    isPast: releases.some((release) => own && release.previous === own && release.version !== UNRELEASED),
    versions: releases.flatMap((release) => release.version ?? []),
    files: distinct([
      ...releases
        .filter(isStable)
        .toReversed()
        .map(({ file }) => file),
      ...(tool ? [tool.target.changelog] : []),
      ...inScope.map(({ file }) => file),
    ]),
    notes: announcementsOf(inScope),
    recent: announcementsOf(earlier.filter(isRecent)),
    older: announcementsOf(earlier.filter((release) => !isRecent(release)).slice(-OLDER_RELEASES)),
  }
}

/** The releases whose notes count. A version with no heading takes the pending notes, even if a higher one is out. */
export function releasesCovered(project: Project | null, version: string): readonly Release[] {
  const releases = project ? releasesSinceStable(project, version) : []
  return project && releases.length === 0 ? releasesSinceStable(project, UNRELEASED) : releases
}

/** A release need have neither a heading nor any note yet. */
function checkedVersion(project: Project | null, typed: string): string {
  if (typed.toLowerCase() === UNRELEASED.toLowerCase()) return UNRELEASED
  if (parseVersion(typed)) return bareVersion(typed)
  // This throws with the nearest versions.
  if (project) findRelease(project, typed)
  throw new InputError(`"${typed}" is no version. Give one such as 1.2.0, or Unreleased.`)
}
