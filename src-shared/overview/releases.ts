import { compareText } from '../base/collections'
import type { Catalog, Project, Release } from '../model/catalog'
import { ROOT_ID } from '../model/project-id'
import type { Review } from '../model/review'
import { UNRELEASED } from '../model/version'

function isPending({ version, awaitsDate }: Release): boolean {
  return version === UNRELEASED || awaitsDate === true
}

/** A project's highest version that is out. A later patch of an older branch is not where the project stands. */
function lastOf({ releases }: Project): Release | undefined {
  return releases.findLast((release) => release.version !== null && !release.withdrawn && !isPending(release))
}

/** That of the repository's own project. Among packages, the newest by date, else that of the one with most releases. */
export function lastRelease({ projects }: Catalog): Release | null {
  const released = projects.flatMap((project) => {
    const last = lastOf(project)
    return last ? { last, isOwn: project.id === ROOT_ID, total: project.releases.length } : []
  })
  const [first] = released.sort(
    (a, b) =>
      Number(b.isOwn) - Number(a.isOwn) ||
      compareText(b.last.date ?? '', a.last.date ?? '') ||
      b.total - a.total,
  )
  return first?.last ?? null
}

/** How many changes wait for a release. One that several packages announce counts once. */
export function pendingChanges({ catalog, clustering }: Review): number {
  const pending = catalog.projects.flatMap(({ releases }) => releases.slice(-1).filter(isPending))
  return new Set(pending.flatMap(({ entries }) => entries.map(clustering.changeOf))).size
}
