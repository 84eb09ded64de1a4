import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Dom, parse } from 'parse5'
import { type Block, checkNesting, fenced, LABEL_LEVEL, type Reader, type Span } from '../blocks/block'
import { readReleaseLine } from '../releases/release-heading'

const tags = (names: string): ReadonlySet<string> => new Set(names.split(' '))
/** What a page has around its text. */
const FURNITURE = tags('head script style noscript template nav footer form button select svg iframe')
/** Elements that stand within a line. Any other starts a block. */
const INLINE = tags(
  'a abbr b big br cite code del em font i img ins kbd mark q s samp small span strong sub sup time tt u var wbr',
)
const CODE = tags('code kbd samp tt')
const LIST = tags('ul ol')
const STRONG = tags('b strong')
/** `h2`. */
const HEADING = /^h([1-6])$/
/** The class, id or role of a menu, a table of contents or a heading's `¶`: `sidebar`, `site-footer`, `headerlink`. */
const FURNITURE_NAME =
  /(?:^| )(?:(?:site-|page-)?(?:nav(?:bar|igation)?|menu|footer)|(?:sphinx)?sidebar|breadcrumbs?|toc|headerlink|hash-link|header-anchor)(?: |$)/i
/** What Markdown would take for markup in a page's text. A `_` inside a word is safe as it is. */
const SPECIAL = /[\\`*<]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])|(?<=\])\(/gi
/** `https://example.com`. No other address means anything away from the page. */
const WEB_ADDRESS = /^https?:\/\/\S+$/i
/** `- `, `* `, `• `: a bullet that was typed rather than marked up. */
const TYPED_BULLET = /^(?:[-+•]|\\\*) /

/** A web page, parsed as a browser would. Nothing in it is run or fetched. */
export const read: Reader = (text) => {
  let depth = 0
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (element) => checkNesting(++depth, spanOf(element).line),
    onItemPop: () => depth--,
  }
  const page = parse(text, { sourceCodeLocationInfo: true, treeAdapter })
  return blocksOf(childrenOf(mainOf(page) ?? page))
}

/** The part that a page marks as its own text, by its tag or by its role. */
function mainOf(parent: Dom.ParentNode): Dom.Element | undefined {
  for (const child of parent.childNodes.filter(isElement)) {
    const isMain =
      child.tagName === 'main' || child.attrs.some(({ name, value }) => name === 'role' && value === 'main')
    const main = isMain ? child : mainOf(child)
    if (main) return main
  }
  return undefined
}

function blocksOf(nodes: readonly Dom.ChildNode[]): Block[] {
  const blocks: Block[][] = []
  let run: Dom.ChildNode[] = []
  for (const node of nodes) {
    if (isInline(node)) run.push(node)
    else {
      blocks.push(paragraphsOf(run), readElement(node as Dom.Element))
      run = []
    }
  }
  return [...blocks.flat(), ...paragraphsOf(run)]
}

/** Old pages put whole lists inside `<font>` or `<a name>`. */
function isInline(node: Dom.ChildNode): boolean {
  return !isElement(node) || (INLINE.has(node.tagName) && node.childNodes.every(isInline))
}

function readElement(element: Dom.Element): Block[] {
  const { tagName } = element
  const span = spanOf(element)
  const children = childrenOf(element)
  const level =
    tagName === 'dt' || tagName === 'summary' ? LABEL_LEVEL - 1 : Number(HEADING.exec(tagName)?.[1])
  if (level) return [{ type: 'heading', level, text: lineOf(children), ...span }]
  if (tagName === 'pre') return [{ type: 'code', text: fenced(textOf(element)), ...span }]
  if (tagName === 'table' && isTableOfText(element))
    return [{ type: 'table', text: tableOf(element), ...span }]
  if (LIST.has(tagName)) return listOf(children)
  const blocks = blocksOf(children)
  if (tagName !== 'li') return blocks
  // An item with no end tag reaches to the start of the next.
  return [
    {
      type: 'item',
      marker: '-',
      children: blocks,
      line: span.line,
      endLine: blocks.at(-1)?.endLine ?? span.line,
    },
  ]
}

/** A list that stands directly in a list shows indented, as a part of the item above it. */
function listOf(children: readonly Dom.ChildNode[]): Block[] {
  const blocks: Block[] = []
  for (const child of children) {
    const above = blocks.at(-1)
    const parent = LIST.has(child.nodeName) && above?.type === 'item' ? above : null
    for (const block of blocksOf([child])) {
      ;(parent?.children ?? blocks).push(block)
      if (parent) parent.endLine = block.endLine
    }
  }
  return blocks
}

/** Text between blocks is a paragraph, unless `<br>` breaks it into lines that are bullets or name releases. */
function paragraphsOf(run: readonly Dom.ChildNode[]): Block[] {
  const rows: Dom.ChildNode[][] = [[]]
  for (const node of run.flatMap(withBreaksBared)) {
    if (node.nodeName === 'br') rows.push([])
    else rows.at(-1)?.push(node)
  }
  const blocks: Block[] = []
  for (const row of rows) {
    const text = lineOf(row)
    const shown = row.filter((node) => textOf(node).trim())
    const [first, last, above] = [shown[0], shown.at(-1), blocks.at(-1)]
    if (!first || !last) continue
    const span = { line: spanOf(first).line, endLine: spanOf(last).endLine }
    const paragraph: Block = { type: 'paragraph', text: text.replace(TYPED_BULLET, ''), ...span }
    if (TYPED_BULLET.test(text)) blocks.push({ type: 'item', marker: '-', children: [paragraph], ...span })
    else if (above?.type !== 'paragraph' || readReleaseLine(text) || readReleaseLine(above.text))
      blocks.push(paragraph)
    else blocks[blocks.length - 1] = { ...above, text: `${above.text}\n${text}`, endLine: span.endLine }
  }
  return blocks
}

/** Unwraps the elements around a `<br>`. */
function withBreaksBared(node: Dom.ChildNode): Dom.ChildNode[] {
  return isElement(node) && descendants(node, 'br').length > 0
    ? childrenOf(node).flatMap(withBreaksBared)
    : [node]
}

/** A table that holds lists, headings or tables only lays the page out. */
function isTableOfText(table: Dom.Element): boolean {
  const isText = (node: Dom.ChildNode): boolean => isInline(node) || node.nodeName === 'p'
  return cellsOf(table).every((row) => row.every((cell) => cell.childNodes.every(isText)))
}

function cellsOf(table: Dom.Element): Dom.Element[][] {
  return descendants(table, 'tr').map((row) => row.childNodes.filter(isElement))
}

function tableOf(table: Dom.Element): string {
  const [head = [], ...rows] = cellsOf(table).map((row) =>
    row.map((cell) => lineOf(childrenOf(cell)).replaceAll('|', '\\|')),
  )
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}

/** The Markdown of these nodes, on one line. */
function lineOf(nodes: readonly Dom.ChildNode[]): string {
  return nodes.map(markdownOf).join('').replace(/\s+/g, ' ').trim()
}

function markdownOf(node: Dom.ChildNode): string {
  if (!isElement(node)) return textOf(node).replace(SPECIAL, '\\$&')
  const { tagName } = node
  const inner = CODE.has(tagName) ? textOf(node) : childrenOf(node).map(markdownOf).join('')
  const words = inner.trim()
  // Markdown's marks must touch the words, so the spaces inside an element go outside them.
  const marked = (before: string, after = before): string =>
    inner.replace(words, () => before + words + after)
  if (tagName === 'br' || !INLINE.has(tagName)) return ` ${inner} `
  if (!words) return inner
  if (CODE.has(tagName)) return words.includes('`') ? marked('`` ', ' ``') : marked('`')
  if (STRONG.has(tagName)) return marked('**')
  const address = attributeOf(node, 'href')
  return WEB_ADDRESS.test(address)
    ? marked('[', `](${address.replaceAll('(', '%28').replaceAll(')', '%29')})`)
    : inner
}

function isElement(node: Dom.Node): node is Dom.Element {
  return defaultTreeAdapter.isElementNode(node)
}

function attributeOf(element: Dom.Element, wanted: string): string {
  return element.attrs.find(({ name }) => name === wanted)?.value ?? ''
}

/** The children that are part of the page's text. */
function childrenOf(parent: Dom.ParentNode): Dom.ChildNode[] {
  const isFurniture = (element: Dom.Element): boolean =>
    FURNITURE.has(element.tagName) ||
    (element.tagName !== 'body' &&
      ['class', 'id', 'role'].some((name) => FURNITURE_NAME.test(attributeOf(element, name))))
  return parent.childNodes.filter((child) => !isElement(child) || !isFurniture(child))
}

/** The outermost elements of this name. */
function descendants(parent: Dom.ParentNode, tagName: string): Dom.Element[] {
  return parent.childNodes
    .filter(isElement)
    .flatMap((child) => (child.tagName === tagName ? child : descendants(child, tagName)))
}

function textOf(node: Dom.ChildNode): string {
  if (isElement(node)) return childrenOf(node).map(textOf).join('')
  return defaultTreeAdapter.isTextNode(node) ? node.value : ''
}

/** Text starts at its first word and ends at its last, not at the line breaks around them. */
function spanOf(node: Dom.ChildNode): Span {
  // The parser makes up elements where tags overlap, and gives them no place.
  if (isElement(node) && !node.sourceCodeLocation && node.childNodes[0]) return spanOf(node.childNodes[0])
  const { startLine = 1, endLine = startLine } = node.sourceCodeLocation ?? {}
  if (isElement(node)) return { line: startLine, endLine }
  const text = textOf(node)
  const breaksIn = (space: string): number => space.split('\n').length - 1
  return {
    line: startLine + breaksIn(text.slice(0, text.length - text.trimStart().length)),
    endLine: endLine - breaksIn(text.slice(text.trimEnd().length)),
  }
}
