import { compareText, memoize } from '../base/collections'
import type { Triage, TriageRecord } from '../model/triage'
import { END_LINE, TRIAGE_FORMAT } from './format'

const lineOf = memoize(({ type, field, value, subject, by, at, replaces }: TriageRecord): string =>
  JSON.stringify({ type, field, value, subject, by, at, replaces }),
)

/** JSON Lines, one field a line, sorted by key: two people's edits fall on different lines for git. */
export function writeTriageFile(triage: Triage): string {
  const lines = Object.values(triage)
    .flatMap((records): [string, TriageRecord][] => [...records])
    .sort(([a], [b]) => compareText(a, b))
    .map(([, record]) => lineOf(record))
  return [JSON.stringify({ notesift: 'triage', format: TRIAGE_FORMAT }), ...lines, END_LINE, ''].join('\n')
}
