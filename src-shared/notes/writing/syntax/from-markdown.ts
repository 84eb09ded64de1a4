import { LINK } from '../../../markup/plain-text'
import { splitCode } from '../../../markup/split-code'
import { escapeTagWords } from '../../../markup/tag-words'
import type { Syntax } from './syntax'

/** How a markup other than Markdown spells what notes use. */
interface Spelling {
  readonly code: (code: string) => string
  readonly link: (label: string, url: string) => string
  readonly strong: (text: string) => string
  readonly emphasis: (text: string) => string
  /** A character that was escaped in Markdown. */
  readonly literal: (character: string) => string
  readonly example: (lines: readonly string[], language: string) => string[]
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `    ${line}`)
const asItIs = (text: string): string => text

const SPELLINGS: Readonly<Record<Exclude<Syntax, 'markdown'>, Spelling>> = {
  rst: {
    code: (code) => `\`\`${code}\`\``,
    // A label cannot hold markup. Two underscores let several links have the same one.
    link: (label, url) => `\`${label.replaceAll('`', '')} <${url}>\`__`,
    strong: (text) => `**${text}**`,
    emphasis: (text) => `*${text}*`,
    literal: (character) => ('*`_|\\'.includes(character) ? `\\${character}` : character),
    example: (lines, language) => ['', `.. code:: ${language}`.trimEnd(), '', ...indented(lines), ''],
  },
  asciidoc: {
    code: (code) => `\`${code}\``,
    link: (label, url) => `${url.startsWith('http') ? '' : 'link:'}${url}[${label}]`,
    strong: (text) => `*${text}*`,
    emphasis: (text) => `_${text}_`,
    literal: asItIs,
    example: (lines, language) => [
      '',
      ...(language ? [`[source,${language}]`] : []),
      '----',
      ...lines,
      '----',
      '',
    ],
  },
  plain: {
    code: (code) => `\`${code}\``,
    link: (label, url) => `${label} <${url}>`,
    strong: asItIs,
    emphasis: asItIs,
    literal: asItIs,
    example: (lines) => ['', ...indented(lines), ''],
  },
}

/** `` `code` ``, `[label](address)`, `<https://example.com>`, `\*`, `**strong**`, and `*emphasis*` or `_emphasis_`. */
const INLINE = new RegExp(
  [
    /(`+)([^]{1,2000}?)(?<!`)\1(?!`)/,
    new RegExp(`!?${LINK.source}`),
    /<(https?:[^\s<>]+)>/,
    /\\([!-/:-@[-`{-~])/,
    /\*\*(?=\S)([^]{1,500}?)\*\*/,
    /(?<![\w*/.])(?:\*(?!\s)([^*]{1,500})(?<=\S)\*|_(?!\s)([^_]{1,500})(?<=\S)_)(?!\w)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
)
/** The line that opens or closes a fence, with its indent and language: "  ```yaml". */
const FENCE = /^(\s*)(?:`{3,}|~{3,})\s*([\w+-]*)[^`]*$/
/** The first bullet of a list that stands directly below a paragraph's line. */
const LIST_BELOW_TEXT = /^(?![-*+] |\d+[.)] | )(.+)\n(?=(?:[-*+]|\d+[.)]) )/gm
/** `#### Title`, which cannot stand inside a note in any other markup. */
const HEADING = /^#{1,6} +(.+)$/gm

function inline(markdown: string, spelling: Spelling): string {
  return markdown.replace(INLINE, (_whole, ...groups: (string | undefined)[]) => {
    const [, code, label = '', url, address, escaped, strong, starred, emphasis = starred ?? ''] = groups
    if (code !== undefined) return spelling.code(code.trim())
    if (url !== undefined) return label === url ? url : spelling.link(inline(label, SPELLINGS.plain), url)
    if (address !== undefined) return address
    if (escaped !== undefined) return spelling.literal(escaped)
    if (strong !== undefined) return spelling.strong(inline(strong, spelling))
    return spelling.emphasis(inline(emphasis, spelling))
  })
}

/** A note's Markdown in another markup, not yet indented as an item of a list. */
export function fromMarkdown(markdown: string, syntax: Syntax): string {
  if (syntax === 'markdown') return escapeTagWords(markdown)
  const spelling = SPELLINGS[syntax]
  const blocks: string[] = []
  let prose = ''
  let example: { margin: string; language: string; lines: string[] } | null = null
  const endProse = (): void => {
    const text = inline(prose.replace(HEADING, '**$1**'), spelling)
    blocks.push(syntax === 'rst' ? text.replace(LIST_BELOW_TEXT, '$1\n\n') : text)
    prose = ''
  }
  for (const { text, fenced } of splitCode(markdown).pieces) {
    const fence = fenced ? FENCE.exec(text.trimEnd()) : null
    if (example && fence) {
      const { margin, language, lines } = example
      blocks.push(
        spelling
          .example(lines, language)
          .map((line) => line && margin + line)
          .join('\n'),
      )
      example = null
    } else if (example) example.lines.push(text.trimEnd().slice(example.margin.length))
    else if (fence) {
      endProse()
      example = { margin: fence[1] ?? '', language: fence[2] ?? '', lines: [] }
    } else prose += text
  }
  endProse()
  return blocks
    .map((block) => block.replace(OUTER_LINE_ENDS, ''))
    .filter(Boolean)
    .join('\n\n')
}

/** The blank lines around a block: `\n\n`. */
const OUTER_LINE_ENDS = /^\n+|(?<!\n)\n+$/g
