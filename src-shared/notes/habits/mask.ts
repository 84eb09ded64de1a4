import { splitCode } from '../../markup/split-code'

/** Stands for each character of a code span. Unicode keeps it, and the two below, for such private use. */
export const SPAN = '\uFDD1'
/** Stands for each character of a link, a reference or a quotation, which a full stop may follow. */
const KEPT = '\uFDD2'
/** Stands for each character of a block of code or HTML, or of a bare address, which would take a full stop in. */
export const SEALED = '\uFDD3'

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi')

/** A comment, or an element that holds code or a link, to its end or else the note's: `<!-- a -->`, `<code>a</code>`. */
const ELEMENTS =
  /<!--[^]*?(?:-->|$)|<(pre|code|tt|kbd|samp|a|script|style|textarea)(?=[\s>])[^]*?(?:<\/\1>|$)/gi

const BLOCKS = anyOf(
  // Indented code, also in a quotation or a list. It runs until a line is not indented.
  /(?<=^|\n[ \t>]{0,20}\n|(?:^|\n)[ \t]{0,20}(?:[-*+>]|\d{1,9}[.)]) |(?:^|\n) {0,3}(?:#.{0,200}|[-=*_`~\uFDD3]{3,200})\n)(?: {4}| {0,3}\t).*(?:\n(?: {4}| {0,3}\t).*)*/,
  // A quotation, a heading, a table's row or the definition of a link: `> a`, `## a`, `| a |`, `[a]: /b`.
  /(?<=^|\n) {0,8}(?:>|#{1,6} |\||\[[^\]\n]{1,200}\]:\s*\S+(?: +["'(].*)?(?=\n|$)).*/,
  // A block of HTML, in which Markdown is not read until a blank line: `<details>`, or an element that is filled in already.
  /(?<=^|\n)[ \t]{0,20}(?:(?:[-*+]|\d{1,9}[.)]) {1,4}){0,5}(?:<\/?[a-z][a-z\d]*(?=[\s/>])|<[!?]|\uFDD3).*(?:\n[ \t]*\S.*)*/,
)

/** The label and target of `[a](b)` and `[a][b]`, or the `[a]` that may be a link too. Each may hold a pair of its own brackets. */
const BRACKETS = /!?\[(?:[^[\]]|\[[^[\]]{0,200}\]){0,500}\](?:\((?:[^()]|\([^()]{0,200}\)){0,2000}\))?/g
/** `<https://example.com>`, `<img src="a">`, `<name>`. */
const ANGLE_BRACKETS = /<[a-z/][^<>]{0,2000}>/gi
/** `https://example.com/a`, `www.example.com`, `example.com/a`, `dev@example.com`, without the punctuation after it. */
const ADDRESS =
  /(?<![\w.+-])(?:[a-z][\w+.-]{0,20}:\/\/|www\.|mailto:|(?:[\w-]{1,60}\.){1,5}(?:com|org|net|dev)\/|[\w.+-]{1,64}@[\w-]{1,60}\.[a-z])(?:[^\s`\uFDD1-\uFDD3]*[^\s`.,;:!?)\uFDD1-\uFDD3])?/gi
const REFERENCES_AND_QUOTATIONS = anyOf(
  // `#12`, `acme/relay#12`, `@dev-one`, `CVE-2030-1234`, `GHSA-2345-cfgh-jmpq`.
  /(?<![\w./-])(?:[\w./-]{0,100}[#!]\d+|@[\w/-]+|(?:CVE|GHSA|GH)(?:-\w+)+)/,
  // A commit: `a1b2c3d`.
  /(?<![\w./-])(?=[a-f]{0,39}\d)[a-f\d]{7,40}(?![\w-])/,
  // What a program prints, or another note's title, must stay as it is quoted.
  /(?<![\w"])"(?!--[\w=.-]*\w")[^"]{1,300}"|“[^“”]{1,300}”|(?<![\w'\uFDD1])'(?!--[\w=.-]*\w')[^'\n]{1,200}'(?!\w)/,
)

/** The `](/docs/a.md "Title")` of a link. */
const LINK_TARGET = /\]\((?:[^()]|\([^()]{0,200}\)){0,2000}\)/g

const NOT_LINE_END = /[^\n]/g

const filledWith =
  (filler: string) =>
  (text: string): string =>
    text.replace(NOT_LINE_END, filler)

/**
 * The note with all that a fix must leave alone filled in. It has the note's length, so that what is found in it
 * stands at the same place in the note.
 */
export function maskOf(markdown: string): string {
  return withoutCode(markdown)
    .replace(ELEMENTS, filledWith(SEALED))
    .replace(BLOCKS, filledWith(SEALED))
    .replace(BRACKETS, filledWith(KEPT))
    .replace(ANGLE_BRACKETS, filledWith(KEPT))
    .replace(ADDRESS, filledWith(SEALED))
    .replace(REFERENCES_AND_QUOTATIONS, filledWith(KEPT))
}

/** The text with only its code spans and fences filled in. */
export function withoutCode(markdown: string): string {
  return splitCode(markdown)
    .pieces.map(({ text, code, fenced }) => (code ? filledWith(fenced ? SEALED : SPAN)(text) : text))
    .join('')
}

/** The text with only the addresses that it links to filled in. */
export function withoutAddresses(markdown: string): string {
  return markdown.replace(LINK_TARGET, filledWith(SEALED)).replace(ADDRESS, filledWith(SEALED))
}
