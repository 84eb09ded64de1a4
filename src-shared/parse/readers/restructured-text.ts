import { type Block, fenced, LABEL_LEVEL, type Reader } from '../blocks/block'
import { readReleaseLine } from '../releases/release-heading'
import { adornedHeadings, isAdornment } from './adornment'
import { findBylines } from './bylines'
import { indentOf, isBlank, isBullet, readOutline } from './outline'
import { restructuredInline } from './restructured-text-inline'

/** `.. code-block:: python`, or the `..` of a comment or a link's target. */
const EXPLICIT_MARKUP = /^\s*\.\.(?:\s+([\w:-]+?)::(.*)|\s|$)/
const CODE_DIRECTIVE = /^(?:code|code-block|sourcecode|doctest|parsed-literal)$/
/** Directives whose body is text for the reader. */
const ADMONITION =
  /^(?:note|warning|important|attention|caution|danger|tip|hint|seealso|admonition|deprecated|version\w+)$/
/** A target without a name, `__ https://example.com`, or the `::` that only opens a literal block. */
const BARE_MARKUP = /^\s*(?:__ \S+|::)\s*$/
/** `:linenos:`. */
const OPTION = /^:[\w-]+:(?: |$)/
/** `+-----+-----+`. */
const TABLE_BORDER = /^\s*\+-[-+]*\+\s*$/

/** reStructuredText, as Sphinx and towncrier write it. */
export const readRestructuredText: Reader = (text) => {
  const inline = restructuredInline(text)
  const readHeading = adornedHeadings(inline)
  const { lines, bylines } = findBylines(text.split('\n'))
  return readOutline(lines, {
    inline,
    block: (_, index, startsParagraph) =>
      bylines.get(index) ??
      readHeading(lines, index) ??
      readExplicitMarkup(lines, index, inline) ??
      readReleaseTerm(lines, index, inline) ??
      (startsParagraph ? readLiteral(lines, index) : null),
  })
}

/** A version as the term of a definition list, which may follow the notes of the last one with no blank line between. */
function readReleaseTerm(
  lines: readonly string[],
  index: number,
  inline: (text: string) => string,
): Block | null {
  const [line = '', below = ''] = [lines[index], lines[index + 1]]
  const isTerm =
    /^\w/.test(line) && /^\s/.test(below) && /^\s/.test(lines[index - 1] ?? '') && isBullet(below)
  return isTerm && !isBullet(line) && readReleaseLine(line)
    ? { type: 'paragraph', text: inline(line.trim()), line: index + 1, endLine: index + 1 }
    : null
}

function readExplicitMarkup(
  lines: readonly string[],
  index: number,
  inline: (text: string) => string,
): Block | null {
  const line = lines[index] ?? ''
  if (isAdornment(line) || BARE_MARKUP.test(line))
    return { type: 'markup', text: '', line: index + 1, endLine: index + 1 }
  const match = EXPLICIT_MARKUP.exec(line)
  if (!match) return null
  const [, name = '', argument = ''] = match
  // A target has no body, so an indented list may follow it.
  const isTarget = line.trimStart().startsWith('.. _') && isBlank(lines[index + 1])
  const end = isTarget ? index + 1 : endOfIndented(lines, index + 1, indentOf(line))
  const body = dedent(lines.slice(index + 1, end))
    .filter((text) => !OPTION.test(text))
    .join('\n')
    .trim()
  const span = { line: index + 1, endLine: end }
  if (name === 'rubric')
    return { type: 'heading', level: LABEL_LEVEL, text: inline(argument.trim()), ...span }
  if (CODE_DIRECTIVE.test(name)) return { type: 'code', text: fenced(body, argument.trim()), ...span }
  if (ADMONITION.test(name))
    return { type: 'paragraph', text: inline(`${argument}\n${body}`.trim()), ...span }
  return { type: 'markup', text: '', ...span }
}

/** The indented block after a paragraph that ends in `::`, or a table drawn with lines. */
function readLiteral(lines: readonly string[], index: number): Block | null {
  const line = lines[index] ?? ''
  let above = index - 1
  while (above > 0 && isBlank(lines[above])) above--
  const introduction = lines[above] ?? ''
  const margin = indentOf(introduction) + (isBullet(introduction) ? 2 : 0)
  let end = index
  if (TABLE_BORDER.test(line)) while (!isBlank(lines[end])) end++
  else if (introduction.trimEnd().endsWith('::') && indentOf(line) > margin) {
    end = endOfIndented(lines, index, indentOf(line) - 1)
  }
  if (end === index) return null
  // An announcement that was pasted whole, with no sentence to introduce it, is read as the notes that it holds.
  if (introduction.trim() === '::' && isAdornment(lines[above - 2]) && lines.slice(index, end).some(isBullet))
    return null
  return {
    type: 'code',
    text: fenced(dedent(lines.slice(index, end)).join('\n')),
    line: index + 1,
    endLine: end,
  }
}

/** The index after the last line from `start` on that is indented beyond `margin`. */
function endOfIndented(lines: readonly string[], start: number, margin: number): number {
  let end = start
  for (let index = start; index < lines.length; index++) {
    if (isBlank(lines[index])) continue
    if (indentOf(lines[index] ?? '') <= margin) break
    end = index + 1
  }
  return end
}

function dedent(lines: readonly string[]): string[] {
  const margin = lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, line.search(/\S/))),
    Infinity,
  )
  return lines.map((line) => line.slice(margin))
}
