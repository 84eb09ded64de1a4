import { groupBy } from '../../base/collections'
import { compareParsedVersions } from '../../model/version'
import { TRUNK } from '../evidence/timeline'
import type { WeighedEntry, WeighedEntries } from '../evidence/weighed-entry'
import type { Bump } from '../wording/bump'

const bumpIn = (note: WeighedEntry): Bump => note.wording.reading.bump!
const compareTargets = (a: WeighedEntry, b: WeighedEntry): number =>
  compareParsedVersions(bumpIn(a).version, bumpIn(b).version)

/** Each bump, after the one of the same thing that it replaces on its own line of releases. */
export function* successiveBumps({
  all,
}: WeighedEntries): Generator<[earlier: WeighedEntry, later: WeighedEntry]> {
  const bumps = all.filter((note) => note.wording.reading.bump)
  for (const series of groupBy(bumps, (note) => bumpIn(note).subject).values()) {
    let last: WeighedEntry | undefined
    /** What a new branch starts from: not the patches of the branch before. */
    let lastOnTrunk: WeighedEntry | undefined
    for (const note of series.sort((a, b) => a.moment.cycle - b.moment.cycle || compareTargets(a, b))) {
      const earlier = last?.moment.branch === note.moment.branch ? last : lastOnTrunk
      if (earlier && compareTargets(earlier, note) < 0) yield [earlier, note]
      last = note
      if (note.moment.line === TRUNK) lastOnTrunk = note
    }
  }
}
