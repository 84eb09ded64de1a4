import { escapePattern } from '../base/escape-pattern'
import type { Term } from './parse-query'
import { needleOf } from './text-search'

/** `a`, `in`: marking these inside every longer word would bury the matches that matter. */
const SHORT_WORD = /^[a-z]{1,2}$/

/** Finds what a query's words and phrases match. Its one group is the whole match. */
export function matchPattern(terms: readonly Term[]): RegExp | null {
  const needles = terms
    .filter(({ field, negated }) => field === 'text' && !negated)
    .map(needleOf)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((needle) => (SHORT_WORD.test(needle) ? `\\b${needle}\\b` : escapePattern(needle)))
  return needles.length > 0 ? new RegExp(`(${needles.join('|')})`, 'gi') : null
}
