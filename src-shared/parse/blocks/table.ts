import type { Block, Leaf } from './block'

/** A bar that is not escaped. */
const CELL_BORDER = /(?<!\\)\|/
/** The head, and the row of dashes below it. */
export const HEAD_ROWS = 2

/** The head of the column that holds the note: `Description`, `What changed`. */
export const NOTE_COLUMN =
  /^\W*(?:(?:change |commit |release )?(?:description|summary|message|notes?)(?: of changes)?|changes?|change ?log|subject|title|details|comments?|highlights|what(?:['’]s)? (?:new|changed))\W*$/i
/** The head of a column that says whose it is: `Commit`, `Pull request`. */
const CREDIT_COLUMN = /^\W*(?:commit|sha|hash|pr|(?:pull|merge) request|issue|author)s?\W*$/i
/** The head of a column that holds `feat` or `fix`. */
export const TYPE_COLUMN = /^\W*(?:type|kind)\W*$/i
/** A pull request's number without its `#`: `31`. */
const BARE_NUMBER = /^\d{1,6}$/

export interface TableRow {
  readonly line: number
  readonly cells: readonly string[]
}

/** The heads of a table's columns. Most tables are of checksums, and their heads are all that need be read. */
export function headOf({ text }: Leaf): string[] {
  return cellsOf(text.split('\n', 1)[0] ?? '')
}

export function rowsOf({ text, line }: Leaf): TableRow[] {
  return text
    .split('\n')
    .map((row, index) => ({ line: line + index, cells: cellsOf(row) }))
    .slice(HEAD_ROWS)
}

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\|/, '')
    .split(CELL_BORDER)
    .map((cell) => cell.trim())
}

/** The place of the first column whose head matches, or -1. */
export function findColumn(head: readonly string[], name: RegExp): number {
  return head.findIndex((cell) => name.test(cell))
}

export function hasCredits(head: readonly string[]): boolean {
  return findColumn(head, CREDIT_COLUMN) >= 0
}

/** A row's note as a bullet would word it: `fix: flush on exit (#12)`. */
export function noteOfRow(head: readonly string[], { cells, line }: TableRow, words: string): Block {
  const type = cells[findColumn(head, TYPE_COLUMN)]
  const credits = cells
    .filter((cell, column) => CREDIT_COLUMN.test(head[column] ?? '') && isReference(cell))
    .map((cell) => `(${BARE_NUMBER.test(cell) ? '#' : ''}${cell})`)
  const text = [type && `${type}:`, words, ...credits].filter(Boolean).join(' ')
  return { type: 'paragraph', text, line, endLine: line }
}

/** A name without a handle, or a dash for nothing, would stay in the note's text as if it were words. */
function isReference(cell: string): boolean {
  return /[\d@[]/.test(cell)
}
