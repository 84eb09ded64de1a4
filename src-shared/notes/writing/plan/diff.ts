import { structuredPatch } from 'diff'
import type { FileEdit } from '../../../model/file-edit'

export interface Hunk {
  /** `@@ -3,6 +3,12 @@`. */
  readonly header: string
  /** Each begins with `+`, `-` or a space, and has no line end. */
  readonly lines: readonly string[]
}

/** A line end that is not `\n`. */
const OTHER_LINE_END = /\r\n?/g
/** What stands for a byte that is not UTF-8. */
const LONE_SURROGATE = /\p{Surrogate}/gu
const CONTEXT_LINES = 3

const shown = (text: string | null): string =>
  (text ?? '').replace('\uFEFF', '').replace(OTHER_LINE_END, '\n').replace(LONE_SURROGATE, '\uFFFD')

export function hunksOf({ path, before, after }: FileEdit): Hunk[] {
  const { hunks } = structuredPatch(path, path, shown(before), shown(after), '', '', {
    context: CONTEXT_LINES,
  })
  // In a unified diff, an empty range is named by the line above it.
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`
  return hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => ({
    header: `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    lines,
  }))
}

/** The lines of a unified diff. */
export function diffOf(edits: readonly FileEdit[]): string[] {
  return edits.flatMap((edit) => [
    `--- ${edit.before === null ? '/dev/null' : `a/${edit.path}`}`,
    `+++ ${edit.after === null ? '/dev/null' : `b/${edit.path}`}`,
    ...hunksOf(edit).flatMap(({ header, lines }) => [header, ...lines]),
  ])
}
