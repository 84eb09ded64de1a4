import type { Block } from '../blocks/block'
import { findColumn, hasCredits, HEAD_ROWS, headOf, NOTE_COLUMN, noteOfRow, rowsOf } from '../blocks/table'
import { openSection, type Section } from '../notes/section'
import type { Convention, Walker } from './convention'

/** A table with a row for each note: `| Commit | Type | Description |`. */
export const noteTable: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'table') return 0
  const head = headOf(block)
  const column = findColumn(head, NOTE_COLUMN)
  if (column < 0 || !hasCredits(head)) return 0
  walker.passOver({ line: block.line, endLine: block.line + HEAD_ROWS - 1 }, 'heading')
  if (followsWords(blocks, index)) leaveWarnings(walker)
  for (const row of rowsOf(block)) {
    const note = noteOfRow(head, row, row.cells[column] ?? '')
    walker.addNote({
      blocks: [note],
      section: walker.section,
      prose: false,
      line: row.line,
      endLine: row.line,
    })
  }
  return 1
}

/**
 * A generator may word a release's breaking changes and deprecations first, and then list all its commits in tables,
 * with no heading to close the section above. Only the table's own heading, which names a package, holds for them.
 */
function leaveWarnings(walker: Walker): void {
  const { section, entries } = walker
  let outer = section
  while (outer.parent && isWarning(outer.parent)) outer = outer.parent
  const above = entries.at(-1)
  if (!outer.parent || !isWarning(outer) || above?.section[outer.path.length - 1] !== outer.name) return
  walker.section = outer === section ? outer.parent : openSection(outer.parent, section.level, section.name)
}

function isWarning({ actionRequired, kind }: Section): boolean {
  return actionRequired || kind === 'deprecation'
}

/** Whether notes that are no table stand above the table at `index`, or above its heading. */
function followsWords(blocks: readonly Block[], index: number): boolean {
  const above = blocks[blocks[index - 1]?.type === 'heading' ? index - 2 : index - 1]
  return (
    above?.type === 'item' ||
    above?.type === 'code' ||
    (above?.type === 'paragraph' && !above.text.endsWith(':'))
  )
}
