import { count, formatNumber } from '@shared/base/count'
import { describeRange, summarize } from '@shared/coverage/assess/summary'
import type { TriagedPiece } from '@shared/coverage/triage/apply-triage'
import type { Review } from '@shared/model/review'
import { findNote, type NotesDocument, notesOf } from '@shared/notes/document/document'
import { CircleCheck } from 'lucide-react'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { type Command, runCommand, useCommands } from '../../../base/commands/commands'
import { EmptyState } from '../../../base/controls/EmptyState'
import { openDialog } from '../../../base/dialogs/dialogs'
import type { Checked } from '../../../state/repository/use-release-check'
import { select } from '../draft/notes-store'
import { selectionOfNote } from '../draft/rows'
import { UnmatchedNotes } from './UnmatchedNotes'
import { excusePiece, keyOfPiece, linkToNote, reopenPiece, writeNotes } from './work-actions'
import { WorkDetail } from './WorkDetail'
import { WorkList } from './WorkList'

const LISTS = {
  open: 'To look at',
  noted: 'Noted',
  shipped: 'Shipped earlier',
  routine: 'Routine',
  excused: 'Excused',
} as const
type List = keyof typeof LISTS | 'unmatched'

/** What is settled stays among the work to look at, so that the list holds still and a slip can be seen. */
function piecesIn({ found, coverage }: Checked, list: string): TriagedPiece[] {
  return coverage.work.filter(({ status }, at) =>
    list === 'open' ? found.work[at]!.status === 'unnoted' : status === list,
  )
}

interface WorkReviewProps {
  readonly review: Review
  readonly document: NotesDocument
  readonly checked: Checked
}

export function WorkReview({ review, document, checked }: WorkReviewProps): ReactElement {
  const { coverage } = checked
  const draft = document.draft.id
  const [list, setList] = useState<List>('open')
  const [selected, setSelected] = useState<string>()
  const [editing, setEditing] = useState<string>()
  const pieces = piecesIn(checked, list)
  const cursor = Math.max(
    0,
    pieces.findIndex((each) => keyOfPiece(each) === selected),
  )
  const piece = pieces[cursor]
  const written = findNote(document, piece?.note ?? null)
  const unnoted = useMemo(() => coverage.work.filter(({ status }) => status === 'unnoted'), [coverage])

  // The preview follows the selected note, and so shows the one that announces this work.
  const shown = written ?? findNote(document, piece?.changes[0] ?? null)
  const selection = shown && selectionOfNote(shown)
  useEffect(() => {
    if (selection) select(selection)
  }, [selection])

  const advance = (): void => {
    const others = [...pieces.slice(cursor + 1), ...pieces.slice(0, cursor)]
    const next = others.find(({ status }) => status === 'unnoted')
    if (next) setSelected(keyOfPiece(next))
  }
  const write = (chosen: TriagedPiece): void => {
    if (!written) writeNotes(checked, draft, [chosen])
    if (chosen.status !== 'unnoted' && list !== 'open') setList('noted')
    setSelected(keyOfPiece(chosen))
    setEditing(keyOfPiece(chosen))
  }
  const link = (chosen: TriagedPiece): Promise<void> =>
    openDialog(import('./LinkDialog'), {
      piece: chosen,
      notes: notesOf(document),
      unmatched: coverage.unmatched,
      onChoose: (note) => {
        linkToNote(checked, chosen, note)
        advance()
      },
    })
  const excuse = (chosen: TriagedPiece): void => {
    excusePiece(checked, chosen)
    advance()
  }
  const onPiece = (
    id: string,
    label: string,
    keys: string,
    enabled: boolean,
    run: (piece: TriagedPiece) => unknown,
  ): Command => ({
    id,
    label,
    keys,
    enabled: piece !== undefined && enabled,
    run: () => piece && run(piece),
  })
  useCommands('Coverage', [
    onPiece('writeNote', written ? 'Reword its note' : 'Write a note for it', 'w', true, write),
    onPiece('linkNote', 'Link it to a note…', 'l', !written, link),
    onPiece('excuse', 'Excuse it', 'e', piece?.status === 'unnoted' || piece?.status === 'routine', excuse),
    onPiece('reopen', 'Reopen it', 'u', !!piece?.records.length, (chosen) =>
      reopenPiece(checked, draft, chosen, written),
    ),
    { id: 'nextUnnoted', label: 'Next that needs a look', keys: 'n', movement: true, run: advance },
    {
      id: 'writeAllNotes',
      label: 'Write a note for all that need a look',
      keys: 'Shift+w',
      enabled: unnoted.length > 0,
      run: () => writeNotes(checked, draft, unnoted),
    },
  ])

  return (
    <>
      <header className="coverage-header row wrap">
        <h2 className="numeric">{summarize(coverage)}</h2>
        <button
          type="button"
          className="link-button small truncate coverage-range"
          aria-label={`Choose the range: ${describeRange(coverage)}`}
          title={`${describeRange(coverage)}\nChoose the range (R)`}
          onClick={() => runCommand('chooseBounds')}
        >
          {describeRange(coverage)}
        </button>
        <select
          aria-label="Work to show"
          value={list}
          onChange={({ target }) => setList(target.value as List)}
        >
          {Object.entries(LISTS).map(([each, title]) => (
            <option key={each} value={each}>
              {title} ({formatNumber(each === 'open' ? unnoted.length : piecesIn(checked, each).length)})
            </option>
          ))}
          <option value="unmatched">Notes with no work ({formatNumber(coverage.unmatched.length)})</option>
        </select>
      </header>
      {coverage.warnings.map((warning) => (
        <p key={warning} className="banner warning small">
          {warning}
        </p>
      ))}
      {list === 'open' && coverage.unmatched.length > 0 && (
        <p className="banner warning small">
          No work was found for {count(coverage.unmatched.length, 'note')}.{' '}
          <button type="button" className="link-button" onClick={() => setList('unmatched')}>
            Show
          </button>
        </p>
      )}
      {list === 'unmatched' ? (
        <UnmatchedNotes document={document} unmatched={coverage.unmatched} />
      ) : piece ? (
        <>
          <WorkList pieces={pieces} cursor={cursor} onSelect={(chosen) => setSelected(keyOfPiece(chosen))} />
          <WorkDetail
            key={keyOfPiece(piece)}
            review={review}
            document={document}
            checked={checked}
            piece={piece}
            isEditing={editing === keyOfPiece(piece)}
            onEdited={() => setEditing(undefined)}
          />
        </>
      ) : (
        <EmptyState
          icon={CircleCheck}
          title={list === 'open' ? 'Nothing needs a look' : 'No such work'}
          advice="A new commit or tag shows up here by itself."
        />
      )}
    </>
  )
}
