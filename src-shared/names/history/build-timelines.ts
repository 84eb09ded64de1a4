import { addTo, compareText, distinctBy, getOrCreate, groupBy, memoize } from '../../base/collections'
import { buildOnce, finish, type Steps } from '../../base/steps'
import type { Entry, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import type { NameType } from '../name/name'
import { type ReadName, readNamesInSteps } from '../reading/read-names'
import { builtTimelines, type Timeline, type TimelineEvent } from './timeline'

const namesByEntry = new WeakMap<Entry, readonly ReadName[]>()

export function namesInEntryInSteps(entry: Entry): Steps<readonly ReadName[]> {
  return buildOnce(namesByEntry, entry, () => readNamesInSteps(entry.markdown, entry))
}

export const namesInEntry = (entry: Entry): readonly ReadName[] => finish(namesInEntryInSteps(entry))

/** What a change does to each name. Its lead speaks first, and its other wordings add the names that the lead lacks. */
export const namesInChange = memoize(({ lead, entries }: Change): readonly ReadName[] => {
  const wordings = distinctBy([lead, ...entries], (entry) => entry.markdown)
  return distinctBy(wordings.flatMap(namesInEntry), (read) => read.name)
})

/** The timelines that these changes give, by project and name. `releasesOf` places a change in each of its projects. */
export function* timelinesOf(
  changes: readonly Change[],
  releasesOf: (change: Change) => readonly Release[],
): Steps<Timeline[]> {
  const projects = new Map<string, Map<string, (ReadName & TimelineEvent)[]>>()
  for (const change of changes) {
    for (const release of releasesOf(change)) {
      const names = getOrCreate(projects, release.project, () => new Map())
      for (const read of namesInChange(change)) addTo(names, read.name, { ...read, change, release })
    }
    yield
  }
  const timelines: Timeline[] = []
  for (const [project, names] of projects) {
    for (const [name, reads] of names) {
      const steps = credible(reads)
      if (steps.length === 0) continue
      steps.sort((a, b) => a.release.index - b.release.index)
      timelines.push({ project, name, type: typeOf(steps), steps })
      yield
    }
  }
  return timelines.sort((a, b) => compareText(a.project, b.project) || compareText(a.name, b.name))
}

/** A brand such as `GitHub` is set as code now and then, but far less often than a name is. */
const SHOWN_SHARE = 1 / 4

/** A bare word needs some note to show that it is a name. Unless many do, its bare mentions and changes are left out. */
function credible<Read extends ReadName>(reads: Read[]): Read[] {
  const shown = reads.filter(({ sure }) => sure).length
  if (shown === 0) return []
  if (shown >= reads.length * SHOWN_SHARE) return reads
  return reads.filter(({ sure, event }) => sure || (event !== 'changed' && event !== 'mentioned'))
}

/** The type that most notes give it. Any name can be taken for a symbol, so that counts for least. */
function typeOf(reads: readonly ReadName[]): NameType {
  const votes = groupBy(
    reads.filter(({ type }) => type !== 'symbol'),
    ({ type }) => type,
  )
  return [...votes].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 'symbol'
}

/** Every name's life. A change stands at its lead's release, which is the stable one where there is one. */
export function allTimelinesInSteps(clustering: Clustering): Steps<readonly Timeline[]> {
  return buildOnce(builtTimelines, clustering, ({ changes }) =>
    timelinesOf(changes, ({ lead, entries }) =>
      distinctBy([lead, ...entries], (entry) => entry.release.project).map((entry) => entry.release),
    ),
  )
}

export function allTimelines(clustering: Clustering): readonly Timeline[] {
  return finish(allTimelinesInSteps(clustering))
}
