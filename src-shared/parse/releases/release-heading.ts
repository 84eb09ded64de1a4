import { inlineText } from '../../markup/plain-text'
import { parseVersion, UNRELEASED } from '../../model/version'
import { findDate, type WrittenDate } from '../dates/date'

/** What a heading says if it starts a release. Whether it does also depends on the headings around it. */
export interface ReleaseHeading {
  /** Null for a heading that is only a date or a series. */
  readonly version: string | null
  /** The package named before the version. */
  readonly name: string | null
  readonly date: WrittenDate | null
  readonly withdrawn: boolean
  /** The first version of "Changes from 1.1 to 1.2". */
  readonly follows: string | null
  /** Words run on from the version, as in "3.12 support". */
  readonly wordy: boolean
  /** A date, or a word such as "Version", shows that the number is a release's. */
  readonly evident: boolean
}

export const BARE_HEADING: ReleaseHeading = {
  version: null,
  name: null,
  date: null,
  withdrawn: false,
  follows: null,
  wordy: false,
  evident: false,
}

/** The `1.2.0-rc.1` of `v1.2.0-rc.1`, `pkg@1.2.0-rc.1` or `pkg-1.2.0-rc.1`; a space may set off the stage: `2.0 beta 1`. */
const VERSION =
  /(?<![\da-z.])(?:v\.?|r(?=\d))?((?:\d+[:!])?\d+(?:\.\d+)+(?:[a-z\d]|[-.+~_](?=[a-z\d]))*(?: (?:(?:alpha|beta|rc|pre|preview(?: release(?= \d))?|release candidate)(?:[ .]?\d+)?|[ab]\d+)\b)?)/i
/** A version of one number, which needs a word or a `v` to mark it, or a heading to itself: `Release 42`, `v7`, `43.beta`, `20240309`. */
const WHOLE_NUMBER =
  /(?:(?<=\b(?:version|release|changes in|changes with) )v?|(?<![\w.])v|^(?=\d{1,3}$|20\d{6}$|\d+\.(?:alpha|beta|rc)|\d+ (?:[-–] )?\(\)))(\d+(?:[-.]?(?:alpha|beta|rc)\.?\d*|[a-z])?)(?![\w.]|:? \p{L})/iu
/** A heading that is only a revision's number, perhaps with a date: `r120`. */
const REVISION_NUMBER = /^(r\d{2,6})(?=\W*$)/
/** The `20` of `Changes from 19 to 20`. */
const END_OF_RANGE = /^(\d{1,4})(?=\W*$)/
/** `2.x`, `1.4.x`, `Relay 1.4 series`: a series of releases. */
const SERIES =
  /^\W*(?:version |v)?\d+(?:\.\d+)?\.x\b(?: series| releases)?[^a-z]*$|^[\d.]+\.x$|^\W*(?:[a-z]+ ){0,2}v?\d+(?:\.\d+)? (?:(?:release )?(?:series|line|branch)|releases)\W*$/i
/** A date that is still to be filled in: `?? ??? ????`, `?? Mar 2025`, `2025-xx-xx`, `YYYY-MM-DD`, `XXX XX XXXX`. Or `3/9/24` and `Mar-9-24`, whose year could be either end. */
const BLANK_DATE =
  /(?:\?\?|\bxx)[ -](?:\?{3}|[a-z]{3})[ -][\d?x]{4}|(?<![\w.])[\d?xy]{4}[-/][\d?xm]{2}[-/][?xd]{2}|(?<!\S)(?:[?x]{2,9} ){2,3}[\d?x]{4}|(?<![\w./])\d\d?\/\d\d?\/\d\d(?![\w./])|\b[a-z]{3}-\d\d?-\d\d\b/i
/** `relay 3.X ()`: with its date left blank too, the next release. */
const OPEN_VERSION = /^(?:\S+ )?v?\d+(?:\.\d+)?(?:\.[xyz?]+)+[^\p{L}\d]*$/iu
/** `Changes from 1.1 to `, `Overview of changes between 1.1 and `, `1.1 -> `. */
const RANGE =
  /^(?:[\w ]{0,30}change[sd] (?:in \S+ )?(?:from|between) (?:\S+ ){0,2}?v?(\d\S*) (?:to|and)|v?(\d\S*) (?:->|→)) /i
/** `Unreleased`, `main / unreleased`, R's `relay (development version)`, and GNU's `release ?.?`. */
const NOT_YET_RELEASED =
  /^\W*(?:\S+ \W{0,2})?(?:unreleased|not yet released)\b|^\S+ \(development version\)$|release \?\.\?|未发布|未發布|未リリース/i
/** `Next release`, `master`, `In development`, `Snapshot build @version@`. */
const BRANCH =
  /^\W*(?:change ?log |changes (?:in|for) (?:the )?)?(?:v?next|upcoming|master|main|head|trunk|dev|(?:in |under )?development|pending|current|snapshot|tbd)(?: (?:release|version|changes|branch|build))?(?: @[\w.]+@| \$\{[\w.]+\})?\W*(?:\(.*\)|tbd)?$/i
/** What may stand before a version without being a name: `Version`, `Changes in`, `Release notes for`. */
const INTRODUCTION =
  /(?:(?:(?:overview|summary) of )?(?:noteworthy |notable |major |important |user.visible )?(?:changes?|change ?log|news|(?:what['’]s |what is )?new|(?:release )?notes) (?:in|for|with|of)|change ?log|release notes|\b(?:versions?|ver|revision|release[sd]?(?: of)?|tag|stable|patch|hotfix|minor|major)|版本|バージョン)(?![a-z])/gi
/** Words that make a version the subject of a section: `Changes since`, `Upgrading to`, `Bump Go`. */
const RELATION =
  /(?:^| )(?:since|from|to|for|with|in|on|of|and|before|after|than|as|is|vs|add(?:ed|s)?|bump\w*|drop(?:ped|s)?|fix(?:e[sd])?|remove[sd]?|require[sd]?|supports?|update[sd]?|upgrad\w*|migrating|use|see)(?: |$)/i
/** Up to three words, `Acme Relay`, `Acme::Relay` or `@acme/relay`, or up to five with capitals: `Acme Relay Community Edition`. */
const NAME =
  /^[@\p{L}](?:[\p{L}\d@/._+-]|::)*(?: [\p{L}\d@/._+-]+){0,2}$|^\p{Lu}[\w.+-]*(?: \p{Lu}[\w.+-]*){3,4}$/u
/** `Relay for Java`, `Acme SDK for .NET`. Only a date tells it from a section such as "Builds for Java 1.8". */
const EDITION = /^(?!.*\bSupport for )(?:\p{Lu}[^\s:]* ){1,3}for [\p{Lu}.]\S*$/u
/** Punctuation and pictures around a name, and `:tada:`. */
const TRIMMINGS = /:\w+:|^[^\p{L}\d@]+|(?<=[\p{L}\d+])[^\p{L}\d+]+$/gu
/** A word straight after the version, unless it only leads to the date or says what the heading is. */
const RUNS_ON =
  /^\.? (?!(?:on|release[ds]?|changelog|changes|stable|final|lts|unreleased)\b|and v?\d)(?:--)?[a-z]/i
/** A date that lacks its day: `(Feb 2023)`. */
const MONTH_AND_YEAR = /[a-z]{3},? (?:19|20)\d\d\W*$/i
/** The second day of `08.11.2024 - 10.11.2024`. */
const DOTTED_DATE = /^\d\d?\.\d\d?\.(?:19|20)\d\d$/
/** The `@` of Composer's `2.0.0@beta-1`. */
const STABILITY_FLAG = /@(?<=\d@)(?=alpha|beta|rc)/i
/** The ` (rc2)` of `3.0.0 (rc2)`. Without a number, `(beta)` may only say how far the release can be trusted. */
const BRACKETED_STAGE = /(?<=\d) \(((?:alpha|beta|rc)[ .]?\d+)\)/i
/** The `v1.4.7-` of `v1.4.7-v1.4.8`, whose notes are all out with the later version. */
const FIRST_OF_TWO = /\bv\d+(?:\.\d+)+-(?=v\d+\.\d)/
/** What follows the date in `2024-03-09 Dev One <dev@example.com> (1.2.0)`. */
const SIGNED = /^\s+\p{Lu}\S* \p{L}.*\((?:\S+ - )?v?(\d+\.\d[\w.-]*)\)$/u
/** `[YANKED]`. */
const WITHDRAWN = /\b(?:yanked|withdrawn|retracted|unpublished|revoked|do not use)\b/i
/** In either width: `2`, `２`. */
const HAS_DIGIT = /[\d０-９]/
/** A part of every heading that `NOT_YET_RELEASED` or `BRANCH` takes. */
const MAY_BE_UNRELEASED = /releas|next|upcoming|master|main|head|trunk|dev|pending|current|snapshot|tbd|未/i
/** No release heading is longer, and it bounds the patterns' work. */
const MAX_LENGTH = 200

export function readReleaseHeading(markdown: string): ReleaseHeading | null {
  if (!HAS_DIGIT.test(markdown) && !MAY_BE_UNRELEASED.test(markdown)) return null
  const text = inlineText(markdown)
    .slice(0, MAX_LENGTH)
    .normalize('NFKC')
    .replace(STABILITY_FLAG, '-')
    .replace(BRACKETED_STAGE, ' $1')
    .replace(FIRST_OF_TWO, '')
  const date = findDate(text)
  const range = RANGE.exec(text)
  const signed = date && text.startsWith(date.text) ? SIGNED.exec(text.slice(date.text.length))?.[1] : null
  if (signed && parseVersion(signed)) return { ...BARE_HEADING, version: signed, date, evident: true }
  const dateText = date?.text ?? BLANK_DATE.exec(text)?.[0]
  const rest = (dateText ? text.replace(dateText, '()') : text).slice(range?.[0].length)
  if (dateText && !date && OPEN_VERSION.test(rest) && /[x?y]{2}/i.test(dateText))
    return { ...BARE_HEADING, version: UNRELEASED, evident: true }
  if (SERIES.test(rest)) return BARE_HEADING
  const withdrawn = WITHDRAWN.test(rest) || markdown.startsWith('~~')
  const match =
    VERSION.exec(rest) ?? WHOLE_NUMBER.exec(rest) ?? (range ? END_OF_RANGE : REVISION_NUMBER).exec(rest)
  const before = rest.slice(0, match?.index)
  const isBranch = BRANCH.test(rest)
  if ((isBranch && !date) || (NOT_YET_RELEASED.test(before) && (!match || before.includes('(')))) {
    return { ...BARE_HEADING, version: UNRELEASED, evident: !isBranch }
  }

  const unintroduced = before.replace(INTRODUCTION, ' ')
  const name = unintroduced.replace(TRIMMINGS, '').trim() || null
  if (!match?.[1]) return date && (!name || isBranch) ? { ...BARE_HEADING, date, withdrawn } : null
  const version = match[1]
    .replace(/release candidate/i, 'rc')
    .replace(/ release/i, '')
    .replace(' ', '-')
    .replace(' ', '.')
  if (SERIES.test(version) || !parseVersion(version) || (date && DOTTED_DATE.test(version))) return null
  const isEdition = name !== null && EDITION.test(name) && (dateText !== undefined || /released/i.test(rest))
  if (name && !isEdition && (!NAME.test(name) || RELATION.test(name))) return null
  const after = rest.slice(match.index + match[0].length)
  return {
    version,
    name,
    date,
    withdrawn,
    follows: range?.[1] ?? range?.[2] ?? null,
    wordy: RUNS_ON.test(after),
    evident:
      dateText !== undefined || range !== null || unintroduced !== before || MONTH_AND_YEAR.test(after),
  }
}

/** The ` 30` of `relay 30`. */
const LAST_NUMBER = / (\d{1,4})$/

/** Reads `relay 30` or `Changes in Relay 30`. Alone it could as well be "Step 3", so the caller must find a series. */
export function readNumberedHeading(markdown: string): ReleaseHeading | null {
  const version = LAST_NUMBER.exec(markdown)?.[1]
  const heading = version ? readReleaseHeading(`${markdown}.0`) : null
  return version && heading?.name && heading.version === `${version}.0` ? { ...heading, version } : null
}

/** A dotted number, or the words that stand in for one: `Unreleased`, `{{$NEXT}}`. */
const MAY_NAME_RELEASE =
  /\d\.\d|^\d+\.(?:alpha|beta|rc)|\?\.\?|^\{\{ ?\$NEXT|^20\d{6}$|^[\w ]{0,30}changes (?:between|from) |^\W*(?:unreleased|(?:version|release|changes \w+) v?\d|[vr]\d)/i
/** The end of a sentence or clause. */
const SENTENCE = / [a-z]+ [a-z]+[.,;]?$|[,;]$|\)\.$|\d\. {1,2}\S/
/** The end of `Holds the notes of 1.0 (2020-01-09) through 1.4 (2024-03-09)`. */
const SPAN_OF_RELEASES = /\) (?:through|to|until) v?\d+\.\d/
const MAX_LINE_LENGTH = 120

/** Reads a line that no markup makes a heading, and so must look like nothing else: `relay 1.2.0 (2024-03-09)`. */
export function readReleaseLine(markdown: string): ReleaseHeading | null {
  if (markdown.length > 3 * MAX_LINE_LENGTH || !MAY_NAME_RELEASE.test(markdown)) return null
  const text = inlineText(markdown)
  if (text.length > MAX_LINE_LENGTH || markdown.includes('\n')) return null
  const heading = readReleaseHeading(markdown)
  if (!heading?.version) return null
  if (heading.date) return heading.name && (heading.wordy || SPAN_OF_RELEASES.test(text)) ? null : heading
  return heading.wordy || SENTENCE.test(text) ? null : heading
}

/** Words that make a version something other than the file's own: `since 1.1`, `requires Java 1.8`, `License, Version 2.0`. */
const OF_ANOTHER =
  /\b(?:since|from|after|before|than|between|requires?|needs|licen[sc]e|upgrad\w+|migrat\w+|semantic|keep a)\b/i

/** Reads a file's title, which may name its release among any words: `relay and librelay 1.2.0`, `Relay 1.2.0 is out`. */
export function readReleaseTitle(markdown: string): ReleaseHeading | null {
  const text = inlineText(markdown.slice(0, MAX_LENGTH))
  const date = findDate(text)
  const rest = date ? text.replace(date.text, '()') : text
  const match = VERSION.exec(rest)
  if (!match || text.length > MAX_LINE_LENGTH || OF_ANOTHER.test(rest.slice(0, match.index))) return null
  const heading = readReleaseHeading(match[0])
  return heading?.version ? { ...heading, date } : null
}

/** Whether a heading that was not read as a release still looks like one, with a version or a date of its own. */
export function resemblesRelease(markdown: string): boolean {
  const text = inlineText(markdown.slice(0, MAX_LENGTH))
  const start = VERSION.exec(text)?.index
  return findDate(text) !== null || (start !== undefined && !RELATION.test(text.slice(0, start).trimEnd()))
}
