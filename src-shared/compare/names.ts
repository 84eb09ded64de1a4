import { compareText } from '../base/collections'
import type { Steps } from '../base/steps'
import type { Review } from '../model/review'
import { netEffect, eventGravity } from '../names/history/net-effect'
import { type TimelineEvent, type Timeline, timelinesOf } from '../names/history/timelines'
import { netResult } from './net-result'
import { releaseOn } from './remarks'
import type { Upgrade } from './upgrade'

/** A name with the steps of its life that an upgrade gains. */
export interface NameChange extends Timeline {
  /** The step that says most about where the upgrade leaves it. */
  readonly net: TimelineEvent
}

/** What an upgrade does to each name, gravest first. A change that is reverted on the way does nothing. */
export function* namesAcross(review: Review, upgrade: Upgrade): Steps<NameChange[]> {
  const cancelled = new Set(netResult(review, upgrade.gained).cancelled.flat())
  const timelines = yield* timelinesOf(
    upgrade.gained.filter((change) => !cancelled.has(change)),
    (change) => [releaseOn(upgrade, 'toSide', change)],
  )
  return timelines
    .map((timeline) => ({ ...timeline, net: netEffect(timeline.steps) }))
    .sort((a, b) => eventGravity(a.net) - eventGravity(b.net) || compareText(a.name, b.name))
}
