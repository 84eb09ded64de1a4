import { distinct } from '../../base/collections'
import { count } from '../../base/count'
import { listOf } from '../../base/list-of'
import { describeFilter } from '../../compare/filter-guide'
import { partOf } from '../../compare/guide-lines'
import { versionLabel } from '../../model/version'
import type { Author, DraftNote, NotesDocument, VersionSpan } from '../document/document'
import { isHandle } from '../document/links'

/** The `@acme/` of `@acme/cli`. */
const SCOPE = /^@[^/]+\//
/** So few exceptions are shorter to name than the rest. */
const MOST_EXCEPTIONS = 3

/** What every format for people says beside a note: `cli, parser; Also in 1.32.3`. */
export function remarkOn(note: DraftNote, { draft, spans, severalPackages }: NotesDocument): string {
  const { packages, shippedIn, aside, inGuide } = note
  const underOwnHeading = draft.groupBy === 'package' && packages.length === 1 && isUnderPackage(note)
  const remarks = [
    severalPackages && !underOwnHeading ? packageList(packages, spans) : '',
    shippedIn !== null && draft.shipped !== 'show' ? `${inGuide ? 'Had since' : 'Also in'} ${shippedIn}` : '',
    aside?.remark ?? '',
  ]
  return remarks.filter(Boolean).join('; ')
}

function isUnderPackage(note: DraftNote): boolean {
  const part = partOf(note.inGuide?.standing ?? 'gained', note)
  return !note.highlight && (part === 'gained' || (part === 'retired' && !note.inGuide))
}

function packageList(packages: readonly string[], spans: readonly VersionSpan[]): string {
  const covered = distinct(spans.map(({ project }) => project))
  // Where all have one scope, the title has said it.
  const hasOneScope = distinct(covered.map((name) => SCOPE.exec(name)?.[0])).length === 1
  const short = (names: readonly string[]): string[] =>
    names.map((name) => (hasOneScope ? name.replace(SCOPE, '') : name))
  const others = covered.filter((name) => !packages.includes(name))
  const isMost = packages.length > 2 * MOST_EXCEPTIONS && packages.length + others.length === covered.length
  if (!isMost || others.length > MOST_EXCEPTIONS) return short(packages).join(', ')
  return others.length === 0 ? 'All packages' : `All packages but ${listOf(short(others))}`
}

/** `@dev-one`, in a note's own words. */
const MENTION = /@[\w-]+/g
/** A nested bullet, with all that follows it. */
const NESTED_LIST = /\n[ \t]*[-*+] [^]*/
/** `#12`, `GH-12`, `/pull/12`, `/commit/a1b2c3d`. */
const CITED_ID = /(?<=#|GH-|\/(?:pull|issues|merge_requests|commit)\/)\w+/g

/** The credits that a note's closing must give, since its own words do not. A nested bullet keeps its own. */
export function unsaidCredits({ markdown, refs, authors }: DraftNote): Pick<DraftNote, 'refs' | 'authors'> {
  const nested = new Set(NESTED_LIST.exec(markdown)?.[0].match(CITED_ID))
  const mentioned = new Set(markdown.match(MENTION))
  return {
    refs: refs.filter(({ id, url }) => !nested.has(id) && !(url && markdown.includes(`](${url})`))),
    authors: authors.filter(({ name }) => !mentioned.has(`@${name}`)),
  }
}

export function authorLabel({ name }: Author): string {
  return isHandle(name) ? `@${name}` : name
}

export function dateLineOf({ date }: NotesDocument): string {
  return date ? `Released on ${date}.` : ''
}

/** A longer list of releases would keep readers from the notes. */
const MOST_NAMED_FIRST = 10

const nameOfSpan = ({ projectTitle, version }: VersionSpan): string =>
  `${projectTitle} ${versionLabel(version)}`

/** Names the releases at the foot of the notes, where they are too many to name in the opening. */
export function closingSummaryOf({ spans }: NotesDocument): string {
  return spans.length > MOST_NAMED_FIRST ? `Covers ${listOf(spans.map(nameOfSpan))}.` : ''
}

/** What the title has no room for, and why the notes may be incomplete. */
export function summaryOf({ spans, caveats }: NotesDocument): string {
  const versions = spans.map(nameOfSpan)
  const withdrawn = versions.filter((_, index) => spans[index]?.withdrawn)
  return [
    ...caveats.map((caveat) => `Warning: ${caveat}`),
    ...distinct(spans.flatMap(({ filter }) => filter ?? [])).map(describeFilter),
    spans.length > 1
      ? `Covers ${spans.length > MOST_NAMED_FIRST ? `${count(spans.length, 'release')}, listed at the end` : listOf(versions)}.`
      : '',
    withdrawn.length > 0 ? `Withdrawn: ${listOf(withdrawn)}.` : '',
  ]
    .filter(Boolean)
    .join(' ')
}

export const UNANNOUNCED = 'Also merged, with nothing to announce:'
export const THANKS = 'Thanks to'
