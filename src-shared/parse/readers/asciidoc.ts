import { type Block, fenced, LABEL_LEVEL, type Reader } from '../blocks/block'
import { isBlank, readOutline } from './outline'

/** `== 1.2.0`. */
const HEADING = /^(={1,6}|#{1,6}) +(\S.*)/
/** The line below a title in AsciiDoc's older style: `=====`, `-----`. */
const UNDERLINE = /^([=~^+-])\1{3,}$/
/** The characters of underlines, outermost first. */
const UNDERLINE_LEVELS = '=-~^+'
/** An underline is as long as its title, give or take this. Any other such line is the edge of a block. */
const UNDERLINE_SLACK = 3
/** `Bug fixes::` and `.Bug fixes`, which stand above a list. */
const LABEL = /^(?:([^\s*-].{0,200})::|\.([^\s.].*))$/
/** `* `, `** `, `- `, `. `: the number of marks gives the depth, and indentation means nothing. */
const BULLET = /^(\*{1,9}|\.{1,9}|-) +(?=\S)/
/** `:name: value`. */
const ATTRIBUTE = /^:([\w-]+): +(.*)/gm
/** An attribute, a comment, a directive, `[source,ruby]`, `[[anchor]]`, or the edge of a block of text. */
const MARKUP =
  /^(?::!?[\w-]+!?:(?: |$)|\/\/|(?:ifn?def|ifeval|endif|include|toc|image)::|\[.*\]$|(?:\+|--|={4,}|\*{4,}|_{4,}|'{3})$)/
/** The edge of a listing, a literal block, a comment block or a table. */
const DELIMITER = /^(?:-{4,}|\.{4,}|\/{4,}|\+{4,}|```|\|={3,})/
/** `== 1.2.0`, which shows that a block above it was never closed. */
const RELEASE_BELOW = /^== v?\d/
/** Code; `https://example.com[label]` or `link:page.html[label]`; `<<anchor,label>>`; `*strong*`. */
const INLINE =
  /`\+?([^`]+?)\+?`|(?:\b(?:link|xref):|\b(?=https?:))([^\s[\]]{1,500})\[([^[\]]*)\]|<<(?:[^<>,]+,)?([^<>,]+)>>|(?<![\w*])\*([^\s*][^*]*)\*(?![\w*])/g
/** `{name}`. */
const ATTRIBUTE_USE = /\{([\w-]+)\}/g
/** An attribute is an address or a name; a longer one could make a small file swell without limit. */
const MAX_ATTRIBUTE_LENGTH = 200

export const readAsciiDoc: Reader = (text) => {
  const attributes = new Map<string, string>()
  const expand = (source: string): string =>
    source.replace(ATTRIBUTE_USE, (use, name: string) => attributes.get(name) ?? use)
  for (const [, name = '', value = ''] of text.matchAll(ATTRIBUTE)) {
    attributes.set(name, expand(value.trim()).slice(0, MAX_ATTRIBUTE_LENGTH))
  }
  const inline = (source: string): string => expand(source).replace(INLINE, rewrite)
  const source = text.split('\n')
  return readOutline(indentByDepth(source), { inline, block: (_, index) => readBlock(source, index, inline) })
}

function rewrite(
  _: string,
  code?: string,
  url?: string,
  label?: string,
  reference?: string,
  strong?: string,
): string {
  if (url) return `[${label?.replace(/\^$/, '') || url}](${url.replace('\\...', '...')})`
  return code ? `\`${code}\`` : (reference ?? `**${strong}**`)
}

/** Indents each bullet by its depth, and what a lone `+` attaches to it one step more. */
function indentByDepth(lines: readonly string[]): string[] {
  let markers: string[] = []
  return lines.map((line, index) => {
    const text = line.trim()
    const marker = BULLET.exec(text)?.[1]
    if (marker) {
      markers = [...markers.slice(0, markers.includes(marker) ? markers.indexOf(marker) : undefined), marker]
      return `${'  '.repeat(markers.length - 1)}- ${text.replace(BULLET, '')}`
    }
    if (text && isBlank(lines[index - 1]) && text !== '+' && !line.startsWith(' ')) markers = []
    return '  '.repeat(markers.length) + text
  })
}

function readBlock(lines: readonly string[], index: number, inline: (text: string) => string): Block | null {
  const text = lines[index]?.trimEnd() ?? ''
  const span = { line: index + 1, endLine: index + 1 }
  const [, marks, title = ''] = HEADING.exec(text) ?? []
  if (marks) return { type: 'heading', level: marks.length, text: inline(title), ...span }
  const underlined = underlinedLevel(lines, index)
  if (underlined)
    return { type: 'heading', level: underlined, text: inline(text), ...span, endLine: index + 2 }
  const delimiter = DELIMITER.exec(text)?.[0]
  if (delimiter) {
    let end = index + 1
    while (end < lines.length && !lines[end]?.startsWith(delimiter) && !RELEASE_BELOW.test(lines[end] ?? ''))
      end++
    if (!lines[end]?.startsWith(delimiter)) return { type: 'markup', text: '', ...span }
    const code = fenced(lines.slice(index + 1, end).join('\n'))
    return {
      type: delimiter.startsWith('/') ? 'markup' : 'code',
      text: code,
      line: index + 1,
      endLine: end + 1,
    }
  }
  if (MARKUP.test(text)) return { type: 'markup', text: '', ...span }
  const label = LABEL.exec(text)
  return label && { type: 'heading', level: LABEL_LEVEL, text: inline(label[1] ?? label[2] ?? ''), ...span }
}

/** The level of the title at `index` if it is underlined, and otherwise 0. */
function underlinedLevel(lines: readonly string[], index: number): number {
  const [above = '', title = '', underline = ''] = [-1, 0, 1].map((step) => lines[index + step]?.trimEnd())
  if (!UNDERLINE.test(underline) || !/^\w/.test(title) || !(isBlank(above) || MARKUP.test(above))) return 0
  return Math.abs(title.length - underline.length) <= UNDERLINE_SLACK
    ? UNDERLINE_LEVELS.indexOf(underline.charAt(0)) + 1
    : 0
}
