import { KIND_LABELS, KINDS } from '@shared/model/kind'
import { needsReview } from '@shared/notes/document/account'
import type { DraftNote, NotesDocument } from '@shared/notes/document/document'
import { canJoin } from '@shared/notes/compose/move'
import { titleInPart, URGENT } from '@shared/notes/document/sections'
import { type Command, useCommands } from '../../../base/commands/commands'
import { rowMovement } from '../../../base/commands/row-movement'
import { openDialog } from '../../../base/dialogs/dialogs'
import { notify } from '../../../base/notices/notices'
import { addNote, moveNoteTo, moveSectionTo, placeNote, reviseNote, setKind } from '../draft/note-actions'
import { select, useNotes } from '../draft/notes-store'
import { type OutlineRow, selectionOf } from '../draft/rows'

export const OUTLINE_MENU = [
  ['keep', 'drop', 'unreview', 'leaveOut'],
  ['reword', 'chooseKind', 'toggleActionRequired', 'highlight'],
  ['moveUp', 'moveDown', 'chooseSection', 'addNote'],
] as const

const SET_KIND = 'Set kind: '
const MOVE_TO = 'Move to section: '

/** The keys of the table, applied to a draft's notes, and those that only a draft has. */
export function useOutlineCommands(
  document: NotesDocument,
  rows: readonly OutlineRow[],
  index: number,
  rowsPerPage: number,
): void {
  const draft = document.draft.id
  const row = rows[index]
  const note = row?.type === 'note' ? row.note : null
  const section = row && 'section' in row ? row.section : undefined
  // The first row is the title and the introduction, which are reached by Tab.
  const goTo = (target: number): void => select(selectionOf(rows[Math.max(1, target)]))
  const onNote = (command: Omit<Command, 'run'>, run: (note: DraftNote) => unknown): Command => ({
    enabled: note !== null,
    ...command,
    run: () => note && run(note),
  })

  /** Called before the decision, while the outline is still as the user saw it. */
  const advance = (leaving: boolean): void => {
    const next = rows.find((each, at) => at > index && each.type === 'note')
    const target =
      next ?? (leaving ? rows.findLast((each, at) => at < index && each.type === 'note') : undefined)
    if (target) select(selectionOf(target))
  }
  const nextUnreviewed = (): void => {
    const waits = (each: OutlineRow): boolean =>
      each.type === 'note' && !each.omission && needsReview(each.note)
    const next = rows.find((each, at) => at > index && waits(each)) ?? rows.find(waits)
    if (next) select(selectionOf(next))
    else notify('Every change in this draft is reviewed.')
  }
  const move = (by: number): void => {
    if (!section) return
    const siblings: readonly unknown[] = note ? section.notes : document.sections
    const target = siblings.indexOf(note ?? section) + by
    if (target < 0 || target >= siblings.length) return
    if (note) moveNoteTo(draft, note, section, section, target)
    else if (section.key === URGENT || document.sections[target]?.key === URGENT)
      notify('Action-required notes always lead.')
    else moveSectionTo(document, section, target)
  }
  const targets = document.sections.filter(
    (to) => note && section && to !== section && canJoin(note, section, to),
  )
  const isLeftOut = row?.type === 'note' && row.omission?.absence === 'leftOut'

  useCommands('Move', [
    ...rowMovement({ cursor: index, size: rows.length, rowsPerPage, moveTo: goTo }),
    { id: 'nextUnreviewed', label: 'Next unreviewed', keys: 'n', run: nextUnreviewed },
    {
      id: 'toggleAbsent',
      label: 'Show or hide what is dropped, left out and folded',
      keys: row?.type === 'absent' ? ['Enter', 'Space'] : undefined,
      enabled: document.omissions.length > 0,
      run: () => useNotes.setState(({ showsAbsent }) => ({ showsAbsent: !showsAbsent })),
    },
  ])
  useCommands('Decide', [
    onNote({ id: 'keep', label: 'Keep', keys: 'y' }, (note) => {
      advance(false)
      reviseNote('Keep', draft, note, { status: 'keep' })
    }),
    onNote({ id: 'drop', label: 'Drop everywhere', keys: 'd' }, (note) => {
      advance(true)
      reviseNote('Drop', draft, note, { status: 'drop' })
    }),
    onNote({ id: 'unreview', label: 'Mark unreviewed', keys: 'u' }, (note) =>
      reviseNote('Unreview', draft, note, { status: null }),
    ),
    onNote({ id: 'reword', label: 'Reword', keys: 'r' }, () => useNotes.setState({ editing: true })),
    onNote({ id: 'toggleActionRequired', label: 'Action required, or not', keys: 'a' }, (note) => {
      const verb = note.actionRequired ? 'Require no action for' : 'Require action for'
      reviseNote(verb, draft, note, { actionRequired: !note.actionRequired })
    }),
    onNote({ id: 'chooseKind', label: 'Change kind…', keys: 't' }, () =>
      openDialog(import('../../../base/commands/Palette'), { typed: SET_KIND }),
    ),
    ...KINDS.map((kind) =>
      onNote({ id: `kind:${kind}`, label: SET_KIND + KIND_LABELS[kind] }, (note) =>
        setKind(draft, note, kind),
      ),
    ),
  ])
  useCommands('Draft', [
    onNote(
      { id: 'leaveOut', label: isLeftOut ? 'Put back in this draft' : 'Leave out of this draft', keys: 'l' },
      (note) => {
        if (!isLeftOut) advance(true)
        placeNote(isLeftOut ? 'Put back' : 'Leave out', draft, note, { leftOut: !isLeftOut || null })
      },
    ),
    onNote({ id: 'highlight', label: note?.highlight ? 'Unpin' : 'Pin as a highlight', keys: 'p' }, (note) =>
      placeNote(note.highlight ? 'Unpin' : 'Pin', draft, note, { highlight: !note.highlight || null }),
    ),
    { id: 'moveUp', label: 'Move up', keys: 'Alt+ArrowUp', enabled: !!section, run: () => move(-1) },
    { id: 'moveDown', label: 'Move down', keys: 'Alt+ArrowDown', enabled: !!section, run: () => move(1) },
    onNote({ id: 'chooseSection', label: 'Move to section…', keys: 'm', enabled: targets.length > 0 }, () =>
      openDialog(import('../../../base/commands/Palette'), { typed: MOVE_TO }),
    ),
    ...targets.map((to) =>
      onNote({ id: `section:${to.key}`, label: MOVE_TO + titleInPart(to) }, (note) =>
        moveNoteTo(draft, note, section!, to, to.notes.length),
      ),
    ),
    {
      id: 'addNote',
      label: 'Add a note by hand',
      keys: '+',
      run: () => addNote(document.draft, section, note),
    },
  ])
}
