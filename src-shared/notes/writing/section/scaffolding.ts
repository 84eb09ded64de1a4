import { isAdornment } from '../../../parse/readers/adornment'
import type { ReleasePart, SectionHeading } from '../style/layout'
import { headingLevelOf } from '../syntax/heading-level'
import { definesUnreleased, hasOpenRange } from './link-definitions'

/** A comment, which speaks to those who add pending notes: `<!-- Add yours here -->`, `.. Add yours`, `// Add yours`. */
const COMMENT = /^\s*(?:<!--|\.\. (?!_|\S+::)|\/\/)/
/** Words that point to where the next notes wait: `See the fragments in changelog.d`. */
const ABOUT_PENDING = /\b(?:unreleased|upcoming|fragments?|changelog\.d)\b/i

/** Comments, empty sections and "Nothing yet" are there for the next notes, and stay. */
export function isScaffolding(parts: readonly ReleasePart[], at: number): boolean {
  const { type, lines } = parts[at]!
  if (type === 'markup') return COMMENT.test(lines[0]!) || definesUnreleased(lines[0]!)
  if (type === 'signpost') return ABOUT_PENDING.test(lines.join(' '))
  if (type !== 'heading') return type === 'placeholder' || type === 'preamble'
  const next = parts.findIndex((part, index) => index > at && part.type !== 'markup')
  const below = parts[next]
  if (!below) return true
  if (below.type !== 'heading') return !below.entry && isScaffolding(parts, next)
  return headingLevelOf(below.lines[0]!) <= headingLevelOf(lines[0]!) || isScaffolding(parts, next)
}

/** A rule that parts the releases, or a link to their commits. The release and the notes to come each need one. */
export function closesEverySection(parts: readonly ReleasePart[], at: number): boolean {
  const { type, lines } = parts[at]!
  if (type === 'markup' && at === parts.length - 1 && isAdornment(lines[0])) return true
  return (type === 'signpost' || type === 'release-fact') && lines.some(hasOpenRange)
}

/** The headings of what opens a section of notes, or holds a place in it. It makes no sense without them. */
export function headingsKeptWith(parts: readonly ReleasePart[], at: number): readonly SectionHeading[] {
  const above = parts.slice(0, at + 1)
  const heading = above.findLast(({ type }) => type === 'heading')
  const opens = above.findLast(({ type, entry }) => type === 'heading' || entry) === heading
  if (!opens && parts[at]!.type !== 'placeholder') return []
  const isHeading = ({ part }: SectionHeading): boolean => part === heading
  const { under = [] } = parts.find((part) => part.under.some(isHeading)) ?? {}
  return under.slice(0, under.findIndex(isHeading) + 1)
}
