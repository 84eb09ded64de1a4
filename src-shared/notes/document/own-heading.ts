import { memoize } from '../../base/collections'
import type { Entry, Release } from '../../model/catalog'
import { sectionRequiresAction } from '../../parse/notes/action-required'
import { kindOfSection } from '../../parse/notes/kinds'

/** What decorates a heading: `:bug:`, `🐛`, a closing colon. */
const DECORATION = /:[a-z_]+:|\p{Extended_Pictographic}|[\uFE0F\u200D]|[:：]\s*$/gu
/** `BUG FIXES`, but not `API` or `SDK`. */
const SHOUTED = /^(?=.*[A-Z]{6})[^a-z]*$/

/** A heading that only introduces what is below it: `What's Changed`, `Changes by Kind`, `Changelog since v1.2`, `also`. */
const INTRODUCES =
  /^(?:what['’]?s (?:new|changed)\b.*|change ?log\b.*|release notes\b.*|(?:(?:all|notable|detailed|full list of) )?(?:changes?|commits)(?: (?:by|since|in|from|for) .*)?|also|.*\bv?\d+\.\d+.*)$/i
/** A heading that names a kind, and says no more than that kind's usual title: `Added`, `Bugs fixed`, `Patch Changes`. */
const NAMES_KIND =
  /^(?:(?:new|add(?:ed|itions)|feat(?:ures?)?|bugs?|(?:bug-?)?fix(?:e[sd])?|or|regression|change[sd]?|minor|patch|remov(?:ed|als?)|deprecat(?:ed|ions?)|security|doc(?:s|umentation|umented)|api|known|issues|chores?|maintenance|other|misc(?:ellaneous)?|cleanup|flake)\W*)+$/i
/** A heading that means something only beside others: `Other notable changes`, `Merged pull requests`, `Details`. */
const HOLDS_THE_REST =
  /^(?:others?|misc\w*|general|uncategori[sz]ed|summary|details|notes|(?:merged )?pull requests)(?: (?:notable )?changes)?$/i

function titleOf(heading: string): string {
  const title = heading.replace(DECORATION, '').replace(/\s+/g, ' ').trim()
  return SHOUTED.test(title) ? title[0] + title.slice(1).toLowerCase() : title
}

const pathOf = ({ section }: Entry): string[] =>
  section.map(titleOf).filter((title) => title && !INTRODUCES.test(title) && !sectionRequiresAction(title))

const hasOneList = memoize(
  ({ entries }: Release) =>
    new Set(entries.filter(({ prose }) => !prose).map((entry) => pathOf(entry).join('\n'))).size <= 1,
)

/**
 * The title under which a changelog files an entry, where that says more than its kind would: `Experimental features`,
 * `relayctl`, or `SDK: Traces` for one heading below another.
 */
export const ownHeadingOf = memoize((entry: Entry): string | null => {
  const path = pathOf(entry)
  const [title, below] = path
  if (title === undefined || below !== undefined) return path.slice(-2).join(': ') || null
  const isUsual =
    (NAMES_KIND.test(title) && kindOfSection(title) !== null) ||
    (HOLDS_THE_REST.test(title) && hasOneList(entry.release)) ||
    // The list of dependencies has that title.
    (/^dependencies$/i.test(title) && entry.release.dependencies.length > 0)
  return isUsual ? null : title
})
