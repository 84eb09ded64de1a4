import { distinct, memoize } from '../../base/collections'
import { isMerge } from '../../model/commit'
import type { Work } from './work'

/** `#12`, `GH-12`, or the address of an issue or pull request. */
const NUMBER = String.raw`(?:#|gh-|https?://\S{1,200}?/(?:issues|pull|merge_requests)/)(\d+)`
/** `Fixes #12`, `closes: GH-12`, `Resolves issue #12`. */
const CLOSED = new RegExp(
  String.raw`\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd])?|resolve[sd]?|implements?):? (?:(?:issue|bug) )?${NUMBER}`,
  'gi',
)
/** `(#12)` in a subject, but not the `#12` of `acme/other#12`. */
const MENTIONED = new RegExp(String.raw`(?<![\w/])${NUMBER}`, 'gi')
/** `Backport of #12`, `Cherry-pick #12`, `automated-cherry-pick-of-#12`. */
const COPIED_PULL = new RegExp(
  String.raw`\b(?:back-?port|cherry[- ]?pick)\w*(?:[- ](?:of|from|PR|pull request))*[-: ]+${NUMBER}`,
  'gi',
)
/** What `git cherry-pick -x` writes. */
const COPIED_COMMIT = /cherry[- ]picked from commit ([\da-f]{7,64})/g
/** `Revert "Add retries (#12)"`: the number in it is that of other work. */
const QUOTING = /^(?:Revert|Reapply)\b/i
/** The `(#12)` of `Add retries (#12) (#15)`, as a squashed backport is titled. */
const CLOSING_NUMBER = /\(#(\d+)\)$/

/** Most messages have no match, and `search` finds that out without the copy of the pattern that `matchAll` makes. */
const allIn = (text: string, pattern: RegExp): string[] =>
  text.search(pattern) < 0 ? [] : Array.from(text.matchAll(pattern), (match) => match[1]!)

const titlesOf = ({ subject, commits }: Work): string[] =>
  [subject, ...commits.flatMap((commit) => (isMerge(commit) ? [] : commit.subject))].filter(
    (title) => !QUOTING.test(title),
  )

/** The issues that it says it closes, and the numbers in its subjects. */
export const issuesOf = memoize((work: Work): string[] =>
  distinct([...allIn(work.message, CLOSED), ...allIn(titlesOf(work).join('\n'), MENTIONED)]).filter(
    (number) => number !== work.pull,
  ),
)

/** The pull requests that it is a backport of. */
export const copiedPullsOf = memoize((work: Work): string[] => {
  const closing = titlesOf(work).map((title) => CLOSING_NUMBER.exec(title)?.[1])
  // A branch that has one picked commit among its own is more than a backport.
  const isAllPicked = closing.slice(1).every(Boolean)
  const numbers = [...allIn(work.message, COPIED_PULL), ...(isAllPicked ? closing : [])]
  return distinct(numbers.flatMap((number) => (number && number !== work.pull ? number : [])))
})

/** Its own commits, and those that it was cherry-picked from. */
export function hashesOf(work: Work): string[] {
  return [...work.commits.map(({ hash }) => hash), ...allIn(work.message, COPIED_COMMIT)]
}
