import type { Objection } from '../evidence/evidence'
import type { Side } from '../wording/compare'
import { termOf, type Word } from '../wording/words'
import { contrast } from './contrast'

const OPPOSITES = [
  ['enable', 'disable'],
  ['add restore', 'remove drop delete deprecate'],
  ['allow accept', 'disallow deny reject forbid prevent'],
  ['increase raise', 'decrease reduce lower'],
  ['update', 'downgrade'],
  ['true', 'false'],
  ['show', 'hide'],
  ['include', 'exclude'],
  ['minimum min', 'maximum max'],
  ['before', 'after'],
  ['启用 开启 有効', '禁用 关闭 無効'],
  ['新增 添加 追加', '移除 删除 削除'],
].map((poles) => poles.map((pole) => new Set(pole.split(' ').map(termOf))))

/** "Enable" against "disable". */
export const opposites: Objection = ({ sides: [a, b] }) => {
  if (a.own.length === 0 || b.own.length === 0) return null
  for (const [yes, no] of OPPOSITES) {
    const words = opposed(a, yes!, b, no!) ?? opposed(a, no!, b, yes!)
    if (words) return { level: 'conflict', reason: contrast(...words) }
  }
  return null
}

function opposed(a: Side, pole: Set<string>, b: Side, other: Set<string>): [Word, Word] | null {
  const first = a.own.find((word) => pole.has(word.term))
  const second = first && b.own.find((word) => other.has(word.term))
  return first && second ? [first, second] : null
}
