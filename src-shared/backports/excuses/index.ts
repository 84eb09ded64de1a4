import type { ExcuseRule } from './excuse'
import { lateBackport } from './late-backport'
import { laterFault } from './later-fault'
import { noFix } from './no-fix'
import { noWork } from './no-work'
import { onlyUndoes } from './only-undoes'
import { otherCode } from './other-code'
import { ownRelease } from './own-release'
import { passedBump } from './passed-bump'
import { quietBranch } from './quiet-branch'
import { removedFiles } from './removed-files'
import { replacedBranch } from './replaced-branch'
import { unaffected } from './unaffected'
import { upkeep } from './upkeep'

/** Why a branch need not have a change. The first that applies gives the reason, and with none the change is missing. */
export const EXCUSES: readonly ExcuseRule[] = [
  upkeep,
  ownRelease,
  onlyUndoes,
  noFix,
  quietBranch,
  replacedBranch,
  laterFault,
  removedFiles,
  unaffected,
  passedBump,
  otherCode,
  noWork,
  lateBackport,
]
