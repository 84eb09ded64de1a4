import { kindOfWording } from '../../parse/notes/kinds'
import { declaredNote } from '../work/declared-note'
import { roleOf, touches } from '../work/file-roles'
import { concernsSecurity, isBreaking, isLabelledNews } from '../work/subject'
import type { Work } from '../work/work'

/** What the work says of itself that no guess may overrule, as a sentence. */
export function alarmOf(work: Work): string | null {
  if (isBreaking(work)) return 'Its message calls it a breaking change.'
  if (declaredNote(work) !== null) return 'Its message proposes a release note.'
  const reachesUsers = touches(work, 'product', 'manifest', 'dependencies')
  return reachesUsers && concernsSecurity(work) ? 'Its subject speaks of security.' : null
}

/** Higher for work that is likelier to need a note. Only the order means anything. */
export function urgencyOf(work: Work): number {
  const roles = work.files.map(({ path }) => roleOf(path))
  const productFiles = roles.filter((role) => role === 'product').length
  const kind = kindOfWording(work.subject)
  const soundsNoticed = isLabelledNews(work) || (kind !== null && kind !== 'maintenance')
  // What its author both tested and documented is seldom internal.
  const care = productFiles > 0 ? Number(roles.includes('tests')) + Number(roles.includes('docs')) + 2 : 0
  return (alarmOf(work) ? 10 : 0) + (soundsNoticed ? 2 : 0) + care + productFiles / (productFiles + 5)
}
