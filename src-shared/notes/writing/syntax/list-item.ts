import type { Syntax } from './syntax'

/** How a file sets out a note. */
export interface Bullet {
  /** All that stands before its first word: `- `, `  * `, `-   `. */
  readonly marker: string
  /** What stands before each further line. */
  readonly hanging: string
}

/** A word, or something with spaces in it that reads badly when it is broken: `` `a b` ``, `[a b](c)`. */
const UNBREAKABLE = /(?:``[^`]{1,80}``|`[^`]{1,200}`|\[[^[\]]{1,80}\]\(|\S)+/g
/** A word that would open a list, a heading, a quotation or a directive at the start of a line: `-`, `1.`, `##`, `>`. */
const OPENS_BLOCK = /^(?:[-*+=~#_.o•]+|\d{1,9}[.)]|[>|].*|```.*|~~~.*|<[a-z/!].*|\[.*\]:)$/
/** A line that is no part of a plain paragraph: it is indented, opens a block, or ends in a forced break. */
const SET_LINE = /^(?:\s|$|(?:[-*+]|\d{1,9}[.)]|#{1,6}|\.\.) |[>|]|```|~~~|----|\[source)|(?: {2}|\\)$/
/** The edge of an example: "```", `----`. */
const EXAMPLE_EDGE = /^\s*(?:```|~~~|----$)/
/** A bullet inside a note, with its indent: `  - `. */
const NESTED_BULLET = /^( *)[-*+] /
/** The mark of `  * `, which the lists inside a note take too. */
const STAR_OR_PLUS = /^\s*([*+]) /

/** Fills the lines of a note's opening paragraph up to `width`. What follows it keeps its own lines. */
export function writeListItem(
  text: string,
  { marker, hanging }: Bullet,
  width: number,
  syntax: Syntax,
): string[] {
  const lines = text.split('\n')
  const firstSet = lines.findIndex((line) => SET_LINE.test(line))
  const paragraph = firstSet < 0 ? lines : lines.slice(0, firstSet)
  const rest = lines.slice(Math.max(paragraph.length, 1))
  const opening =
    paragraph.length > 0 ? fill(paragraph.join(' '), marker, hanging, width) : [marker + lines[0]]
  if (syntax === 'asciidoc' && marker !== '') return [...opening, ...attached(rest, marker)]
  // Markdown ends an item at a block that is indented less than the item's first word.
  const margin = syntax === 'plain' ? hanging : hanging.padEnd(marker.length)
  const mark = STAR_OR_PLUS.exec(marker)?.[1]
  let isInExample = false
  const own = rest.map((line) => {
    if (EXAMPLE_EDGE.test(line)) isInExample = !isInExample
    return mark && !isInExample && syntax === 'markdown' ? line.replace(NESTED_BULLET, `$1${mark} `) : line
  })
  return [...opening, ...own.map((line) => line && margin + line)]
}

function fill(paragraph: string, marker: string, hanging: string, width: number): string[] {
  const [first = '', ...words] = paragraph.match(UNBREAKABLE) ?? []
  const lines: string[] = []
  let line = marker + first
  for (const word of words) {
    if (line.length + 1 + word.length <= width || OPENS_BLOCK.test(word)) line += ` ${word}`
    else {
      lines.push(line)
      line = hanging + word
    }
  }
  return [...lines, line]
}

/** AsciiDoc ignores indentation: a `+` attaches a block to an item, and more stars make a deeper one. */
function attached(lines: readonly string[], marker: string): string[] {
  let isInExample = false
  return lines.flatMap((line, at) => {
    if (EXAMPLE_EDGE.test(line)) isInExample = !isInExample
    if (isInExample) return line
    if (line === '') return NESTED_BULLET.test(lines[at + 1] ?? '') ? [] : '+'
    const deeper = (_bullet: string, indent: string): string =>
      `${marker.trimEnd().replace('-', '')}${'*'.repeat(1 + Math.floor(indent.length / 2))} `
    return NESTED_BULLET.test(line) ? line.replace(NESTED_BULLET, deeper) : line.trimStart()
  })
}
