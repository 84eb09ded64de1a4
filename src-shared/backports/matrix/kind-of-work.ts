import { memoize } from '../../base/collections'
import { concernsSecurity, subjectLabel } from '../../coverage/work/subject'
import type { Work } from '../../coverage/work/work'
import type { Kind } from '../../model/kind'
import { kindOfSection, kindOfWording } from '../../parse/notes/kinds'

/** `Avoid a crash on empty input`, `parser: memory leak`, `Prevent a deadlock`. */
const MENDING =
  /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|crash(?:es)?|regression|leaks?|panics?|deadlocks?|segfault|overflow|race condition|corruption)\b/i

/** The kind of work that has no note, from its subject's label, else from its words. */
export const kindOfWork = memoize((work: Work): Kind => {
  if (concernsSecurity(work)) return 'security'
  const stated = kindOfSection(subjectLabel(work)) ?? kindOfWording(work.subject)
  if (stated !== null && stated !== 'change' && stated !== 'other') return stated
  return MENDING.test(work.subject) ? 'fix' : (stated ?? 'other')
})
