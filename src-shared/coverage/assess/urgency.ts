import { kindOfWording } from '../../parse/notes/kinds'
import { declaredNote } from '../work/declared-note'
import { roleOf } from '../work/file-roles'
import { concernsSecurity, isBreaking, subjectLabel } from '../work/subject'
import type { Work } from '../work/work'

/** What the work says of itself that no guess may overrule, as a sentence. */
export function alarmOf(work: Work): string | null {
  if (isBreaking(work)) return 'Its message calls it a breaking change.'
  if (declaredNote(work) !== null) return 'Its message proposes a release note.'
  const reachesUsers = work.files.some(({ path }) => ['product', 'dependencies'].includes(roleOf(path)))
  return reachesUsers && concernsSecurity(work) ? 'Its subject speaks of security.' : null
}

/** The `feat` of `feat: …`, and the other labels of what users notice. */
const NOTICED_LABEL = /^(?:feat(?:ure)?|(?:bug)?fix|perf|enhancement|security)$/

/** Higher for work that is likelier to need a note. Only the order means anything. */
export function urgencyOf(work: Work): number {
  const roles = work.files.map(({ path }) => roleOf(path))
  const productFiles = roles.filter((role) => role === 'product').length
  const kind = kindOfWording(work.subject)
  const soundsNoticed = NOTICED_LABEL.test(subjectLabel(work)) || (kind !== null && kind !== 'maintenance')
  // What its author both tested and documented is seldom internal.
  const care = productFiles > 0 ? Number(roles.includes('tests')) + Number(roles.includes('docs')) + 2 : 0
  return (alarmOf(work) ? 10 : 0) + (soundsNoticed ? 2 : 0) + care + productFiles / (productFiles + 5)
}
