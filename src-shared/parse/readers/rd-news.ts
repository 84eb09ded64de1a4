import { type Block, fenced, type Item, type Reader } from '../blocks/block'
import { escapeMarkdown } from './plain'
import { parseRd, type RdMacro, type RdNode } from './rd-tree'

/** What each of a file's own macros stands for, by name. */
type Definitions = ReadonlyMap<string, readonly RdNode[]>

const SECTIONS = new Set(['section', 'subsection'])
const LISTS = new Set(['itemize', 'enumerate', 'describe'])
const DEFINITIONS = new Set(['newcommand', 'renewcommand'])
/** What describes the page itself. */
const METADATA = new Set(['name', 'title', 'alias', 'encoding', 'docType', 'keyword', ...DEFINITIONS])
const CODE = new Set(['code', 'command', 'env', 'file', 'kbd', 'option', 'samp', 'verb'])
/** What stands on either side of a macro's words. Any other macro gives its words as they are. */
const MARKS = new Map(Object.entries({ emph: '*', bold: '**', strong: '**', sQuote: "'", dQuote: '"' }))
/** Macros that stand for a word. */
const WORDS = new Map(
  Object.entries({ R: 'R', dots: '...', ldots: '...', cr: ' ', tab: ' ', LaTeX: 'LaTeX' }),
)
/** `#1` in a definition. */
const PARAMETER = /#([1-9])/g
/** A file's own macros abbreviate links. Longer ones are not expanded, so that no file can multiply its size. */
const MAX_EXPANSION = 300

/** The `NEWS.Rd` of an R package: a `\section` for each release, and an `\item` for each note. */
export const readRdNews: Reader = (text, warn) => {
  const nodes = parseRd(text, warn)
  const definitions = new Map<string, RdNode[]>()
  for (const node of nodes) {
    if (node.type !== 'macro' || !DEFINITIONS.has(node.name)) continue
    const [[defined] = [], body = []] = node.args
    if (defined?.type === 'macro' && sizeOf(body) <= MAX_EXPANSION) definitions.set(defined.name, body)
  }
  return blocksOf(nodes, definitions, 1)
}

function blocksOf(nodes: readonly RdNode[], definitions: Definitions, level: number): Block[] {
  const parts: Block[][] = []
  let words: RdNode[] = []
  const endParagraph = (): void => {
    parts.push(paragraphOf(words, definitions))
    words = []
  }
  for (const node of nodes) {
    const blocks = node.type === 'macro' ? blocksOfMacro(node, definitions, level) : null
    const endsBlankLine =
      node.type === 'text' && node.text === '\n' && lastWords(words)?.endLine !== node.line
    if (blocks || endsBlankLine) endParagraph()
    if (blocks) parts.push(blocks)
    else words.push(node)
  }
  endParagraph()
  return parts.flat()
}

/** Null for a macro that is part of a sentence. */
function blocksOfMacro(macro: RdMacro, definitions: Definitions, level: number): Block[] | null {
  const { name, args, line, endLine } = macro
  const [first = [], second = []] = args
  if (METADATA.has(name)) return [{ type: 'markup', text: '', line, endLine }]
  if (name === 'preformatted')
    return [{ type: 'code', text: fenced(literal(first).replace(/^\n/, '')), line, endLine }]
  if (LISTS.has(name)) return itemsOf(first, definitions, level)
  if (!SECTIONS.has(name)) return null
  const text = inline(first, definitions).replace(/\s+/g, ' ').trim()
  return [{ type: 'heading', level, text, line, endLine: line }, ...blocksOf(second, definitions, level + 1)]
}

/** An `\item` runs to the next. In `\describe`, it has its term and its words in braces. */
function itemsOf(nodes: readonly RdNode[], definitions: Definitions, level: number): Block[] {
  const introduction: RdNode[] = []
  const items: { line: number; content: RdNode[] }[] = []
  for (const node of nodes) {
    if (node.type === 'macro' && node.name === 'item') {
      const { line, args } = node
      const colon: RdNode = { type: 'text', text: ': ', line, endLine: line }
      items.push({ line, content: args.flatMap((words, index) => (index > 0 ? [colon, ...words] : words)) })
    } else (items.at(-1)?.content ?? introduction).push(node)
  }
  return blocksOf(introduction, definitions, level).concat(
    items.map(({ line, content }): Item => {
      const children = blocksOf(content, definitions, level)
      return { type: 'item', marker: '-', children, line, endLine: children.at(-1)?.endLine ?? line }
    }),
  )
}

function hasWords(node: RdNode): boolean {
  return node.type === 'macro' || node.text.trim() !== ''
}

function lastWords(nodes: readonly RdNode[]): RdNode | undefined {
  return nodes.findLast(hasWords)
}

function paragraphOf(nodes: readonly RdNode[], definitions: Definitions): Block[] {
  const [first, last] = [nodes.find(hasWords), lastWords(nodes)]
  if (!first || !last) return []
  const text = inline(nodes, definitions)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
  return [{ type: 'paragraph', text, line: first.line, endLine: last.endLine }]
}

function inline(nodes: readonly RdNode[], definitions: Definitions): string {
  return nodes
    .map((node) => (node.type === 'text' ? escapeMarkdown(node.text) : inlineMacro(node, definitions)))
    .join('')
}

function inlineMacro({ name, args }: RdMacro, definitions: Definitions): string {
  const [first = [], second = []] = args
  const definition = definitions.get(name)
  if (definition && sizeOf(args.flat()) <= MAX_EXPANSION) {
    const values = args.map(literal)
    return inline(definition, new Map()).replace(
      PARAMETER,
      (_, place: string) => values[Number(place) - 1] ?? '',
    )
  }
  if (CODE.has(name)) return `\`${literal(first).replaceAll('`', "'")}\``
  if (name === 'url') return literal(first)
  if (name === 'href') return `[${inline(second, definitions)}](${literal(first)})`
  const mark = MARKS.get(name) ?? ''
  return WORDS.get(name) ?? mark + inline(args.at(-1) ?? [], definitions) + mark
}

/** The words without any markup. */
function literal(nodes: readonly RdNode[]): string {
  return nodes
    .map((node) => (node.type === 'text' ? node.text : (WORDS.get(node.name) ?? literal(node.args.flat()))))
    .join('')
}

function sizeOf(nodes: readonly RdNode[]): number {
  return nodes.reduce(
    (sum, node) => sum + (node.type === 'text' ? node.text.length : 1 + sizeOf(node.args.flat())),
    0,
  )
}
