import { escapePattern } from '../../../base/escape-pattern'
import { parseVersion } from '../../../model/version'
import { DATE_TO_COME } from '../../../parse/dates/date'
import { isAdornment } from '../../../parse/readers/adornment'
import type { Syntax } from '../syntax/syntax'
import { dateTextIn, spellDate } from './dates'
import type { ChangelogLayout, Placed } from './layout'

/** What a new release's heading says. */
export interface Stamp {
  readonly version: string
  /** The version that a link to its commits starts from. */
  readonly previous: string | null
  readonly date: string
}

/** The words of `## [Unreleased]`, with their brackets. */
const PENDING_TITLE = /(\[?)unreleased(\]?)\s*$/i
/** What is true of one release only: `[YANKED]`. */
const WITHDRAWN = / *\\?[[(]?\b(?:yanked|withdrawn|retracted)\b\\?[\])]?/i
/** The start of a range of tags, up to the dots: the `1.1.0` of `compare/v1.1.0...v1.2.0`. */
const RANGE_START =
  /(?<=compare\/[^\s)]{0,100}?)\d+(?:\.\d+)+(?:[-+]?[a-z\d]+(?:\.[a-z\d]+)*)*?(?=\.{2,3}[^.])/i
/** A version, with its stage: `1.2.0-rc.1`. */
const ANY_VERSION = /\d+(?:\.\d+)+(?:-?[a-z]+[.\d]*)?/gi
/** What closes the markup around a version or a date: `](address)`, `_)`, `</small>`, ` ==`. */
const CLOSING = /^(?:\]\([^)]*\)|<\/\w+>|[\])*_`:]| [=#]+$)*/
/** `[1.2.0](https://example.com)`. */
const INLINE_LINK = /\[([^[\]]+)\]\(([^\s()]+)\)/g
/** The `1.2` of `1.2.0`, which names its branch. */
const SERIES = /^\d+\.\d+(?=\.\d)/
/** A line that is all in bold: `**1.2.0 - Otter**`. */
const EMPHASISED = /^(\*\*|__).*\1\s*$/
const WORD = /\p{L}{2,}/gu
/** Stands for the date while versions are replaced, since a calendar version may look like one. */
const DATE_SLOT = '\uFDD1'
/** Enough releases to tell a habit from a slip. */
const MODELS = 8

const DEFAULT_HEADINGS: Readonly<Record<Syntax, (stamp: Stamp) => string[]>> = {
  markdown: ({ version, date }) => [`## ${version} - ${date}`],
  rst: ({ version, date }) => underlined(`${version} (${date})`, '-'),
  asciidoc: ({ version, date }) => [`== ${version} (${date})`],
  plain: ({ version, date }) => [`Version ${version} (${date})`],
}

export function underlined(title: string, mark: string): string[] {
  return [title, mark.repeat(title.length)]
}

/** A release's heading, with its anchor and the lines below that give its date or link to its commits. */
export function releaseHeadOf({ lines }: ChangelogLayout, release: Placed): string[] {
  const parts = release.parts()
  const firstOther = parts.findIndex(({ type }) => type !== 'release-fact')
  const last = parts.slice(0, firstOther < 0 ? undefined : firstOther).at(-1)
  return lines.slice(release.start, last ? last.start + last.lines.length : release.bodyStart)
}

/** `neighbours` are the file's releases, nearest first. Before the first, the heading of its pending notes is the model. */
export function headingLike(
  layout: ChangelogLayout,
  neighbours: readonly Placed[],
  stamp: Stamp,
  pending: readonly string[] = [],
): string[] {
  const models = neighbours.slice(0, MODELS).map((release) => {
    const head = releaseHeadOf(layout, release)
    return {
      release,
      head,
      words: shapeOf(head).match(WORD) ?? ([] as string[]),
      mark: shapeOf(head.slice(0, 1)).split('0', 1)[0],
    }
  })
  const dated = models.some(({ release }) => release.date)
    ? models.filter(({ release }) => release.date)
    : models
  const [nearest] = dated
  if (!nearest) {
    if (!pending.some((line) => PENDING_TITLE.test(line))) return DEFAULT_HEADINGS[layout.syntax](stamp)
    return retitled(pending, (line) => line.replace(PENDING_TITLE, `$1${stamp.version}$2 - ${stamp.date}`))
  }
  // Some generators head a patch otherwise than a minor version. That shows as one mark between two of the other.
  const peerAt = dated.findIndex(({ release }) => isPatch(release.version) === isPatch(stamp.version))
  const alternates = peerAt > 0 && dated.slice(peerAt).some(({ mark }) => mark === nearest.mark)
  const { mark } = alternates ? dated[peerAt]! : nearest
  const candidates = dated.filter((each) => each.mark === mark)
  // A word that no other heading has is part of that release's own name, which is not the new one's.
  const hasName = ({ words }: typeof nearest): boolean =>
    candidates.length > 1 &&
    words.some((word) => candidates.filter((each) => each.words.includes(word)).length === 1)
  const model = candidates.find((each) => !hasName(each)) ?? candidates[0]!

  const dates = neighbours.flatMap((release) => {
    const text = releaseHeadOf(layout, release).map(dateTextIn).find(Boolean)
    return text && release.date ? { text, date: release.date } : []
  })
  const isNamed = hasName(model)
  return retitled(model.head, (line) => {
    const date = dateTextIn(line)
    const slotted = (date ? line.replace(date, DATE_SLOT) : line.replace(DATE_TO_COME, DATE_SLOT)).replace(
      WITHDRAWN,
      '',
    )
    // An address that only the model has, such as its milestone's, would lead the reader to the wrong release.
    const stamped = restamp(slotted, model.release.version ?? '', stamp).replace(
      INLINE_LINK,
      (link, label: string, address: string) =>
        candidates.length > 1 &&
        candidates.filter(({ head }) => head.join().includes(address)).length === 1 &&
        slotted.includes(address)
          ? label
          : link,
    )
    return (isNamed ? withoutName(stamped, stamp.version) : stamped).replace(DATE_SLOT, () =>
      date === model.release.version ? stamp.version : date ? spellDate(stamp.date, date, dates) : stamp.date,
    )
  })
}

/**
 * The heading of a release that waited for its date. It is the `usual` one, unless its own says more, such as a
 * name or an address.
 */
export function completed(own: readonly string[], old: string, stamp: Stamp, usual: string[]): string[] {
  const filled = (date: string): string[] =>
    retitled(own, (line) => restamp(line, old, { ...stamp, previous: null }).replace(DATE_TO_COME, date))
  const known = new Set(usual.join(' ').toLowerCase().match(WORD))
  const words = filled('').join(' ').toLowerCase().match(WORD) ?? []
  const saysMore = own.some((line) => DATE_TO_COME.test(line)) && words.some((word) => !known.has(word))
  return saysMore ? filled(usual.map(dateTextIn).find(Boolean) ?? stamp.date) : usual
}

function isPatch(version: string | null): boolean {
  return (parseVersion(version ?? '')?.numbers[2] ?? 0) > 0
}

function shapeOf(head: readonly string[]): string {
  return head
    .filter((line) => !isAdornment(line))
    .map((line) => line.replace(dateTextIn(line) ?? DATE_SLOT, '0').replace(ANY_VERSION, '0'))
    .join('\n')
}

function withoutName(line: string, version: string): string {
  const [dateAt, versionAt] = [line.lastIndexOf(DATE_SLOT), line.indexOf(version)]
  if (dateAt < 0 && versionAt < 0) return line
  const end = dateAt > versionAt ? dateAt + DATE_SLOT.length : versionAt + version.length
  const closing = CLOSING.exec(line.slice(end))![0]
  const emphasis = EMPHASISED.exec(line)?.[1] ?? ''
  return line.slice(0, end) + closing + (closing.includes(emphasis) ? '' : emphasis)
}

/** A line about the release `old`, made to be about the new one: in its words, its anchor and its links. */
export function restamp(line: string, old: string, { version, previous }: Stamp): string {
  const spellings = new Map(
    ['.', '-', '_']
      .map((mark) => [old.replaceAll('.', mark), version.replaceAll('.', mark)] as const)
      .reverse(),
  )
  const [oldSeries, series] = [old, version].map((each) => SERIES.exec(each)?.[0])
  if (oldSeries && series) spellings.set(oldSeries, series)
  const escaped = [...spellings.keys()].map((text) => escapePattern(text))
  const mention = new RegExp(`(?<!\\d|\\d\\.)(?:${escaped.join('|')})(?!\\.?\\d)`, 'g')
  const renamed = line.replace(mention, (found) => spellings.get(found) ?? found)
  return previous === null ? renamed : withRangeFrom(renamed, previous)
}

/** Makes a link that compares two tags start at `version`. */
export function withRangeFrom(line: string, version: string): string {
  return line.replace(RANGE_START, () => version)
}

/** Rewrites a heading's words. A line above or below that was as long as they were stays so. */
export function retitled(lines: readonly string[], rewrite: (line: string) => string): string[] {
  const rewritten = lines.map((line) => (isAdornment(line) ? line : rewrite(line)))
  return rewritten.map((line, at) => {
    if (!isAdornment(line)) return line
    const title = lines[at - 1]?.trim() ? at - 1 : at + 1
    const [was, is] = [lines[title]?.trimEnd().length ?? 0, rewritten[title]?.trimEnd().length ?? 0]
    if (line.length < was) return line
    return line.charAt(0).repeat(line.trimEnd().length === was ? is : Math.max(is, line.length))
  })
}
