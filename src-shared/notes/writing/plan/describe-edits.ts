import { count } from '../../../base/count'
import type { FileEdit } from '../../../model/file-edit'

/** More names than this are counted instead. */
const MOST_NAMED = 3

/** `CHANGELOG.md, and deleted 4 files`, to follow the word "Wrote". */
export function describeEdits(edits: readonly FileEdit[]): string {
  const written = edits.filter(({ after }) => after !== null).map(({ path }) => path)
  const names =
    written.length > MOST_NAMED ? count(written.length, 'file') : written.join(', ') || 'nothing new'
  const deleted = edits.length - written.length
  return deleted > 0 ? `${names}, and deleted ${count(deleted, 'file')}` : names
}
