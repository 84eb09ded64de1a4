import { addTo, distinct, groupBy, memoize } from '../../base/collections'
import { mapInSteps, type Steps } from '../../base/steps'
import { OF_NOTED } from '../../coverage/evidence'
import type { Work } from '../../coverage/work/work'
import { branchOf, versionOf } from '../../lineage/branches'
import type { Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import { UNRELEASED } from '../../model/version'
import { type Branch, compareSeries } from '../branches/branch'
import { GUESSES, PROOFS } from '../evidence'
import type { WorkLayout } from '../history/layout'
import { findAnnounced } from './announcements'
import { sightInGit } from './in-git'
import { type NotesOnBranch, sightInNotes } from './in-notes'
import { Ties } from './ties'
import { type Instance, traceCopies } from './trace-copies'
import type { Sighting, Trail } from './trail'

/** What a matrix is about. `layout` is null without a repository, and `project` without a changelog. */
export interface MatrixScope {
  readonly project: Project | null
  readonly branches: readonly Branch[]
  readonly layout: WorkLayout | null
}

/** The releases whose notes make rows: those from the oldest branch on. */
export function releasesInScope({ project, branches }: MatrixScope): Release[] {
  const own = new Set(branches.flatMap(({ releases }) => releases))
  const [oldest] = branches.flatMap(({ series }) => series ?? []).sort(compareSeries)
  const isLater = (release: Release): boolean =>
    oldest !== undefined && versionOf(release) !== null && compareSeries(branchOf(release), oldest) > 0
  return (
    project?.releases.filter(
      (release) => own.has(release) || release.version === UNRELEASED || isLater(release),
    ) ?? []
  )
}

/** Every change since the oldest branch began, with the branches that it has been seen on. Newest first. */
export function* followChanges(clustering: Clustering, scope: MatrixScope): Steps<Trail[]> {
  const { project, branches, layout } = scope
  const releases = releasesInScope(scope)
  const checkedOut = branches.find(
    ({ tip, isDefault }) =>
      !isDefault && tip !== null && tip === layout?.refs.checkedOut && tip !== layout.refs.defaultHead.commit,
  )
  const notes = new Map<Branch, NotesOnBranch>()
  for (const branch of branches) {
    const hasUnreleased = checkedOut ? branch === checkedOut : branch.isDefault
    if (project) notes.set(branch, sightInNotes(project, clustering, branch, hasUnreleased))
  }
  const withWork = layout ? yield* followWork(layout, clustering, releases, notes) : []
  const followed = new Set(withWork.flatMap(({ changes }) => changes))
  const others = distinct(
    releases.toReversed().flatMap(({ entries }) => entries.map(clustering.changeOf)),
  ).filter((change) => !followed.has(change) && !change.placeholder)
  const withoutWork = yield* mapInSteps(others, (change): Trail => ({
    changes: [change],
    original: null,
    works: [],
    sightings: sightingsOn(
      notes.keys(),
      (branch) => notes.get(branch)!.announced(change) ?? notes.get(branch)!.inherited(change),
    ),
  }))
  return [...withWork, ...withoutWork].filter(({ sightings }) => sightings.size > 0)
}

function sightingsOn(
  branches: Iterable<Branch>,
  sight: (branch: Branch) => Sighting | undefined,
): Map<Branch, Sighting> {
  const sightings = new Map<Branch, Sighting>()
  for (const branch of branches) {
    const sighting = sight(branch)
    if (sighting) sightings.set(branch, sighting)
  }
  return sightings
}

function* followWork(
  layout: WorkLayout,
  clustering: Clustering,
  releases: readonly Release[],
  notes: ReadonlyMap<Branch, NotesOnBranch>,
): Steps<Trail[]> {
  const ties = new Ties()
  yield* ties.learn(PROOFS, { layout, changesOf: () => [] })
  const announced = groupBy(
    yield* findAnnounced({ layout, releases, clustering, ties }, OF_NOTED),
    ({ work }) => work,
  )
  const changesOf = memoize((work: Work): Change[] =>
    distinct(announced.get(work)?.map(({ entry }) => clustering.changeOf(entry)) ?? []),
  )
  yield* ties.learn(GUESSES, { layout, changesOf })
  const traced = traceCopies(layout.works, ties)
  yield
  const inGit = new Map([...layout.holdings].map(([branch, holdings]) => [branch, sightInGit(holdings)]))
  const originalsOf = originalsByChange(traced, changesOf)
  const changesByOriginal = new Map<Work, Change[]>()
  for (const [change, originals] of originalsOf)
    for (const original of originals) addTo(changesByOriginal, original, change)
  const isInPackage = ({ files }: Work): boolean =>
    files.some(({ path }) => path.startsWith(layout.refs.packageFolder))
  const branches = distinct([...inGit.keys(), ...notes.keys()])
  yield

  const trails = yield* mapInSteps([...traced].reverse(), ([original, instances]): Trail | [] => {
    const changes = changesByOriginal.get(original) ?? []
    if (instances.length === 1 && changes.length === 0 && !isInPackage(original)) return []
    const sight = (branch: Branch): Sighting | undefined => {
      const [git, said] = [inGit.get(branch), notes.get(branch)]
      if (!git)
        return changes.map((change) => said?.announced(change) ?? said?.inherited(change)).find(Boolean)
      // A note may be all that shows a backport, unless git has found other work for that note on this branch.
      const isUnexplained = (change: Change): boolean =>
        !originalsOf.get(change)!.some((other) => other !== original && git(traced.get(other)!))
      return (
        git(instances) ??
        changes
          .map((change) => said?.announced(change))
          .find((sighting, at) => sighting && sighting.state !== 'reverted' && isUnexplained(changes[at]!))
      )
    }
    return {
      changes,
      original,
      works: instances.map(({ work }) => work),
      sightings: sightingsOn(branches, sight),
    }
  })
  return trails.flat()
}

/** A backport of two fixes has the notes of both, so it speaks for a note only where no other work does. */
function originalsByChange(
  traced: ReadonlyMap<Work, readonly Instance[]>,
  changesOf: (work: Work) => readonly Change[],
): Map<Change, Work[]> {
  const carried = new Map<Work, Work[]>()
  for (const [original, instances] of traced) for (const { work } of instances) addTo(carried, work, original)
  const claims = new Map<Change, Work[][]>()
  for (const [work, originals] of carried)
    for (const change of changesOf(work)) addTo(claims, change, originals)
  return new Map(
    [...claims].map(([change, all]) => {
      const sure = all.filter((originals) => originals.length === 1)
      return [change, distinct((sure.length > 0 ? sure : all).flat())]
    }),
  )
}
