import { branchOf, branchOfVersion, isStable } from '../lineage/branches'
import type { Catalog, Project, Release } from '../model/catalog'
import type { Anchor, Triage, TriageRecord } from '../model/triage'
import { compareVersions, UNRELEASED } from '../model/version'
import { hasPlaceFor, isAnnouncedIn, ownReleases, projectsOfAnchor, successors } from './anchors'
import { anchorsOf } from './records'
import { findWritten, isRetired } from './written'

/** The triage in force that points at entries. */
export function anchoredTriage({ decision, verdict, placement, exemption }: Triage): TriageRecord[] {
  const onNotes = [...exemption.values()].filter(({ subject }) => 'anchor' in subject)
  return [...decision.values(), ...verdict.values(), ...placement.values(), ...onNotes].filter(
    ({ value }) => value !== null,
  )
}

/** The triage that points at an entry which this catalog lacks. It is kept, and applies if the entry returns. */
export function unmatchedTriage(catalog: Catalog, triage: Triage): TriageRecord[] {
  return anchoredTriage(triage).filter((record) => lostAnchorsOf(catalog, triage, record).length > 0)
}

export function lostAnchorsOf(catalog: Catalog, triage: Triage, record: TriageRecord): Anchor[] {
  return anchorsOf(record).filter(
    (anchor) => !findWritten(catalog, triage.decision, anchor) && !isRetired(catalog, triage, anchor),
  )
}

/** Whether the note that an anchor has lost may be in one of these releases, rewritten or moved. */
export function mayBeIn(catalog: Catalog, anchor: Anchor, releases: ReadonlySet<Release>): boolean {
  const own = projectsOfAnchor(catalog, anchor)
  const projects = own.length > 0 ? own : catalog.projects.filter((project) => hasPlaceFor(project, anchor))
  return (
    projects.some((project) => likelyReleases(project, anchor).some((release) => releases.has(release))) ||
    [...releases].some((release) => isAnnouncedIn(release, anchor))
  )
}

function likelyReleases(project: Project, anchor: Anchor): readonly Release[] {
  const own = ownReleases(project, anchor)
  if (anchor.version === UNRELEASED) {
    // A patch may leave unreleased notes waiting, and the next minor version does not.
    const branch = branchOfVersion(anchor.after ?? UNRELEASED)
    return upTo(own, (release) => isStable(release) && branchOf(release) !== branch)
  }
  if (own.length > 0) return own
  if (anchor.version === null) return project.releases
  const rolledUp = successors(project, anchor)
  if (rolledUp.length > 0) return rolledUp
  // A release that is gone may have been given a higher number.
  const later = project.releases.filter(
    (release) => compareVersions(release.version, anchor.version, project.scheme) > 0,
  )
  return upTo(later, isStable)
}

/** The releases as far as the first that passes the test, or all of them if none does. */
function upTo(releases: readonly Release[], isLast: (release: Release) => boolean): readonly Release[] {
  const last = releases.findIndex(isLast)
  return last < 0 ? releases : releases.slice(0, last + 1)
}
