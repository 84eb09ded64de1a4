import { termOf, type Word } from './words'

const REGRESSION = termOf('regression')
const REPAIRS = new Set(['fix', 'revert', 'regression'].map(termOf))
/** `1.27`, `1.26.5`, `1.19.7-v1.19.9`. */
const RELEASES = /^\d+\.\d+(?:\.\d+)?(?:-v?\d[\d.]*)?$/
/** The words between "regression" and its date in "a regression introduced in default 1.31 configurations". */
const REGRESSION_REACH = 4

/**
 * Each branch met a fault at a version of its own, so "a 1.26.5 regression" and "broken since 1.27.2" must not
 * tell two backports apart. Such versions become fillers.
 */
export function withoutRegressionDates(words: readonly Word[]): readonly Word[] {
  if (!words.some(({ term }) => REPAIRS.has(term))) return words
  const regression = words.findIndex(({ term }) => term === REGRESSION)
  const isDate = (at: number): boolean => {
    const before = words[at - 1]?.term
    if (before === 'in' || before === 'since') return true
    return regression >= 0 && before !== 'to' && at >= regression - 2 && at <= regression + REGRESSION_REACH
  }
  return words.map((word, at) =>
    word.type === 'number' && isDate(at) && RELEASES.test(word.term) ? { ...word, type: 'filler' } : word,
  )
}
