import { getOrCreate, memoize } from '../../../base/collections'
import { withPrereleases } from '../../../lineage/ancestry'
import { isStable } from '../../../lineage/branches'
import type { Project, Release } from '../../../model/catalog'
import type { Change, Clustering } from '../../../model/change'
import type { Review } from '../../../model/review'
import { changesIn } from '../../../query/changes-in'
import { isKept, type Rule } from './rule'

/** A stable section that lacks more of its pre-releases than this share is a selection, and lacks them on purpose. */
const OVERSIGHT_SHARE = 0.2
/** So few are an oversight in a release of any size, unless the project never repeats its pre-releases. */
const OVERSIGHT_COUNT = 5
/** It takes this many releases to show a custom. */
const CUSTOM_RELEASES = 3

/** The changes that a project's stable sections seem to have overlooked, each with the section. */
function findOversights(review: Review, project: Project): (readonly [Change, Release])[] {
  const tallies = project.releases.filter(isStable).flatMap((stable) => {
    const previewed = changesIn(review, withPrereleases(project, stable).slice(0, -1))
    const cited = new Set(stable.entries.flatMap((entry) => entry.refs.map((ref) => ref.id)))
    const isCredited = stable.entries.some((entry) => entry.refs.some((ref) => ref.credited))
    const lacking = previewed.filter(({ entries, lead }) => {
      const credits = lead.refs.filter((ref) => ref.credited)
      // "This is a release candidate" is rightly absent, and has no credit where the real notes do.
      if (lead.prose || (isCredited && credits.length === 0)) return false
      return entries.every(({ release }) => release.prerelease) && !credits.some(({ id }) => cited.has(id))
    })
    return previewed.length > 0
      ? { stable, lacking, sumsUp: lacking.length <= previewed.length * OVERSIGHT_SHARE }
      : []
  })
  const isCustom =
    tallies.length < CUSTOM_RELEASES || tallies.filter(({ sumsUp }) => sumsUp).length * 2 >= tallies.length
  return tallies
    .filter(({ sumsUp, lacking }) => sumsUp || (isCustom && lacking.length <= OVERSIGHT_COUNT))
    .flatMap(({ stable, lacking }) => lacking.map((change) => [change, stable] as const))
}

const oversightsByProject = memoize<Clustering, Map<string, ReadonlyMap<Change, Release>>>(() => new Map())

function oversightsIn(review: Review, name: string): ReadonlyMap<Change, Release> {
  return getOrCreate(oversightsByProject(review.clustering), name, () => {
    const project = review.catalog.projects.find((each) => each.name === name)
    return new Map(project ? findOversights(review, project) : [])
  })
}

export const prereleaseOnly: Rule = {
  id: 'prerelease-only',
  title: 'In a pre-release, but not in the stable section',
  style: false,
  check: ({ review, drafted }) =>
    drafted.flatMap((note) => {
      if (!note.origin?.entry.release.prerelease || note.aside || isKept(note)) return []
      const { project, version } = note.origin.entry.release
      const stable = oversightsIn(review, project).get(note.origin.change)
      return stable
        ? { note, message: `It is in ${version}, but the section of ${stable.version} lacks it.` }
        : []
    }),
}
