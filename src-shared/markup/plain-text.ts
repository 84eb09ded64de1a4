import { decodeHTMLStrict } from 'entities/decode'
import { splitCode } from './split-code'
import { markTagWords } from './tag-words'

/** A fence with its language, or the `- `, `1. `, `> ` or `## ` that opens a line. */
const BLOCK_MARKER =
  /^[ \t]*(?:(?:```|~~~)[`~]*[\w -]*$|(?:(?:[-*+>]|\d{1,3}[.)]|#{1,6})(?:[ \t]+|$)){1,9})/gm

/** The `[label](https://example.com "title")` of a link; each part may hold one pair of its own brackets. */
export const LINK =
  /\[([^[\]]*(?:\[[^[\]]*\][^[\]]*)*)\]\(\s?<?([^()\s<>]*(?:\([^()\s]*\)[^()\s<>]*)*)>?(?:\s"[^"\n]{0,200}")?\s?\)/

/** Inline markup. Whichever group matches holds the text inside; emphasis is bounded so that a stray mark costs little. */
const INLINE = new RegExp(
  [
    /```([^`]+)```|``((?:[^`]|`(?!`)){1,500})``|`([^`]+)`/, // `code`
    /\\([!-/:-@[-`{-~])/, // \*
    /<(https?:[^\s<>]+)>/, // <https://example.com>
    new RegExp(`!?${LINK.source}`),
    /\*\*(?=\*?[^\s*])([^]{1,500}?)\*\*(?!\*)/, // **strong**
    /\*(?<![\w*/.]\*)(?=[^\s*])([^*]{1,500})(?<=\S)\*(?!\w)/, // *emphasis*
    /_(?<!\w_)(?=\S)(?:_([^_]{1,500})_|([^_]{1,500}))(?<=\S)_(?!\w)/, // _emphasis_
    /~~([^~]{1,500})~~/, // ~~struck~~
    /&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});/, // &amp;, &#39;, &#x27;
    // Only tags that people use as markup: the `<name>` in `--user <name>` is text.
    /<\/?(?:a|b|i|p|br|em|tt|ul|ol|li|t[dhr]|table|thead|tbody|h\d|kbd|sub|sup|img|div|pre|code|samp|span|small|strong|details|summary)(?:\s[^<>]*)?\/?>/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
)
const LAST_LITERAL_GROUP = 5
const URL_GROUP = 7
const ENTITY_GROUP = 13

/** The `<` of `<div>` or `</div>`, and not of `<https://example.com>`. */
const TAG_START = /<(?!https?:)/g
const OPENS_WITH_WORD = /^[A-Za-z]/
const MAY_HOLD_MARKUP = /[`\\<[*_~&]/
/** Any white space but a lone space. */
const LOOSE_SPACE = / \s+|[^\S ]\s*/g

/** Stands for a `<` that is text while markup is stripped. Unicode keeps this character for such private use. */
const KEPT_BRACKET = '\uFDD0'

/** Shields from `inlineText` the tags that a note talks about, and those in its fenced examples. */
export function keepTagWords(markdown: string): string {
  if (!markdown.includes('<')) return markdown
  return splitCode(markTagWords(markdown, KEPT_BRACKET))
    .pieces.map(({ text, fenced }) => (fenced ? text.replace(TAG_START, KEPT_BRACKET) : text))
    .join('')
}

/** The words of a note on one line. Ten times cheaper than rendering it, which is left for what is shown. */
export function plainText(markdown: string): string {
  return textWithoutTags(keepTagWords(markdown))
}

/** A note's first line, where that is a title with no closing punctuation: `**CVE-2030-1234: Title**`, `## Title`. */
const TITLE_LINE =
  /^(?:\*\*(?:(?!\*\*).){1,300}(?<![.:!?])\*\*(?=\n\n)|#{1,6} .{1,300}(?<![.:!?])(?=\n))(?=\s*\S)/

/**
 * A note's `plainText` for people to read, with a dash so that a title does not run into what follows. An entry's own
 * text goes without, since stored triage knows the entry by it.
 */
export function titledText(markdown: string, text: string): string {
  const title = TITLE_LINE.exec(markdown)?.[0]
  const words = title && plainText(title)
  return words && text.startsWith(`${words} `) ? `${words} —${text.slice(words.length)}` : text
}

/** `plainText`, except that every well-known tag counts as markup, even one that the note talks about. */
export function textWithoutTags(markdown: string): string {
  const isParagraph = OPENS_WITH_WORD.test(markdown) && !markdown.includes('\n')
  return inlineText(isParagraph ? markdown : markdown.replace(BLOCK_MARKER, ''))
}

/** `plainText` for a heading or a label, where a leading `1.` is text. */
export function headingText(markdown: string): string {
  return inlineText(keepTagWords(markdown))
}

/** `textWithoutTags` for a heading or a single paragraph, where a leading `1.` is text. */
export function inlineText(markdown: string): string {
  return stripInline(markdown).replaceAll(KEPT_BRACKET, '<').replace(LOOSE_SPACE, ' ').trim()
}

function stripInline(markdown: string): string {
  if (!MAY_HOLD_MARKUP.test(markdown)) return markdown
  let text = ''
  let position = 0
  for (;;) {
    INLINE.lastIndex = position
    const match = INLINE.exec(markdown)
    if (!match) return text + markdown.slice(position)
    text += markdown.slice(position, match.index) + contentOf(match)
    position = match.index + match[0].length
  }
}

function contentOf(match: RegExpExecArray): string {
  for (let group = 1; group <= ENTITY_GROUP; group++) {
    const content = match[group]
    if (content === undefined || group === URL_GROUP) continue
    if (group <= LAST_LITERAL_GROUP) return content
    if (group < ENTITY_GROUP) return stripInline(content)
    return decodeHTMLStrict(match[0])
  }
  return match[0].startsWith('<br') ? ' ' : ''
}
