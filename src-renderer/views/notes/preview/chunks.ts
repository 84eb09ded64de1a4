import { splitCode } from '@shared/markup/split-code'
import { escapeTagWords } from '@shared/markup/tag-words'
import type { DraftNote } from '@shared/notes/document/document'

/** A note or a heading, at the margin: `- Fixed`, `## Features`. */
const STARTS_CHUNK = /^(?:[-*] |#{1,6} )/
const LINE = /[^\n]*\n|[^\n]+/g
/** The space after `[BUGFIX]` or `fix(router):`, with enough words after it to know the note by. */
const TAG_END = /(?<=^.{2,30}[\]:*]) (?=.{12})/
/** Enough of a note's start to tell it from the others. */
const KNOWN_BY = 60

/** The output line by line, so that only what is on screen is laid out. Joined, they are the output. */
export function sourceChunks(text: string): string[] {
  return text.match(LINE) ?? []
}

/** Markdown in pieces that each render alone as they would together. */
export function markdownChunks(markdown: string): string[] {
  const chunks = ['']
  for (const line of sourceChunks(markdown)) {
    const last = chunks.at(-1)!
    const startsChunk = last !== '' && STARTS_CHUNK.test(line) && !isInFence(last)
    if (startsChunk) chunks.push(line)
    else chunks[chunks.length - 1] = last + line
  }
  return chunks
}

function isInFence(markdown: string): boolean {
  return (markdown.includes('```') || markdown.includes('~~~')) && splitCode(markdown).missingFence !== null
}

/** Where a note stands in the output, whatever the format: the chunk with its first words, or -1. */
export function chunkOf(chunks: readonly string[], { markdown, text, refs }: DraftNote): number {
  const [firstLine = ''] = escapeTagWords(markdown).slice(0, KNOWN_BY).split('\n')
  // Under a heading that says the same, a note loses its tag.
  const untagged = firstLine.slice(firstLine.search(TAG_END) + 1).trim()
  const starts = [firstLine, text.slice(0, KNOWN_BY), untagged].filter(Boolean)
  const hasWords = (chunk: string): boolean => starts.some((start) => chunk.includes(start))
  const hasRef = (chunk: string): boolean => refs[0] !== undefined && chunk.includes(refs[0].id)
  const tests = [(chunk: string) => hasRef(chunk) && hasWords(chunk), hasWords, hasRef]
  return tests.reduce((found, test) => (found >= 0 ? found : chunks.findIndex(test)), -1)
}
