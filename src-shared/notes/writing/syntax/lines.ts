import { commonest } from '../../../base/collections'

/** Puts `lines` in the place of those from `start` up to `endExclusive`, counted from 0. */
export interface Splice {
  readonly start: number
  readonly endExclusive: number
  readonly lines: readonly string[]
}

/** `\n`, `\r\n` or `\r`, cut as the parser cuts them, so that both count the same lines. */
const LINE_END = /(\r(?:\r?\n)?|\n)/
const BYTE_ORDER_MARK = '\uFEFF'

function takeApart(text: string): { mark: string; lines: { text: string; end: string }[] } {
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''
  const pieces = text.slice(mark.length).split(LINE_END)
  const lines = pieces.flatMap((piece, at) => (at % 2 ? [] : { text: piece, end: pieces[at + 1] ?? '' }))
  return { mark, lines: lines.filter((line) => line.text + line.end !== '') }
}

/** Without their ends, or a byte order mark. */
export function linesOf(text: string): string[] {
  return takeApart(text).lines.map((line) => line.text)
}

/** Every other line keeps its own end, new lines get the usual one, and a text without a final one stays so. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  const { mark, lines } = takeApart(text)
  const usual = commonest(lines.map(({ end }) => end).filter(Boolean)) ?? '\n'
  const pieces: (typeof lines)[] = []
  let done = 0
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.endExclusive - b.endExclusive)) {
    pieces.push(
      lines.slice(done, splice.start),
      splice.lines.map((line) => ({ text: line, end: usual })),
    )
    done = Math.max(done, splice.endExclusive)
  }
  const result = [...pieces.flat(), ...lines.slice(done)]
  const isOpen = (at: number): boolean => at === result.length - 1 && lines.at(-1)?.end === ''
  return mark + result.map((line, at) => line.text + (isOpen(at) ? '' : line.end || usual)).join('')
}

export function insertion(at: number, lines: readonly string[]): Splice {
  return { start: at, endExclusive: at, lines }
}

export function blankLines(count: number): string[] {
  return new Array<string>(count).fill('')
}

/** False beyond either end of a file. */
export function isBlankLine(line: string | undefined): boolean {
  return line?.trim() === ''
}

/** How many blank lines stand directly above the line at `index`. */
export function gapAbove(lines: readonly string[], index: number): number {
  let gap = 0
  while (isBlankLine(lines[index - gap - 1])) gap++
  return gap
}
