import type { Concern, MatrixRow } from '@shared/backports/matrix/matrix'
import { count } from '@shared/base/count'
import { type ChosenScope } from '../../state/repository/branches-store'

/** `2 holes; 1 security fix and 30 others missing`. */
export function summaryOf(rows: readonly MatrixRow[], { layout }: ChosenScope): string {
  const total = (finding: Concern): number => rows.filter((row) => row.finding === finding).length
  const [holes, security, others] = [total('hole'), total('security'), total('fix')]
  const missing = [
    ...(security > 0 ? [count(security, 'security fix', 'security fixes')] : []),
    ...(others > 0 ? [security > 0 ? count(others, 'other') : count(others, 'fix', 'fixes')] : []),
  ]
  const rest = missing.length > 0 ? `; ${missing.join(' and ')} missing` : ''
  return `${holes === 0 ? 'No holes' : count(holes, 'hole')}${rest}${layout ? '' : ', by the notes alone'}`
}
