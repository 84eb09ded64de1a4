import { inlineText } from '../../markup/plain-text'
import { parseVersion, UNRELEASED } from '../../model/version'
import { findDate, type WrittenDate } from './date'

/** What a heading says if it starts a release. Whether it does also depends on the headings around it. */
export interface ReleaseHeading {
  /** Null for a heading that is only a date. */
  readonly version: string | null
  /** The package named before the version. */
  readonly name: string | null
  readonly date: WrittenDate | null
  readonly withdrawn: boolean
  /** Words run on from the version, as in "3.12 support". */
  readonly wordy: boolean
  /** A word such as "Version" announces it. */
  readonly isIntroduced: boolean
}

export const BARE_HEADING: ReleaseHeading = {
  version: null,
  name: null,
  date: null,
  withdrawn: false,
  wordy: false,
  isIntroduced: false,
}

/** The `1.2.0-rc.1` of `v1.2.0-rc.1`, `pkg@1.2.0-rc.1` or `pkg-1.2.0-rc.1`, with a stage set off by a space: `2.0 beta 1`. */
const VERSION =
  /(?<![\da-z.])(?:v\.?|r(?=\d))?((?:\d+:)?\d+(?:\.\d+)+(?:[a-z\d]|[-.+~_](?=[a-z\d]))*(?: (?:alpha|beta|rc|pre|preview)(?:[ .]?\d+)?\b)?)/i
/** A version of one number, which needs a word or a `v` to mark it, or a heading to itself: `Release 42`, `v7`. */
const WHOLE_NUMBER =
  /(?:\b(?:version|release|build) v?|(?<![\w.])v|^(?=\d{1,3}$|\d+ [-–(]))(\d+(?:-?(?:alpha|beta|rc)\.?\d*)?)(?![\w.])/i
/** `2.x`, `1.4.x`: a series of releases. */
const SERIES = /\.x\b/i
/** `Unreleased`, `[Unreleased changes]`, `Next release`, `master`. */
const NOT_YET_RELEASED =
  /^\W*(?:(?:\S+ \W?)?(?:unreleased|not yet released)\b|(?:v?next|upcoming|master|main|head|trunk|dev|(?:in |under )?development|pending|current)(?: (?:release|version|changes|branch))?\W*(?:\(.*\))?$|未发布|未發布|未リリース)/i
/** What may stand before a version without being a name: `Version`, `Changes in`, `Release notes for`. */
const INTRODUCTION =
  /(?:(?:(?:overview|summary) of |noteworthy |major |important |user-visible )?(?:changes?|change ?log|news|(?:what['’]s )?new|(?:release )?notes) (?:in|for|with|of)|change ?log|release notes|\b(?:versions?|ver|releases?|released|tag|stable|patch|hotfix|minor|major)|版本|バージョン)(?![a-z])/gi
/** Words that make a version the subject of a section: `Changes since`, `Upgrading to`, `Bump Go`. */
const RELATION =
  /\b(?:since|from|to|for|with|in|on|of|and|before|after|than|as|is|vs|add\w*|bump\w*|drop\w*|fix\w*|remov\w*|requir\w*|support\w*|updat\w*|upgrad\w*|migrat\w*|use|see)(?: |$)/i
/** Up to three words: `Acme Relay`, `@acme/relay`. */
const NAME = /^[@\p{L}][\p{L}\d@/._+-]*(?: [\p{L}\d@/._+-]+){0,2}$/u
/** Punctuation and pictures around a name, and `:tada:`. */
const TRIMMINGS = /:\w+:|^[^\p{L}\d@]+|(?<=[\p{L}\d+])[^\p{L}\d+]+$/gu
/** A word straight after the version, unless it only leads to the date or says what the heading is. */
const RUNS_ON = /^\.? (?!(?:on|release[ds]?|changelog|changes|stable|final|lts|unreleased|and)\b)\p{L}/iu
/** `[YANKED]`. */
const WITHDRAWN = /\b(?:yanked|withdrawn|retracted|unpublished|revoked|do not use)\b/i
/** No release heading is longer, and it bounds the patterns' work. */
const MAX_LENGTH = 200

export function readReleaseHeading(markdown: string): ReleaseHeading | null {
  const text = inlineText(markdown).slice(0, MAX_LENGTH)
  const date = findDate(text)
  const rest = date ? text.replace(date.text, '()') : text
  const withdrawn = WITHDRAWN.test(rest) || markdown.startsWith('~~')
  const match = VERSION.exec(rest) ?? WHOLE_NUMBER.exec(rest)
  const version = match?.[1]?.replace(' ', '-').replace(' ', '.')
  const before = rest.slice(0, match?.index)
  if (NOT_YET_RELEASED.test(before) && (!match || before.includes('('))) {
    return { ...BARE_HEADING, version: UNRELEASED }
  }
  const name = before.replace(INTRODUCTION, ' ').replace(TRIMMINGS, '').trim() || null
  if (!match || !version) return date && !name ? { ...BARE_HEADING, date, withdrawn } : null
  if (SERIES.test(version) || !parseVersion(version)) return null
  if (name && (!NAME.test(name) || RELATION.test(name))) return null
  const wordy = RUNS_ON.test(rest.slice(match.index + match[0].length))
  return {
    version,
    name,
    date,
    withdrawn,
    wordy,
    isIntroduced: rest.slice(0, match.index + match[0].length).search(INTRODUCTION) >= 0,
  }
}

/** A dotted number, or the word that stands in for one. */
const MAY_NAME_RELEASE = /\d\.\d|^\W*(?:unreleased|(?:version|release) \d|v\d)/i
/** The end of a sentence that has at least two words in lower case. */
const SENTENCE = / [a-z]+ [a-z]+[.,;]?$|[,;]$/
const MAX_LINE_LENGTH = 100

/** Reads a line that no markup makes a heading, and so must look like nothing else: `relay 1.2.0 (2024-03-09)`. */
export function readReleaseLine(markdown: string): ReleaseHeading | null {
  if (markdown.length > 3 * MAX_LINE_LENGTH || !MAY_NAME_RELEASE.test(markdown)) return null
  const text = inlineText(markdown)
  if (text.length > MAX_LINE_LENGTH || markdown.includes('\n')) return null
  const heading = readReleaseHeading(markdown)
  if (!heading?.version) return null
  return !heading.wordy && (heading.date || !SENTENCE.test(text)) ? heading : null
}
