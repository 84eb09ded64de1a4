import { gravityOf } from '../name/name'
import type { TimelineEvent } from './timeline'

/**
 * The step that says most about where these leave a name: the latest of the gravest. Whatever came before the name
 * was brought back no longer counts. There must be a step, and they come oldest first.
 */
export function netEffect(steps: readonly TimelineEvent[]): TimelineEvent {
  const gone = steps.findLast(isGone)
  const back =
    gone &&
    steps.find(
      (step) => step.release.index > gone.release.index && isArrival(step) && mayShareProgram(step, gone),
    )
  const standing = back ? steps.slice(steps.indexOf(back)) : steps
  return standing.reduce((net, step) => (eventGravity(step) <= eventGravity(net) ? step : net))
}

function isGone({ event, renamedTo }: TimelineEvent): boolean {
  return event === 'removed' || renamedTo !== undefined
}

/** A flag that one program loses is not brought back by another that gains it. */
function mayShareProgram(
  { commands: these = [] }: TimelineEvent,
  { commands: those = [] }: TimelineEvent,
): boolean {
  const programs = new Set(these.map(programOf))
  return these.length === 0 || those.length === 0 || those.some((command) => programs.has(programOf(command)))
}

const programOf = (command: string): string => command.split(' ', 1)[0]!

export function isArrival({ event, renamedFrom }: TimelineEvent): boolean {
  return event === 'added' || renamedFrom !== undefined
}

/** Lower is graver. To be the new name of something is no graver than to be added. */
export function eventGravity(step: TimelineEvent): number {
  return gravityOf(isArrival(step) ? { event: 'added' } : step)
}
