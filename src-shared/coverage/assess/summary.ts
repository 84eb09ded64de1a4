import { groupBy } from '../../base/collections'
import { formatNumber } from '../../base/count'
import type { Coverage } from './coverage'

/** `41 noted, 63 routine, 4 need a look`. */
export function summarize({ work }: Coverage): string {
  if (work.length === 0) return 'No commits'
  const byStatus = groupBy(work, ({ status }) => status)
  const settled = (['noted', 'shipped', 'routine', 'excused'] as const).flatMap((status) => {
    const pieces = byStatus.get(status)
    return pieces ? `${formatNumber(pieces.length)} ${status}` : []
  })
  const open = byStatus.get('unnoted')?.length ?? 0
  return [
    ...settled,
    open === 1 ? '1 needs a look' : `${open === 0 ? 'none' : formatNumber(open)} need a look`,
  ].join(', ')
}

/** `v1.1.0..HEAD`. */
export function describeRange({ since, until }: Coverage): string {
  return since === null ? `All commits up to ${until}` : `${since}..${until}`
}
