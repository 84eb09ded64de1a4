import { groupBy } from '../../base/collections'
import { asMarkdownLine } from '../../notes/document/markdown-text'
import { withoutControls } from '../../notes/formats/controls'
import { MARKDOWN_SIGNATURE } from '../../parse/exported'
import { type Cell, cellLabel, FINDING_TITLES, type Matrix } from '../matrix/matrix'
import { referenceOf } from './reference'

const inTable = (text: string): string => asMarkdownLine(withoutControls(text)).replaceAll('|', '\\|')
const tableLine = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`

function cellText(cell: Cell): string {
  const label = inTable(
    cell.exemption?.comment ? `${cellLabel(cell)}: ${cell.exemption.comment}` : cellLabel(cell),
  )
  return cell.state === 'missing' ? `**${label}**` : label
}

/** A table for each kind of finding, gravest first. The signature keeps the file from being read as a changelog. */
export function matrixMarkdown({ branches, rows }: Matrix): string[] {
  const titles = ['Change', 'Reference', ...branches.map(({ name }) => inTable(name))]
  const tables = [...groupBy(rows, ({ finding }) => finding)].flatMap(([finding, own]) => [
    '',
    `## ${FINDING_TITLES[finding]}`,
    '',
    tableLine(titles),
    tableLine(titles.map(() => '---')),
    ...own.map((row) =>
      tableLine([inTable(row.text), inTable(referenceOf(row)), ...row.cells.map(cellText)]),
    ),
  ])
  return [
    `# Backports: ${titles.slice(2).join(', ')}`,
    ...(rows.length > 0 ? tables : ['', 'There is nothing to list.']),
    '',
    MARKDOWN_SIGNATURE,
  ]
}
