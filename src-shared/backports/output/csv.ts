import { csvText } from '../../notes/formats/csv'
import { cellLabel, type Matrix } from '../matrix/matrix'
import { referenceOf } from './reference'

export function matrixCsv({ branches, rows }: Matrix): string {
  // The header is a row like any other, since a branch's name could be a formula too.
  return csvText([
    ['finding', 'kind', 'text', 'reference', ...branches.flatMap(({ name }) => [name, `${name} reason`])],
    ...rows.map((row) => [
      row.finding,
      row.kind,
      row.text,
      referenceOf(row),
      ...row.cells.flatMap((cell) => [cellLabel(cell), cell.reason]),
    ]),
  ])
}
