import { groupBy } from '@shared/base/collections'
import { type Coverage, type Piece, WORK_STATUSES, type WorkStatus } from '@shared/coverage/assess/coverage'
import { NO_NOTE } from '@shared/coverage/assess/need'
import { describeRange, summarize } from '@shared/coverage/assess/summary'
import { workLabel } from '@shared/model/credits'

export function coverageData({ since, until, work, unmatched, warnings }: Coverage): object {
  return {
    format: 1,
    since,
    until,
    work: work.map(({ commits, pull, subject, author, changes, status, reason, files }) => ({
      commits: commits.map(({ hash }) => hash),
      pull,
      subject,
      author,
      changes,
      status,
      reason,
      files,
    })),
    unmatched: unmatched.map(({ change }) => change),
    unmatchedNotes: unmatched,
    warnings,
  }
}

const HEADINGS: Readonly<Record<WorkStatus, string>> = {
  unnoted: 'Work with no note, the likeliest to matter first:',
  noted: 'Noted:',
  shipped: 'Announced by an earlier release:',
  routine: 'Routine:',
  excused: 'Excused:',
}
const LABEL_WIDTH = 8
const INDENT = ' '.repeat(LABEL_WIDTH + 3)

function describePiece({ pull, commits, subject, author, reason }: Piece): string[] {
  const line = `  ${workLabel(pull, commits[0]!.hash).padEnd(LABEL_WIDTH)} ${subject} (${author})`
  // The heading has said that much.
  return reason === NO_NOTE ? [line] : [line, INDENT + reason]
}

export function describeCoverage(coverage: Coverage, all: boolean): string[] {
  const byStatus = groupBy(coverage.work, ({ status }) => status)
  const lists = WORK_STATUSES.filter((status) => all || status === 'unnoted').flatMap((status) => {
    const pieces = byStatus.get(status)
    return pieces ? [HEADINGS[status], ...pieces.flatMap(describePiece), ''] : []
  })
  const unmatched = coverage.unmatched.flatMap(({ text, reason }) => [`  ${text}`, INDENT + reason])
  return [
    ...lists,
    ...(unmatched.length > 0 ? ['Notes with no work:', ...unmatched, ''] : []),
    `${describeRange(coverage)}: ${summarize(coverage)}.`,
  ]
}
