import type { Block, Reader } from '../blocks/block'
import { readReleaseLine } from '../releases/release-heading'
import { readMarkdown } from './markdown'
import { readPlain, RULE } from './plain'

/** A heading that only Markdown has: `### Fixes`, `# 1.2.0`, `# [1.2.0](…)`. */
const MARKDOWN_HEADING = /^(?:##+ \S|# \[?v?\d+\.\d)/
/** `1.2.0, released 2020-06-28`, `Version 1.2.0 (2020-06-28)`. */
const OPENS_WITH_VERSION = /^(?:version |release )?v?\d+\.\d/i
/** `=====` or `-----`, which makes the line above it a heading in Markdown too. */
const UNDERLINE = /^[=-]{3,}\s*$/
/** The `# ` that some plain changelogs put before a breaking change. */
const HASH_BULLET = /^# (?=\S)/
/** A Markdown note may mention a dated version or two. */
const MIN_PLAIN_RELEASES = 3

/** Markdown in a file without its extension, where a tool may have added releases on top of a plain-text history. */
export const readMarkdownAbovePlain: Reader = (text, warn) => {
  const lines = text.split('\n')
  const start = startOfPlain(lines)
  if (start === null) return readMarkdown(text, warn)
  // Empty lines stand in for the Markdown, so that the rest keeps its line numbers.
  const plain = lines.map((line, index) => (index < start ? '' : line.replace(HASH_BULLET, '- ')))
  const end = startOfBanner(lines, start)
  const banner: Block[] = end < start ? [{ type: 'markup', text: '', line: end + 1, endLine: start }] : []
  return [
    ...readMarkdown(lines.slice(0, end).join('\n'), warn),
    ...banner,
    ...readPlain(plain.join('\n'), warn),
  ]
}

/** The plain text may still have its own title and legend, which end the Markdown before its first release does. */
function startOfBanner(lines: readonly string[], start: number): number {
  const lastHeading = lines.findLastIndex((line) => MARKDOWN_HEADING.test(line))
  const title = lines.findIndex(
    (line, index) =>
      index > lastHeading && index < start && /^\w/.test(line) && RULE.test(lines[index + 1] ?? ''),
  )
  return title < 0 ? start : title
}

/** The first of the dated releases without any markup that follow the last Markdown heading. */
function startOfPlain(lines: readonly string[]): number | null {
  const lastHeading = lines.findLastIndex((line) => MARKDOWN_HEADING.test(line))
  if (lastHeading < 0) return null
  const starts = lines.flatMap((line, index) =>
    index > lastHeading &&
    OPENS_WITH_VERSION.test(line) &&
    !lines[index - 1]?.trim() &&
    !UNDERLINE.test(lines[index + 1] ?? '') &&
    readReleaseLine(line)?.date
      ? index
      : [],
  )
  return starts.length >= MIN_PLAIN_RELEASES ? starts[0]! : null
}
