import { splitCode } from '../../markup/split-code'

export function replaceInProse(markdown: string, rewrite: (prose: string) => string): string {
  return splitCode(markdown)
    .pieces.map(({ text, code }) => (code ? text : rewrite(text)))
    .join('')
}

/** Stands for a piece of code: a word character, so that it neither joins nor ends a sentence. */
const CODE = '_'

/** The Markdown with each piece of code blanked out. */
export function proseOf(markdown: string): string {
  return splitCode(markdown)
    .pieces.map(({ text, code }) => (code ? CODE : text))
    .join('')
}

/** An open fence would swallow the credit, and in some formats the notes that follow. */
export function closeFence(markdown: string): string {
  const { missingFence } = splitCode(markdown)
  return missingFence === null ? markdown : `${markdown}\n${missingFence}`
}

/** What would be read as markup in a name, a title or a version: the `*` of `C*`, the `<` of `<none>`. */
const MARKUP = /[\\`*[\]<]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu
const WHITESPACE = /\s+/g

/** Plain text as one line of Markdown. */
export function asMarkdownLine(text: string): string {
  return text.replace(MARKUP, '\\$&').replace(WHITESPACE, ' ').trim()
}

/** A line that opens something other than a paragraph: `- a`, `1. a`, `> a`, `| a |`, `# a`, `<div>`, a fence. */
const BLOCK_START =
  /^(?: {4}|\t| *(?:[-*+] |\d{1,9}[.)] |[>|]|#{1,6} |<\/?(?:details|div|pre|table|ul|!--)|```|~~~|[-=]+$))/m

/** True when more words on the last line would continue a paragraph of the note itself. */
export function endsInParagraph(markdown: string): boolean {
  const start = markdown.lastIndexOf('\n\n')
  const lastBlock = start < 0 ? markdown : markdown.slice(start + 2)
  return !lastBlock.startsWith(' ') && !BLOCK_START.test(lastBlock)
}
