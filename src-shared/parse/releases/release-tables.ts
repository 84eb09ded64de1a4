import { inlineText } from '../../markup/plain-text'
import type { Block, Leaf } from '../blocks/block'
import { findColumn, HEAD_ROWS, headOf, NOTE_COLUMN, noteOfRow, rowsOf } from '../blocks/table'
import { readReleaseHeading } from './release-heading'

const VERSION_COLUMN = /^\W*(?:(?:release |\w+ )?version|release|tag|revision|版本|バージョン)\W*$/i
const DATE_COLUMN = /^\W*(?:(?:release )?date|released(?: on)?|日期|日付)\W*$/i
/** A column of a table that says what is supported, and not what changed: `End of life`, `Status`. */
const SUPPORT_COLUMN = /support|end.of.life|\beol\b|status|compatib/i
/** What parts the notes in one cell: `<br>- `, `<li>`, or the bullet that opens the first. */
const NOTE_BORDER = /(?:^|<br ?\/?>) ?[-*•] |<\/?(?:li|ul)>/i

/** Rewrites each table that has a row for each release as the headings and bullets that it stands for. */
export function expandReleaseTables(blocks: readonly Block[]): readonly Block[] {
  if (!blocks.some((block) => block.type === 'table' && listsReleases(headOf(block)))) return blocks
  const versionOf = (block: Block): string | null =>
    block.type === 'heading' ? (readReleaseHeading(block.text)?.version ?? null) : null
  const headed = new Set(blocks.map(versionOf))
  let releaseLevel = Infinity

  return blocks.flatMap((block) => {
    if (block.type === 'heading' && versionOf(block)) releaseLevel = block.level
    else if (block.type === 'heading' && block.level <= releaseLevel) releaseLevel = Infinity
    if (block.type !== 'table' || !listsReleases(headOf(block))) return block
    // Inside a release, a table of versions without dates is about something else, such as a dependency.
    if (releaseLevel < Infinity && findColumn(headOf(block), DATE_COLUMN) < 0) return block
    const expanded = expand(block)
    const versions = expanded.flatMap((part) => versionOf(part) ?? [])
    // A table of versions that have headings too is an index.
    return versions.filter((version) => !headed.has(version)).length > versions.length / 2 ? expanded : block
  })
}

/** The version is in the first column or, after a date, in the second. Further right, it is some package's. */
function listsReleases(head: readonly string[]): boolean {
  const column = findColumn(head, VERSION_COLUMN)
  const isLeading = column === 0 || (column === 1 && findColumn(head, DATE_COLUMN) === 0)
  return isLeading && findColumn(head, NOTE_COLUMN) >= 0 && findColumn(head, SUPPORT_COLUMN) < 0
}

function expand(table: Leaf): Block[] {
  const head = headOf(table)
  const blocks: Block[] = [
    { type: 'markup', text: '', line: table.line, endLine: table.line + HEAD_ROWS - 1 },
  ]
  let lastVersion = ''
  for (const row of rowsOf(table)) {
    const [version = '', date = '', notes = ''] = [VERSION_COLUMN, DATE_COLUMN, NOTE_COLUMN].map(
      (name) => row.cells[findColumn(head, name)],
    )
    const span = { line: row.line, endLine: row.line }
    // A release with several notes may repeat its version in each row, or leave the cell empty.
    const startsRelease = inlineText(version) !== '' && version !== lastVersion
    blocks.push(
      startsRelease
        ? { type: 'heading', level: 1, text: date ? `${version} (${date})` : version, ...span }
        : { type: 'markup', text: '', ...span },
    )
    if (startsRelease) lastVersion = version
    for (const words of notes.split(NOTE_BORDER).filter((part) => part.trim()))
      blocks.push({ type: 'item', marker: '-', children: [noteOfRow(head, row, words.trim())], ...span })
  }
  return blocks
}
