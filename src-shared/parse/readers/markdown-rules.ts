import type { StateBlock } from 'markdown-it'
import { checkNesting, LABEL_LEVEL } from '../blocks/block'
import { isLabel } from '../notes/label'
import { readReleaseLine } from '../releases/release-heading'
import { TIGHT_BULLET } from './outline'

/**
 * Block rules for markdown-it, for the places where changelogs part from CommonMark.
 * With `silent`, a rule only says whether its block starts here and so ends the paragraph above.
 */
type Rule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean

function textAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line])
}

function firstCharacter(state: StateBlock, line: number): string {
  return state.src.charAt((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0))
}

function push(state: StateBlock, type: string, line: number, endExclusive: number, content = ''): true {
  const token = state.push(type, '', 0)
  token.map = [line, endExclusive]
  token.content = content
  state.line = endExclusive
  return true
}

function pushHeading(state: StateBlock, level: number, line: number, end: number, text: string): true {
  return push(state, `h${level}`, line, end, text.trim())
}

/** markdown-it drops what is nested too deeply without a word. A list costs it two levels. */
export const nestingGuard: Rule = (state, line) => {
  checkNesting(state.level / 2, line + 1)
  return false
}

/** `## Fixed ##`, and `##1.2.0` without its space, but not the reference `#123`. */
const HASH_HEADING = /^(#{1,6})(?:[ \t]+|$|(?<=##)(?!#)|(?=v?\d+\.\d|\[))(.*)/
/** The closing ` ##`. */
const CLOSING_HASHES = /(?:^| )#{1,9}$/

export const hashHeading: Rule = (state, line, _, silent) => {
  if (firstCharacter(state, line) !== '#' || (state.sCount[line] ?? 0) - state.blkIndent > 3) return false
  const [, hashes, text = ''] = HASH_HEADING.exec(textAt(state, line)) ?? []
  if (!hashes) return false
  return (
    silent || pushHeading(state, hashes.length, line, line + 1, text.trimEnd().replace(CLOSING_HASHES, ''))
  )
}

/** `=====`, `-----`. */
const UNDERLINE = /^(?:=+|-{2,})[ \t]*$/

/** One underlined line, even directly below a note, where CommonMark would run the two together. */
export const underlinedHeading: Rule = (state, line, end, silent) => {
  const mark = firstCharacter(state, line + 1)
  if ((mark !== '=' && mark !== '-') || line + 1 >= end || (state.sCount[line] ?? 0) > 3) return false
  if (!UNDERLINE.test(textAt(state, line + 1)) || (state.sCount[line + 1] ?? 0) < state.blkIndent) {
    return silent && state.sCount[line] === 0 && isUnderlinedRelease(state, line)
  }
  if (silent) return isUnderlinedRelease(state, line)
  return pushHeading(state, mark === '=' ? 1 : 2, line, line + 2, textAt(state, line))
}

function isUnderlinedRelease(state: StateBlock, line: number): boolean {
  return UNDERLINE.test(textAt(state, line + 1)) && readReleaseLine(textAt(state, line)) !== null
}

/** `- `, `* `. */
const BULLET = /^[-*+][ \t]/

/** `[#12]: https://example.com/pull/12`. */
const LINK_DEFINITION = /^\[[^[\]]+\]: *https?:\S+\s*$/

/** A link definition at the margin, or a label or version between two lists, is not the end of the note above it. */
export const labelBelowNote: Rule = (state, line, _, silent) => {
  if (!silent || state.sCount[line] !== 0 || state.blkIndent === 0) return false
  const text = textAt(state, line)
  if (LINK_DEFINITION.test(text)) return true
  if (!BULLET.test(textAt(state, state.skipEmptyLines(line + 1)))) return false
  return isLabel(text) || readReleaseLine(text) !== null
}

/** The edge of a banner, drawn with a character that Markdown has no rule for: `||||||||`, `########`. */
const BANNER_EDGE = /^([|/\\+^%#])\1{7,}\s*$/

/** Ends the banner's paragraph, so that a version straight below it stands alone. */
export const bannerEdge: Rule = (state, line, _, silent) => {
  if (state.blkIndent > 0 || !BANNER_EDGE.test(textAt(state, line))) return false
  return silent || push(state, 'markup', line, line + 1)
}

/** `--- | :---:`. */
const TABLE_DELIMITER = /^(?=[-|: \t]*$)(?=.*\|).*-/

/** Takes a table whole: most are checksums, and splitting their cells would double the cost of a file. */
export const table: Rule = (state, line, end, silent) => {
  const mark = firstCharacter(state, line + 1)
  if ((mark !== '-' && mark !== '|' && mark !== ':') || line + 1 >= end) return false
  if (!textAt(state, line).includes('|') || !TABLE_DELIMITER.test(textAt(state, line + 1))) return false
  if (silent) return true
  let next = line + 2
  while (next < end && (state.sCount[next] ?? 0) >= state.blkIndent && textAt(state, next).includes('|'))
    next++
  return push(state, 'table', line, next, state.src.slice(state.bMarks[line], state.eMarks[next - 1]))
}

/** A line of nothing but layout: `<details>`, `<a name="1.2.0"></a>`, `<summary>More</summary>`. */
const TAGS_ONLY =
  /^(?:(?:<\/?(?:a|p|br|hr|div|img|span|center|details|section)\b[^<>]*>\s*){1,9}(?:<summary>.*)?|<summary>.*)$/i
/** `<h2>1.2.0</h2>`. */
const HTML_HEADING = /^<h([1-6])\b[^<>]*>(.*)<\/h\1>\s*$/i
/** `<summary>1.2.0</summary>`, which folds an old release away. */
const SUMMARY = /<summary>(.{1,300})<\/summary>/i
/** A comment that runs further than this was never closed, and must not swallow the releases below. */
const MAX_COMMENT_LINES = 200

/** Passes over comments and lone tags. CommonMark would also take the notes that follow them. */
export const html: Rule = (state, line, end, silent) => {
  if (firstCharacter(state, line) !== '<') return false
  const text = textAt(state, line)
  const [, level, heading = ''] = HTML_HEADING.exec(text) ?? []
  if (level) return silent || pushHeading(state, Number(level), line, line + 1, heading)
  const summary = SUMMARY.exec(text)?.[1]
  if (summary && state.blkIndent === 0 && readReleaseLine(summary)?.name === null)
    return silent || pushHeading(state, LABEL_LEVEL - 1, line, line + 1, summary)
  if (TAGS_ONLY.test(text)) return silent || push(state, 'markup', line, line + 1)
  if (!text.startsWith('<!--')) return false
  for (let last = line; last < Math.min(end, line + MAX_COMMENT_LINES); last++) {
    if (last > line && !state.isEmpty(last) && state.sCount[last] === 0 && state.blkIndent > 0) break
    const lastText = textAt(state, last)
    if (!lastText.includes('-->')) continue
    const rest = lastText.slice(lastText.indexOf('-->') + '-->'.length).trim()
    if (silent || !rest) return silent || push(state, 'markup', line, last + 1)
    if (last > line) push(state, 'markup', line, last)
    return push(state, 'paragraph', last, last + 1, rest)
  }
  return false
}

/** Three or more backticks or tildes, then perhaps a language. */
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))(.*)/
/** No example in a changelog is longer, and it bounds the search for a fence's end. */
const MAX_FENCE_LINES = 500

/** Steps over a fence at the margin that nothing closes, which would otherwise hide every release below it. */
export const strayFence: Rule = (state, line, end) => {
  const mark = firstCharacter(state, line)
  if ((mark !== '`' && mark !== '~') || state.blkIndent > 0) return false
  const fence = FENCE.exec(textAt(state, line))?.[1]
  if (!fence) return false
  for (let next = line + 1; next < Math.min(end, line + MAX_FENCE_LINES); next++) {
    if (firstCharacter(state, next) !== mark) continue
    const [, closing = '', language = ''] = FENCE.exec(textAt(state, next)) ?? []
    if (closing.length < fence.length) continue
    if (!language.trim() && (state.sCount[next] ?? 0) < 4) return false
    if (language.trim()) break
  }
  return push(state, 'stray_fence', line, line + 1)
}

/** The `2021.` or `1234)` that wrapping brought to the start of a line, where CommonMark starts a numbered list. */
const WRAPPED_NUMBER = /^\d{4,}[.)]/

/** Reads a paragraph without the indentation of its lines, and ends it at a list that CommonMark would run into it. */
export const paragraph: Rule = (state, line, end) => {
  const terminators = state.md.block.ruler.getRules('paragraph')
  const { parentType } = state
  state.parentType = 'paragraph'
  let text = textAt(state, line)
  let next = line + 1
  for (; next < end && !state.isEmpty(next); next++) {
    const indent = state.sCount[next] ?? 0
    const mayEnd = indent >= 0 && indent - state.blkIndent < 4
    const ends = mayEnd && terminators.some((rule) => rule(state, next, end, true))
    if (ends && !WRAPPED_NUMBER.test(textAt(state, next))) break
    if (
      firstCharacter(state, next) === '-' &&
      indent < (state.blkIndent || 4) &&
      TIGHT_BULLET.test(textAt(state, next))
    )
      break
    // A list below its label is a list however far it is indented.
    if (state.blkIndent === 0 && indent > 3 && BULLET.test(textAt(state, next))) break
    text += `\n${textAt(state, next)}`
  }
  state.parentType = parentType
  return push(state, 'paragraph', line, next, text.trimEnd())
}
