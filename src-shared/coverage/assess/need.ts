import { count } from '../../base/count'
import { guessRoutine } from '../routine'
import type { Work } from '../work/work'
import type { Piece } from './coverage'
import type { Habits } from './habits'
import { alarmOf } from './urgency'

export type Assessment = Pick<Piece, 'status' | 'reason'>

export const routine = (reason: string): Assessment => ({ status: 'routine', reason })
export const unnoted = (reason: string): Assessment => ({ status: 'unnoted', reason })

export const NO_NOTE = 'No note was found for it.'

/** Whether work that has no note needs one. In doubt, it does. */
export function judgeNeed(work: Work, habits: Habits): Assessment {
  const { reason: guess, isCertain } = guessRoutine(work) ?? {}
  if (guess && isCertain) return routine(guess)
  const alarm = alarmOf(work)
  if (alarm) return unnoted(`${NO_NOTE} ${alarm}`)
  if (!guess) {
    const habit = habits.leavesOut(work)
    return habit ? routine(habit) : unnoted(NO_NOTE)
  }
  const tally = habits.announces(guess)
  return tally
    ? unnoted(
        `${guess} But earlier releases noted ${tally.noted} of ${count(tally.all, 'such piece')} of work.`,
      )
    : routine(guess)
}
