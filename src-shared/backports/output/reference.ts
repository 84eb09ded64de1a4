import { labelOfWork } from '../../coverage/work/work'
import { refLabel, refsOf } from '../../model/credits'
import type { MatrixRow } from '../matrix/matrix'

/** What to look a row up by: `#12`, `a1b2c3d`, or nothing. */
export function referenceOf({ trail: { original, changes } }: MatrixRow): string {
  if (original) return labelOfWork(original)
  const [ref] = refsOf(changes[0]!)
  return ref ? refLabel(ref) : ''
}
