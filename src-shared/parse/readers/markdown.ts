import MarkdownIt, { type Env, type StateBlock } from 'markdown-it'
import {
  type Block,
  checkNesting,
  fenced,
  type Item,
  type Reader,
  RULE_TEXT,
  toMarkdown,
  type Warn,
} from '../blocks/block'
import { readReleaseLine } from '../releases/release-heading'
import { isChangelogTitle } from '../releases/title'
import * as rules from './markdown-rules'
import { BlockState } from './markdown-state'
import { readOutline, TIGHT_BULLET } from './outline'
import { readPlain } from './plain'

const ENDS_PARAGRAPH = { alt: ['paragraph', 'reference', 'blockquote'] }

const parser = new MarkdownIt({ maxNesting: Infinity }).disable(['table', 'html_block'])

const { ruler } = parser.block
ruler.before('code', 'nesting_guard', rules.nestingGuard)
ruler.before('fence', 'stray_fence', rules.strayFence)
ruler.before('reference', 'whole_table', rules.table, ENDS_PARAGRAPH)
ruler.before('heading', 'banner_edge', rules.bannerEdge, ENDS_PARAGRAPH)
ruler.before('heading', 'layout', rules.html, ENDS_PARAGRAPH)
ruler.at('heading', rules.hashHeading, ENDS_PARAGRAPH)
ruler.at('lheading', rules.underlinedHeading, ENDS_PARAGRAPH)
ruler.before('paragraph', 'label_below_note', rules.labelBelowNote, ENDS_PARAGRAPH)
ruler.at('paragraph', rules.paragraph)

/** `---`, then `title: …` lines, then `---`, at the top of a page for a site generator. */
const FRONT_MATTER = /^---\n[\w"'][^\n:]*:.*\n(?:.*\n){0,40}?---(?=\n)/
/** Code, which is left alone, or `[label]`, `[label][]` or `[text][label]`. */
const REFERENCE_LINK = /`[^`]+`|\[([^[\]]+)\](?:\[([^[\]]*)\]|(?!\())/g
/** `[#12][]`, which is still a reference if its author forgot to define it. */
const UNDEFINED_NUMBER = /^\[#\d+\]\[\]$/
/** A list that is indented far enough for CommonMark to take it for code. */
const INDENTED_LIST = /^\s*[-*+] +\S/

/** The title of a folded part, which is no code for being indented below its `<details>`. */
const FOLD_TITLE = /^\s*<summary>.*<\/summary>\s*$/

/** A bullet that Markdown does not know: `•`, `・`, `o `, `. `, `1、`, `a) `. */
const TYPED_BULLET = /^(?:[•・◦‣▪●○]|[o.] +[\w`]|1[、）]|\(?a[.)] )/
/** `1.2`, `Version 1.2`. */
const OPENS_WITH_VERSION = /^(?:version |release )?v?\d+\.\d/i
/** The line of a label above a list: `Fixed:`. */
const LABEL_LINE = /^.{1,60}[:：]\n/
/** A line of plain text that opens with a version: `1.2.0 March 2024`, `20240309  Flush on exit`. */
const RELEASE_LINE = /^(?:version )?v?(?:\d+\.\d|20\d{6}\b)/gim
const MIN_PASTED_RELEASES = 3
const DEEPEST_LEVEL = 6

/** Runs markdown-it's block rules only: its inline rules cost ten times as much. */
export const readMarkdown: Reader = (text, warn) => {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? ''
  const source = frontMatter ? frontMatter.replace(/.+/g, '') + text.slice(frontMatter.length) : text
  const state = new BlockState(source, parser, {}, [])
  parser.block.tokenize(state, 0, state.lineMax)
  const blocks = buildTree(state, warn)
  if (frontMatter)
    blocks.unshift({ type: 'markup', text: '', line: 1, endLine: frontMatter.split('\n').length })
  return blocks
}

function buildTree(state: StateBlock, warn: Warn): Block[] {
  const { tokens, env } = state
  const blocks: Block[] = []
  const open: Item[] = []
  let lastHeading = ''
  const indentAt = (line: number): number => state.sCount[line - 1] ?? 0

  /** What is indented below a note belongs to it, even when it falls a column short of the note's text. */
  const add = (block: Block): void => {
    const parent = open.at(-1)
    const above = blocks.at(-1)
    if (parent) parent.children.push(block)
    else if (above?.type === 'item' && indentAt(block.line) > Math.max(1, indentAt(above.line))) {
      above.children.push(block)
      above.endLine = block.endLine
    } else blocks.push(block)
  }

  const readList = (source: string, line: number): void =>
    readOutline(source.split('\n'), { inline: (text) => inlineLinks(text, env) }, line).forEach(add)

  const addText = (source: string, line: number, endLine: number): void => {
    // Inside a bullet, "!" marks a note as important, and stays.
    if (isTypedList(source) || (open.length === 0 && (source.startsWith('! ') || TIGHT_BULLET.test(source))))
      readList(source, line)
    else add({ type: 'paragraph', text: inlineLinks(source, env), line, endLine })
  }

  /** A history that was once a file of its own may have been pasted under its title as code. */
  const readHistory = ({ content }: { content: string }, line: number): boolean => {
    const title = open.length === 0 ? lastHeading : ''
    if ((content.match(RELEASE_LINE)?.length ?? 0) < MIN_PASTED_RELEASES || !isChangelogTitle(title))
      return false
    // Empty lines stand in for the Markdown above, so that the rest keeps its line numbers.
    for (const block of readPlain('\n'.repeat(line - 1) + content, warn))
      blocks.push(block.type === 'heading' ? { ...block, level: block.level + DEEPEST_LEVEL } : block)
    return true
  }

  for (const token of tokens) {
    const line = (token.map?.[0] ?? 0) + 1
    let endLine = token.map?.[1] ?? 0
    while (endLine > line && state.isEmpty(endLine - 1)) endLine--
    switch (token.type) {
      case 'list_item_open':
      case 'blockquote_open':
        open.push({ type: 'item', marker: token.info ? `${token.info}.` : '-', children: [], line, endLine })
        checkNesting(open.length, line)
        break
      case 'list_item_close':
      case 'blockquote_close': {
        const item = open.pop()
        if (item) add(token.type === 'list_item_close' ? item : quote(item))
        break
      }
      case 'paragraph': {
        const release = open.length === 0 ? openingRelease(token.content) : null
        if (release) addText(release, line, line)
        addText(
          release ? token.content.slice(release.length + 1) : token.content,
          release ? line + 1 : line,
          endLine,
        )
        break
      }
      case 'table':
        add({ type: token.type, text: inlineLinks(token.content, env), line, endLine })
        break
      case 'code_block':
        if (readHistory(token, line)) break
        if (INDENTED_LIST.test(token.content)) readList(token.content, line)
        else if (FOLD_TITLE.test(token.content)) add({ type: 'markup', text: '', line, endLine })
        else add({ type: 'code', text: fenced(token.content), line, endLine })
        break
      case 'fence':
        if (!token.info && readHistory(token, line + 1)) {
          for (const fence of [line, endLine]) add({ type: 'markup', text: '', line: fence, endLine: fence })
          break
        }
        add({
          type: token.content.trim() ? 'code' : 'markup',
          text: fenced(token.content, token.info),
          line,
          endLine,
        })
        break
      case 'stray_fence':
        warn(line, 'This code fence is never closed, so what follows it is read as ordinary text.')
        add({ type: 'markup', text: '', line, endLine })
        break
      case 'hr':
        add({ type: 'markup', text: RULE_TEXT, line, endLine })
        break
      case 'markup':
      case 'reference_definition':
        add({ type: 'markup', text: '', line, endLine })
        break
      default:
        if (token.nesting !== 0) break
        lastHeading = token.content
        add({
          type: 'heading',
          level: Number(token.type.slice(1)),
          text: inlineLinks(token.content, env),
          line,
          endLine,
        })
    }
  }
  return blocks
}

/** Where a file began as plain text, a release's line may stand straight above its words: `1.2.0, released 2024-03-09`. */
function openingRelease(paragraph: string): string | null {
  const line = paragraph.slice(0, Math.max(0, paragraph.indexOf('\n')))
  return OPENS_WITH_VERSION.test(line) && readReleaseLine(line)?.date ? line : null
}

function isTypedList(paragraph: string): boolean {
  return TYPED_BULLET.test(paragraph.includes('\n') ? paragraph.replace(LABEL_LINE, '') : paragraph)
}

function quote({ children, line, endLine }: Item): Block {
  return { type: 'paragraph', text: toMarkdown(children).replace(/^/gm, '> '), line, endLine }
}

/** A note must keep its links when it is shown or exported without the definitions at the foot of its file. */
function inlineLinks(text: string, { references }: Env): string {
  if (!text.includes(references ? '[' : '][]')) return text
  return text.replace(REFERENCE_LINK, (whole, first?: string, second?: string) => {
    if (first === undefined) return whole
    const href = references?.[parser.utils.normalizeReference(second || first)]?.href
    if (href) return `[${first}](${href})`
    return UNDEFINED_NUMBER.test(whole) ? first : whole
  })
}
