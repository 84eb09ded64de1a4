import type { Convention } from './convention'

/** The head of the column that holds the note. */
const NOTE_COLUMN = /^\W*(?:description|changes?|summary|message)\W*$/i
/** The head of a column that says whose it is. */
const CREDIT_COLUMN = /^\W*(?:commit|pr|pull request|issue|author)s?\W*$/i
const TYPE_COLUMN = /^\W*(?:type|kind)\W*$/i
/** A bar that is not escaped. */
const CELL_BORDER = /(?<!\\)\|/
const HEAD_ROWS = 2

/** A table with a row for each note: `| Commit | Type | Description |`. */
export const noteTable: Convention = (block, walker) => {
  if (block.type !== 'table') return 0
  const [head = [], , ...rows] = block.text
    .split('\n')
    .map((row) => row.split(CELL_BORDER).map((cell) => cell.trim()))
  const [note = -1, credit = -1, type = -1] = [NOTE_COLUMN, CREDIT_COLUMN, TYPE_COLUMN].map((pattern) =>
    head.findIndex((cell) => pattern.test(cell)),
  )
  if (note < 0 || credit < 0) return 0
  walker.passOver({ line: block.line, endLine: block.line + HEAD_ROWS - 1 }, 'heading')
  rows.forEach((cells, index) => {
    const line = block.line + HEAD_ROWS + index
    const text = [cells[type] && `${cells[type]}:`, cells[note], cells[credit] && `(${cells[credit]})`]
    const blocks = [{ type: 'paragraph', text: text.filter(Boolean).join(' '), line, endLine: line } as const]
    walker.addNote({ blocks, section: walker.section, prose: false, line, endLine: line })
  })
  return 1
}
