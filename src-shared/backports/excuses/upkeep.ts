import { memoize } from '../../base/collections'
import { guessRoutine } from '../../coverage/routine'
import type { Kind } from '../../model/kind'
import type { ExcuseRule } from './excuse'

const REASONS: Partial<Record<Kind, string>> = {
  documentation: 'It changes only documentation.',
  maintenance: 'It is maintenance, which users do not see.',
  'known-issue': 'It is a known issue, and no change.',
}

const routineOf = memoize(guessRoutine)

/** Work that has a note is judged by its note. */
export const upkeep: ExcuseRule =
  () =>
  ({ kind, trail: { changes, original } }) => {
    if (changes.length > 0 || !original) {
      const isProse = changes.every(({ entries }) => entries.every(({ prose }) => prose))
      return REASONS[kind] ?? (isProse && kind === 'other' ? 'It is a remark on one release.' : null)
    }
    return routineOf(original)?.reason ?? null
  }
