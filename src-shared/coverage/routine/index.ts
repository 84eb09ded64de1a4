import type { Work } from '../work/work'
import { bump } from './bump'
import { declared } from './declared'
import { labelled } from './labelled'
import { noChange } from './no-change'
import { notesOnly } from './notes-only'
import { releasing } from './releasing'
import type { RoutineRule } from './rule'
import { supportingFiles } from './supporting-files'
import { tidying } from './tidying'

/** The first that applies gives the reason. */
const ROUTINE_RULES: readonly RoutineRule[] = [
  noChange,
  releasing,
  notesOnly,
  declared,
  bump,
  supportingFiles,
  labelled,
  tidying,
]

/** Why a piece of work seems to need no note, by the first rule that applies. */
export function guessRoutine(work: Work): { readonly reason: string; readonly isCertain: boolean } | null {
  for (const { reasonFor, isCertain = false } of ROUTINE_RULES) {
    const reason = reasonFor(work)
    if (reason) return { reason, isCertain }
  }
  return null
}
