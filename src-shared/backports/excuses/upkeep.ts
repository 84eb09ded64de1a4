import { memoize } from '../../base/collections'
import { guessRoutine } from '../../coverage/routine'
import { rolesOf } from '../../coverage/routine/rule'
import { touches } from '../../coverage/work/file-roles'
import type { Work } from '../../coverage/work/work'
import type { Kind } from '../../model/kind'
import type { ExcuseRule } from './excuse'

const REASONS: Partial<Record<Kind, string>> = {
  documentation: 'It changes only documentation.',
  maintenance: 'It is maintenance, which users do not see.',
  'known-issue': 'It is a known issue, and no change.',
}

const routineOf = memoize(guessRoutine)

/** A backport may bring tests from other work along, which then gets the backport's note. */
function onlyTests(work: Work): boolean {
  const roles = rolesOf(work).filter((role) => role !== 'notes')
  return roles.length === 1 && roles[0] === 'tests'
}

/** Work that has a note is judged by its note. */
export const upkeep: ExcuseRule =
  () =>
  ({ kind, trail: { changes, original } }) => {
    if (!original || (changes.length > 0 && !onlyTests(original))) {
      const isProse = changes.every(({ entries }) => entries.every(({ prose }) => prose))
      return REASONS[kind] ?? (isProse && kind === 'other' ? 'It is a remark on one release.' : null)
    }
    const routine = routineOf(original)
    // Many a vulnerability is mended by a bump, or by work that is labelled a chore.
    const mayProtect = kind === 'security' && touches(original, 'product', 'dependencies', 'manifest')
    return routine && (routine.isCertain || !mayProtect) ? routine.reason : null
  }
