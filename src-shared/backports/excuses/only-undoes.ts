import { findReverts, revertedCommits } from '../../coverage/work/reverts'
import { labelOfWork } from '../../coverage/work/work'
import { REVERTING } from '../evidence/named-original'
import type { ExcuseRule } from './excuse'

/** The row of what was reverted already tells which branches have it. */
export const onlyUndoes: ExcuseRule = ({ layout }) => {
  const works = new Map(layout?.works.flatMap((work) => work.commits.map(({ hash }) => [hash, work])))
  const targets = new Map([...findReverts(layout?.works ?? [])].map(([target, revert]) => [revert, target]))
  return ({ trail: { original } }) => {
    if (!original || !REVERTING.test(original.subject)) return null
    const target =
      targets.get(original) ??
      revertedCommits(original)
        .map((hash) => works.get(hash))
        .find(Boolean)
    return target ? `It only undoes ${labelOfWork(target)}, which has a row of its own.` : null
  }
}
