/** The marks that open or close a fence, at any depth of a list, and what follows them: "```yaml". */
const FENCE_LINE = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?)(`{3,}|~{3,})(.*)$/s
const BACKTICKS = /`+/g
const AFTER_LINE_END = /(?<=\n)/
const NOT_SPACE = /\S/g

export interface TextRun {
  readonly text: string
  /** True inside a fence or a code span, marks included. */
  readonly code: boolean
  /** Set for each line of a fence. */
  readonly fenced?: true
}

export interface SplitMarkdown {
  /** Joined, they give the Markdown back. */
  readonly pieces: readonly TextRun[]
  /** The line that would close a fence that was left open. */
  readonly missingFence: string | null
}

/** Tells code from prose, so that no rule or rewrite touches code. The result maps back to the source exactly. */
export function splitCode(markdown: string): SplitMarkdown {
  if (!markdown.includes('`') && !markdown.includes('~~~')) {
    return { pieces: [{ text: markdown, code: false }], missingFence: null }
  }
  const pieces: TextRun[][] = []
  let paragraph = ''
  let fence: { indent: string; marks: string } | null = null
  for (const line of markdown.split(AFTER_LINE_END)) {
    const [, indent = '', marks, rest = ''] = FENCE_LINE.exec(line.trimEnd()) ?? []
    if (fence) {
      pieces.push([{ text: line, code: true, fenced: true }])
      if (marks?.startsWith(fence.marks) && rest === '') fence = null
    } else if (marks && !rest.includes('`')) {
      pieces.push(splitSpans(paragraph), [{ text: line, code: true, fenced: true }])
      paragraph = ''
      fence = { indent: indent.replace(NOT_SPACE, ' '), marks }
    } else {
      paragraph += line
      if (line.trim() !== '') continue
      pieces.push(splitSpans(paragraph))
      paragraph = ''
    }
  }
  pieces.push(splitSpans(paragraph))
  return { pieces: pieces.flat(), missingFence: fence && fence.indent + fence.marks }
}

/** A span runs from some backticks to the next run of the same length. */
function splitSpans(paragraph: string): TextRun[] {
  const runs = [...paragraph.matchAll(BACKTICKS)].map((match) => ({ start: match.index, marks: match[0] }))
  const nextOfLength = new Map<number, number>()
  const closers = runs.map(() => -1)
  for (let index = runs.length - 1; index >= 0; index--) {
    const { length } = runs[index]!.marks
    closers[index] = nextOfLength.get(length) ?? -1
    nextOfLength.set(length, index)
  }
  const pieces: TextRun[] = []
  let done = 0
  for (const [index, { start }] of runs.entries()) {
    const closer = runs[closers[index]!]
    if (start < done || !closer || paragraph[start - 1] === '\\') continue
    const end = closer.start + closer.marks.length
    pieces.push(
      { text: paragraph.slice(done, start), code: false },
      { text: paragraph.slice(start, end), code: true },
    )
    done = end
  }
  return [...pieces, { text: paragraph.slice(done), code: false }].filter(({ text }) => text !== '')
}
