import { compareText, distinct } from '../base/collections'
import type { Steps } from '../base/steps'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { commandsOfFlag, programsOf } from '../names/commands/commands-of-flag'
import { allTimelinesInSteps, timelinesOf } from '../names/history/build-timelines'
import { eventGravity, isArrival, netEffect } from '../names/history/net-effect'
import type { Timeline, TimelineEvent } from '../names/history/timeline'
import { netResult } from './net-result'
import { releaseOn } from './remarks'
import { isDowngrade, type Upgrade } from './upgrade'

/** A name with the steps of its life that an upgrade gains, or that a downgrade takes back. */
export interface NameChange extends Timeline {
  /** The step that says most about where the upgrade leaves it. */
  readonly net: TimelineEvent
}

/** What an upgrade does to each name, gravest first. A change that is reverted on the way does nothing. */
export function* namesAcross(review: Review, upgrade: Upgrade): Steps<NameChange[]> {
  const timelines = yield* isDowngrade(upgrade)
    ? namesTakenBack(review, upgrade)
    : timelinesOf(standing(review, upgrade.gained), (change) => [releaseOn(upgrade, 'toSide', change)])
  const names: NameChange[] = []
  for (const timeline of timelines) {
    names.push(withNetEffect(upgrade, timeline))
    yield
  }
  return names.sort((a, b) => eventGravity(a.net) - eventGravity(b.net) || compareText(a.name, b.name))
}

function standing(review: Review, changes: readonly Change[]): Change[] {
  const cancelled = new Set(netResult(review, changes).cancelled.flat())
  return changes.filter((change) => !cancelled.has(change))
}

/** A flag that is removed is tied to the commands that lose it, since another may keep a flag of that name. */
function withNetEffect({ project }: Upgrade, timeline: Timeline): NameChange {
  const { name, type } = timeline
  if (type !== 'flag' || !timeline.steps.some(({ event }) => event === 'removed'))
    return { ...timeline, net: netEffect(timeline.steps) }
  const steps = timeline.steps.map((step) => ({
    ...step,
    commands: commandsOfFlag(project, step.change.lead, name),
  }))
  const net = netEffect(steps)
  const losers = steps.filter(({ event }) => event === 'removed').map(({ commands }) => commands)
  const commands = losers.every((own) => own.length > 0) ? distinct(losers.flat()) : programsOf(project)
  return { ...timeline, steps, net, ...(net.event === 'removed' && commands.length > 0 && { commands }) }
}

/** The names in what a downgrade gives up, each step turned around, and in what it gains from an older branch. */
function* namesTakenBack(review: Review, upgrade: Upgrade): Steps<Timeline[]> {
  const { project, to, missing, gained } = upgrade
  const known = new Set(
    (yield* allTimelinesInSteps(review.clustering))
      .filter((each) => each.project === project.name && each.steps[0]!.release.index <= to.index)
      .map(({ name }) => name),
  )
  const lost = new Set(standing(review, missing))
  const timelines = yield* timelinesOf([...standing(review, gained), ...lost], (change) => [
    releaseOn(upgrade, lost.has(change) ? 'fromSide' : 'toSide', change),
  ])
  return timelines.map((timeline) => {
    const isNewIn = known.has(timeline.name) ? undefined : timeline.steps[0]!.release
    const steps = timeline.steps.map((step) =>
      lost.has(step.change) ? takenBack(step, step.release === isNewIn) : step,
    )
    return { ...timeline, steps }
  })
}

/** To take back the step that first brought a name is to remove the name. To take back any other is to change it. */
function takenBack(step: TimelineEvent, isFirst: boolean): TimelineEvent {
  const { change, release, event } = step
  if (isFirst && isArrival(step)) return { change, release, event: 'removed' }
  return { change, release, event: event === 'mentioned' || event === 'default-changed' ? event : 'changed' }
}
