import type { Change } from '@shared/model/change'
import { KIND_LABELS, KINDS } from '@shared/model/kind'
import type { Patch } from '@shared/model/triage'
import { asMarkdownList } from '@shared/notes/formats/markdown-list'
import { type Row, wholeRow } from '@shared/query/rows'
import { conflictsIn, refuseIfUndecided } from '@shared/triage/doubts'
import { bridge } from '../../base/bridge/bridge'
import { type Command, useCommands } from '../../base/commands/commands'
import { openDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { currentReview } from '../../state/workspace/workspace-store'
import { decideChanges, nameChanges } from '../decisions/change-actions'
import { editInDetail, showSimilar, useIsEditingInDetail } from '../detail/detail-store'

interface TriageTarget {
  /** The change in the detail pane. */
  readonly current: Change | null
  /** How the list shows a change, where that is not with all its entries. */
  readonly rowOf?: (change: Change) => Row
  /** What a key acts on when several changes are selected. */
  readonly selection?: readonly Change[]
  /** Moves on. It is called before the decision is made, while the list is still as the user saw it. */
  readonly advance?: () => void
}

/** For a list's context menu. */
export const TRIAGE_MENU = [
  ['keep', 'drop', 'unreview'],
  ['reword', 'comment', 'toggleActionRequired', 'chooseKind'],
  ['findSimilar', 'copyMarkdown', 'reveal'],
] as const

const SET_KIND = 'Set kind: '

/** The triage keys, which work alike in every view that lists changes. */
export function useTriageCommands({
  current,
  rowOf = wholeRow,
  selection = [],
  advance,
}: TriageTarget): void {
  const targets = selection.length > 0 ? selection : current ? [current] : []
  // An editor takes a moment to appear in a pane that was hidden. The letters typed meanwhile must decide nothing.
  const isEditing = useIsEditingInDetail()
  const onTargets = (command: Command): Command => ({ ...command, enabled: targets.length > 0 && !isEditing })
  const onCurrent = (command: Omit<Command, 'run'>, run: (change: Change) => unknown): Command => ({
    ...command,
    enabled: current !== null && !isEditing,
    run: () => current && run(current),
  })
  const setStatus = (verb: string, status: Patch<'decision'>['status']) => (): void => {
    if (status) advance?.()
    decideChanges(verb, targets, { status })
  }
  const toggleActionRequired = (): void => {
    const actionRequired = !targets.every((change) => currentReview().decisionOf(change).actionRequired)
    decideChanges(actionRequired ? 'Require action for' : 'Require no action for', targets, {
      actionRequired,
    })
  }
  const copy = async (): Promise<void> => {
    const review = currentReview()
    const isTarget = (change: Change): boolean => targets.includes(change)
    refuseIfUndecided(
      conflictsIn(review).filter(({ field, changes }) => field === 'wording' && changes.some(isTarget)),
    )
    await bridge.request('clipboard:write', asMarkdownList(review, targets.map(rowOf)))
    notify(`Copied ${nameChanges(targets)} as Markdown`)
    const outdated = targets.filter((change) => review.decisionOf(change).outdatedWording)
    if (outdated.length > 0)
      notify(`The wording of ${nameChanges(outdated)} was made for earlier text.`, { tone: 'warning' })
  }

  useCommands('Decide', [
    onTargets({ id: 'keep', label: 'Keep', keys: 'y', run: setStatus('Keep', 'keep') }),
    onTargets({ id: 'drop', label: 'Drop', keys: 'd', run: setStatus('Drop', 'drop') }),
    onTargets({ id: 'unreview', label: 'Mark unreviewed', keys: 'u', run: setStatus('Unreview', null) }),
    onCurrent({ id: 'reword', label: 'Reword', keys: 'r' }, (change) => editInDetail(change, 'wording')),
    onCurrent({ id: 'comment', label: 'Comment', keys: 'c' }, (change) => editInDetail(change, 'comment')),
    onTargets({
      id: 'toggleActionRequired',
      label: 'Action required, or not',
      keys: 'a',
      run: toggleActionRequired,
    }),
    onTargets({
      id: 'chooseKind',
      label: 'Change kind…',
      keys: 't',
      run: () => openDialog(import('../../base/commands/Palette'), { typed: SET_KIND }),
    }),
    onCurrent({ id: 'findSimilar', label: 'Find similar', keys: 'f' }, showSimilar),
    onTargets({ id: 'copyMarkdown', label: 'Copy as Markdown', keys: '$mod+c', run: copy }),
    onCurrent({ id: 'reveal', label: 'Show in folder' }, (change) =>
      bridge.request('file:reveal', rowOf(change).lead.file),
    ),
    ...KINDS.map((kind) =>
      onTargets({
        id: `kind:${kind}`,
        label: SET_KIND + KIND_LABELS[kind],
        run: () => decideChanges(`Set the kind to ${KIND_LABELS[kind]} for`, targets, { kind }),
      }),
    ),
  ])
}
