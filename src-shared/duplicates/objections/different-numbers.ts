import type { Objection } from '../evidence'
import type { Side } from '../wording/compare'
import { termOf, type Word } from '../wording/words'
import { contrast } from './contrast'

const REGRESSION = termOf('regression')
/** `1.27`, `1.26.5`. */
const RELEASE_NUMBER = /^\d+\.\d+(?:\.\d+)?$/
/** How far a version may stand from "regression" and still date it: "a regression introduced in version 1.31". */
const REGRESSION_REACH = 6

/** Bumps to different versions, parts 1/2 and 2/2, two ports, two advisories. */
export const differentNumbers: Objection = ({ sides: [a, b] }) => {
  if (a.bump && b.bump && a.bump.target.term !== b.bump.target.term)
    return { level: 'conflict', reason: contrast(a.bump.target, b.bump.target) }
  const [first, second] = [ownNumber(a), ownNumber(b)]
  if (!first || !second) return null
  // Branches may reach one version from different ones.
  return { level: a.bump && b.bump ? 'doubt' : 'conflict', reason: contrast(first, second) }
}

function ownNumber(side: Side): Word | undefined {
  const numbers = side.own.filter((word) => word.type === 'number')
  if (numbers.length === 0) return undefined
  const dates = regressionDates(side)
  return numbers.find((word) => !dates.has(word.term))
}

/** Each branch met a regression at a version of its own. */
function regressionDates({ words }: Side): Set<string> {
  const at = words.findIndex((word) => word.term === REGRESSION)
  const near = at < 0 ? [] : words.slice(Math.max(0, at - REGRESSION_REACH), at + REGRESSION_REACH + 1)
  return new Set(near.map((word) => word.term).filter((term) => RELEASE_NUMBER.test(term)))
}
