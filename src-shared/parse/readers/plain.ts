import { type Block, LABEL_LEVEL, type Reader, RULE_TEXT } from '../blocks/block'
import { findDate, isDateLine } from '../dates/date'
import { findSince } from '../releases/follows'
import { readReleaseLine } from '../releases/release-heading'
import { ONLY_VERSION } from '../releases/release-lines'
import { isChangelogTitle } from '../releases/title'
import { adornedHeadings } from './adornment'
import { withoutDoubleDashes } from './double-dashes'
import { withLineNotes } from './line-notes'
import { indentOf, isBlank, isBullet, readOutline } from './outline'
import { withRaggedLists } from './ragged-lines'

/** Code and addresses, which stay; GNU's `quotes'; and the characters that Markdown would take for markup. */
const SPECIAL =
  /(``[^`]+``|https?:\/\/\S+)|`([^`'\n]+)'(?!\w)|(`[^`]+`)|[\\*]|<(?=[a-z/])|(?<![a-z\d])_|_(?![a-z\d])/gi

/** Plain text as Markdown that reads the same. */
export function escapeMarkdown(text: string): string {
  return text.replace(SPECIAL, (character, kept?: string, quoted?: string, code?: string) =>
    quoted ? `\`${quoted}\`` : (kept ?? code ?? `\\${character}`),
  )
}

/** The `== 1.2.0 ==` of RDoc and wikis, and the `** Bug fixes` of an Emacs outline. */
const MARKED_HEADING = /^(={1,6}|\*{2,4}) +(\S.*)/
const CLOSING_MARKS = / [=*]{1,6}$/
/** A GNU ChangeLog's `2024-03-09  Dev One  <dev@example.com>`. */
const SIGNED_DATE =
  /^\w[^<]{8,100}(?:[<(][^@\s]+@[^\s>)]+[>)]|[<(]\S+ (?:at|AT) [\w. -]{1,60}\w[>)])(?: +\([\p{L} ]{1,40}\))?\s*$|^\d{4}-\d\d-\d\d {2}[A-Z][A-Za-z ]+$/u
/** What follows the date where there is no address: ` Dev One`, `: Dev`, `  dev1`. */
const SIGNER = /^:?(?: {1,2}\p{Lu}[\p{L}.'-]*){1,4}\s*$|^ {2}[a-z][\w.-]*\s*$/u
/** The line of a title that gives the version: `Version 1.2`, `Release notes for version 1.2`. */
const TITLE_VERSION = /^ {0,40}(?:release notes for )?version \d\S*\s*$/i
/** A title that is indented this far stands in the middle of its line. */
const CENTRED_INDENT = 10
/** `Major changes between versions 581 and 590`, which is a title however far it is indented. */
const RANGE_TITLE = /^\s+(?:\w+ )?changes between .* and \S+$/i
/** The line that ends a title of several lines. */
const BELOW_TITLE = /^\s*release notes\s*$/i
/** A line drawn across the page, or the edge of a banner: `-----`, `|||||`, `-=-=-=`, `+-----+`. */
export const RULE = /^\s*(?:([-=~^"'*+#_.:`])\1{2,}|[-=~^*+#_|/\\<>%]{8,}|--|==)\s*$/
/** A line of a box that is drawn with stars: `* Please note *`. */
const BOXED = /^\* (.*) \*$/
/** A version, and then the column of its date, whatever stands there: `0.2  Unknown`. */
const VERSION_COLUMN = /^v?\d+\.\d[\w.]*(?: {2}|\t)/
/** The `first public` of `* first public release of version 2.0`, which is a note and names no package. */
const LOWER_CASE_WORDS = / [a-z]/
/** The `version 1.2` of `----- version 1.2 -----`. */
const FRAMED = /^\s*-{3,} ((?:version|release) .{1,60}?) -{3,}\s*$/i
/** The `1.2` of `Summary for 1.2 relay release`. */
const SUMMARY_TITLE = /(?:^\s*|\. +)Summary (?:for|of) (?:version )?v?(\d+\.\d[\w.-]*) (?:\S+ )?release\b/
/** `[FIXED]`, on a line of its own. */
const BRACKETED = /^\s*\[([A-Z][A-Z ]{2,40})\]\s*$/
/** What marks one paragraph, and names no section. */
const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)$/
/** A line that ends with its version or date, and so holds no note: `- 6/30/2025 version 1.6.0`. */
const ENDS_IN_NUMBER = /\d\W{0,3}$/
/** The ` ** ` of a note below `* Version 1.2`, but not of `** a notice **`. */
const INDENTED_STARS = /^ ( ?)\*\* (?!.*\*\*$)/
/** `Fixed: `, `cli : `. */
const TAGGED_NOTE = /^\w+ *: \S/
/** A longer line with an outline's stars is a note, not a heading. */
const MAX_HEADING_WORDS = 5
const RELEASE_LEVEL = 2

/** NEWS, ChangeLog and Changes files: no markup but bullets, indentation and perhaps underlines. */
export const readPlain: Reader = (text, warn) => {
  const readAdorned = adornedHeadings(escapeMarkdown)
  const lines = withoutDoubleDashes(text.split('\n').map(withoutStars))
  const blocks = readOutline(lines, {
    inline: escapeMarkdown,
    keepsIndent: true,
    block: (_, index, startsParagraph) =>
      readAdorned(lines, index) ??
      readRule(lines, index) ??
      (startsParagraph ? readSummaryTitle(lines, index) : null) ??
      (startsParagraph ? readFramed(lines, index) : null) ??
      (startsParagraph ? readBracketed(lines, index) : null) ??
      (startsParagraph ? readTitlePage(lines, index) : null) ??
      readHeadingLine(lines, index, startsParagraph),
  })
  return withRaggedLists(withLineNotes(blocks, lines, escapeMarkdown, warn), lines)
}

/** Takes a line out of its box, and makes a bullet of an outline's stars. */
function withoutStars(line: string, index: number, lines: readonly string[]): string {
  if (!line.startsWith('*')) return line.includes('** ') ? line.replace(INDENTED_STARS, '$1- ') : line
  const isEdge = (other = ''): boolean => RULE.test(other) || BOXED.test(other)
  const boxed = BOXED.exec(line)?.[1]
  return boxed !== undefined && isEdge(lines[index - 1]) && isEdge(lines[index + 1])
    ? boxed.trim()
    : starsToBullet(line)
}

function starsToBullet(line: string): string {
  const [, marks = '', text = ''] = MARKED_HEADING.exec(line) ?? []
  const isNote = marks.startsWith('*') && (text.split(' ').length > MAX_HEADING_WORDS || text.endsWith('.'))
  return isNote && !readReleaseLine(text) ? `${' '.repeat(2 * (marks.length - 2))}- ${text}` : line
}

function readRule(lines: readonly string[], index: number): Block | null {
  return RULE.test(lines[index] ?? '')
    ? { type: 'markup', text: RULE_TEXT, line: index + 1, endLine: index + 1 }
    : null
}

/** A title of a date and then a version, on one line or two. */
function readSummaryTitle(lines: readonly string[], index: number): Block | null {
  const first = lines[index] ?? ''
  if (indentOf(first) > 0 || isBullet(first)) return null
  const isOneLine = SUMMARY_TITLE.test(first)
  const version = SUMMARY_TITLE.exec(isOneLine ? first : (lines[index + 1] ?? ''))?.[1]
  if (!version) return null
  const date = findDate(first)?.text
  const text = date ? `${version} (${date})` : version
  return {
    type: 'heading',
    level: RELEASE_LEVEL,
    text,
    line: index + 1,
    endLine: index + (isOneLine ? 1 : 2),
  }
}

/** In a log of commits, a version between dashes stands above the days that went into it. */
function readFramed(lines: readonly string[], index: number): Block | null {
  const text = FRAMED.exec(lines[index] ?? '')?.[1]
  if (!text || !readReleaseLine(text)) return null
  return { type: 'heading', level: RELEASE_LEVEL - 1, text, line: index + 1, endLine: index + 1 }
}

/** Above a list, a convention finds the name of a section. Above text, it would be taken for that text's first line. */
function readBracketed(lines: readonly string[], index: number): Block | null {
  const name = BRACKETED.exec(lines[index] ?? '')?.[1]
  if (!name || isBullet(lines[index + 1]) || ADMONITION.test(name)) return null
  return { type: 'heading', level: LABEL_LEVEL, text: name, line: index + 1, endLine: index + 1 }
}

/** A title of two or three lines: perhaps the product's name, then its version, then "Release Notes". */
function readTitlePage(lines: readonly string[], index: number): Block | null {
  const at = [index, index + 1].find((place) => TITLE_VERSION.test(lines[place] ?? ''))
  if (at === undefined || !BELOW_TITLE.test(lines[at + 1] ?? '') || isBullet(lines[index])) return null
  return { type: 'heading', level: RELEASE_LEVEL, text: lines[at]!.trim(), line: index + 1, endLine: at + 2 }
}

function readHeadingLine(lines: readonly string[], index: number, startsParagraph: boolean): Block | null {
  const [above = '', line = '', below = ''] = [lines[index - 1], lines[index], lines[index + 1]]
  const isTitle =
    startsParagraph && isBlank(below) && indentOf(line) >= CENTRED_INDENT && TITLE_VERSION.test(line)
  const isRange = startsParagraph && isBlank(below) && RANGE_TITLE.test(line) && readReleaseLine(line.trim())
  if (indentOf(line) > (startsParagraph ? 1 : 0) && !isTitle && !isRange) return null
  const heading = (level: number, text: string): Block => ({
    type: 'heading',
    level,
    text: text.trim(),
    line: index + 1,
    endLine: index + 1,
  })

  if (isTitle || isRange || (line.trim() === 'TBD' && startsParagraph && indentOf(below) > 0))
    return heading(RELEASE_LEVEL, line)
  const [, marks, marked = ''] = MARKED_HEADING.exec(line) ?? []
  if (marks)
    return heading(marks.length + Number(marks.startsWith('*')), marked.trimEnd().replace(CLOSING_MARKS, ''))
  const date = findDate(line)
  if (date && line.startsWith(date.text)) {
    const headsNotes = startsParagraph && indentOf(below || (lines[index + 2] ?? '')) > 0
    if (SIGNED_DATE.test(line) || (headsNotes && SIGNER.test(line.slice(date.text.length))))
      return heading(RELEASE_LEVEL, date.text)
  }
  if (!isBullet(line) && (startsParagraph || isBullet(below)) && findSince(line))
    return heading(RELEASE_LEVEL + 1, line)

  const release = readReleaseLine(line)
  if (!release)
    return startsParagraph && VERSION_COLUMN.test(line) && (isBullet(below) || BRACKETED.test(below))
      ? heading(RELEASE_LEVEL, line)
      : null

  if (isBullet(line)) {
    const isOutline =
      line.startsWith('*') &&
      (release.evident ||
        (ONLY_VERSION.test(line) && isBlank(below) && indentOf(lines[index + 2] ?? '') > 0)) &&
      (release.date !== null ||
        (isBlank(below) && !LOWER_CASE_WORDS.test(release.name ?? '')) ||
        (ONLY_VERSION.test(line) && indentOf(below) > 0) ||
        (isBullet(below) && !below.startsWith('*')))
    const headsList =
      release.evident && !release.name && ENDS_IN_NUMBER.test(line) && indentOf(below) > indentOf(line)
    return isOutline || headsList ? heading(RELEASE_LEVEL, line.slice(2)) : null
  }
  // Inside wrapped text, a line may start with a version by chance.
  const startsAnew = startsParagraph || indentOf(above) > 0 || isBullet(above) || isChangelogTitle(above)
  const standsAlone =
    isBlank(below) ||
    indentOf(below) > 0 ||
    isBullet(below) ||
    isDateLine(below) ||
    opensEarlierRelease(release.name, below, lines[index + 2]) ||
    (!release.name && TAGGED_NOTE.test(below))
  if (ONLY_VERSION.test(line) && (startsParagraph || isBullet(below)) && !line.endsWith('.'))
    return heading(RELEASE_LEVEL, line)
  const isSure = release.evident ? startsParagraph || standsAlone || release.date : startsAnew && standsAlone
  return isSure ? heading(RELEASE_LEVEL, line) : null
}

/** A release with no notes stands straight above the line of the one before, which has the same name and a list. */
function opensEarlierRelease(name: string | null, line: string, below: string | undefined): boolean {
  return name !== null && line.startsWith(name) && isBullet(below) && readReleaseLine(line) !== null
}
