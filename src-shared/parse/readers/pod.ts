import { type Block, fenced, type Reader } from '../blocks/block'
import { withLineNotes } from './line-notes'
import { isBlank, readOutline } from './outline'
import { escapeMarkdown } from './plain'
import { withRaggedLists } from './ragged-lines'

/** `=head1 NAME`, `=head2 1.2.0`. */
export const POD_SIGN = /^=head[1-4] \S/m
/** `=item * Flush on exit`: a command, and its words. */
const COMMAND = /^=([a-z]+)(\d?)\s*(.*)/
/** The `*` or `1.` of an item. */
const ITEM_MARK = /^(?:[*-]|\d+\.?)(?:\s+|$)/
/** `C<flush>`, `C<< $spool->flush >>`, `L<the guide|Relay::Guide>`. */
const FORMATTING = /([BCEFILSXZ])<(?:<+ ([^]{1,500}?) >>+|((?:E<\w+>|[^<>]){0,500})>)/g
/** `E<lt>`. */
const ESCAPE = /E<(\w+)>/g
const ESCAPED: ReadonlyMap<string, string> = new Map(
  Object.entries({ lt: '<', gt: '>', sol: '/', verbar: '|' }),
)
const MAX_DEPTH = 100

/** Perl's documentation format, read as an outline in which each `=over` is one step of indentation. */
export const readPod: Reader = (text, warn) => {
  const source = text.split('\n')
  const blocks = new Map<number, Block>()
  const lines = [...source]
  let depth = 0
  let isInPod = false
  /** Whether the last line was an item whose words come in the paragraph below its mark. */
  let awaitsWords = false

  for (let index = 0; index < source.length; index++) {
    const line = source[index] ?? ''
    if (isBlank(line)) continue
    const [, command, level, words = ''] = COMMAND.exec(line) ?? []
    const span = { line: index + 1, endLine: index + 1 }
    if (command) isInPod = command !== 'cut'
    if (command === 'over') depth = Math.min(depth + 1, MAX_DEPTH)
    if (command === 'back' || command === 'head') depth = command === 'back' ? Math.max(0, depth - 1) : 0
    const indent = '  '.repeat(depth)
    const bullet = `${indent.slice(2)}- `

    if (command === 'head') {
      blocks.set(index, { type: 'heading', level: Number(level), text: inline(words), ...span })
    } else if (command === 'item' && words.replace(ITEM_MARK, '')) {
      lines[index] = bullet + words.replace(ITEM_MARK, '')
    } else if (command || !isInPod) {
      blocks.set(index, { type: 'markup', text: '', ...span })
      lines[index] = `${command === 'over' ? indent : indent.slice(2)}=`
    } else if (awaitsWords) {
      lines[index] = bullet + line.trim()
    } else if (depth > 0 && /^\s/.test(line) && isBlank(source[index - 1]) && !ITEM_MARK.test(line.trim())) {
      let end = index
      while (!isBlank(source[end + 1])) end++
      blocks.set(index, {
        type: 'code',
        text: fenced(source.slice(index, end + 1).join('\n')),
        ...span,
        endLine: end + 1,
      })
      lines[index] = indent + line
      index = end
    } else lines[index] = indent + line
    awaitsWords = command === 'item' && blocks.has(index)
  }
  // Outside a list, indented text is not code, but notes that were pasted from a plain changelog.
  const block = (_: unknown, index: number): Block | null => blocks.get(index) ?? null
  const outline = readOutline(lines, { inline, keepsIndent: true, block })
  return withRaggedLists(withLineNotes(outline, lines, inline, warn), lines)
}

function inline(text: string): string {
  let markdown = ''
  let position = 0
  for (const match of text.matchAll(FORMATTING)) {
    const [whole, code = '', spaced, tight = ''] = match
    markdown += escapeMarkdown(text.slice(position, match.index)) + format(code, spaced ?? tight)
    position = match.index + whole.length
  }
  return markdown + escapeMarkdown(text.slice(position))
}

function format(code: string, content: string): string {
  if (code === 'X' || code === 'Z') return ''
  if (code === 'E') return escapeMarkdown(ESCAPED.get(content) ?? '') || `&${content};`
  const text = content.replace(ESCAPE, (whole, name: string) => ESCAPED.get(name) ?? whole)
  if (code === 'C' || code === 'F') return `\`${text}\``
  if (code === 'B') return `**${escapeMarkdown(text)}**`
  if (code === 'I') return `*${escapeMarkdown(text)}*`
  if (code === 'S') return escapeMarkdown(text)
  const [label = '', target = label] = text.split('|')
  return /^https?:/.test(target) ? `[${label}](${target})` : escapeMarkdown(label)
}
