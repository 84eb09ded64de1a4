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
export const ROUTINE_RULES: readonly RoutineRule[] = [
  noChange,
  releasing,
  notesOnly,
  declared,
  bump,
  supportingFiles,
  labelled,
  tidying,
]
