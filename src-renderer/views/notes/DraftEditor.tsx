import { groupBy } from '@shared/base/collections'
import { formatNumber } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose/compose'
import { findNote, type NotesDocument } from '@shared/notes/document/document'
import type { Draft } from '@shared/notes/document/drafts'
import { lintDraft } from '@shared/notes/lint/lint'
import { enabledRules } from '@shared/notes/lint/rules'
import { FilePlus2 } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import { menuCommand, runCommand, useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { Segmented } from '../../base/controls/Segmented'
import { openDialog } from '../../base/dialogs/dialogs'
import { useIsTyping } from '../../parts/editing/typing-store'
import { useHeld } from '../../parts/editing/use-held'
import { Panes, PaneToggle } from '../../parts/panes/Panes'
import { draftsOnOffer } from '../../state/navigation/next-draft'
import { CoverageLine, coverageTitle } from './coverage/CoverageLine'
import { CoveragePanel } from './coverage/CoveragePanel'
import { useCoverage } from './coverage/use-coverage'
import { showDraft, useNotes } from './draft/notes-store'
import { selectedKeyOf } from './draft/rows'
import { useCalm } from './draft/use-calm'
import { DraftProgress } from './DraftProgress'
import { previewStyleFixes } from './lint/FixButton'
import { LintPanel } from './lint/LintPanel'
import { Outline } from './outline/Outline'
import { copyDraft, exportDraft } from './preview/export-draft'
import { Preview } from './preview/Preview'
import { DraftSettings } from './settings/DraftSettings'
import { ReleaseBar } from './write/ReleaseBar'

const TAB_COMMANDS = [
  { id: 'showOutline', label: 'Show the outline', part: 'outline' },
  { id: 'showCoverage', label: 'Check the notes against git', part: 'coverage' },
  { id: 'showLint', label: 'Show the lint', part: 'lint' },
  { id: 'showSettings', label: 'Show the draft’s settings', part: 'settings' },
] as const

/** A draft's document, or why the files cannot give it. */
function compose(
  review: Review,
  draft: Draft,
): { review: Review; document?: NotesDocument; problem?: string } {
  try {
    return { review, document: composeDraft(review, draft) }
  } catch (error) {
    if (error instanceof InputError) return { review, problem: error.message }
    throw error
  }
}

export function DraftEditor({
  review,
  draft,
}: {
  readonly review: Review
  readonly draft: Draft
}): ReactElement {
  const composed = useMemo(() => compose(review, draft), [review, draft])
  const { document, problem } = composed
  const selectedKey = selectedKeyOf(
    review,
    useNotes((state) => state.selected),
  )
  const note = useMemo(() => (document && findNote(document, selectedKey)) ?? null, [document, selectedKey])

  // Whatever the files do, the field that is being typed in stays. A note's editor keeps the whole outline still.
  const chosenTab = useNotes((state) => (document ? state.tab : 'settings'))
  const editing = useNotes((state) => state.editing)
  const current = document && { review, document, selectedKey }
  const { tab, held } = useHeld({ tab: chosenTab, held: current }, useIsTyping() || editing)
  const outline = editing ? held : (current ?? held)

  const calm = useCalm(composed)
  const findings = useMemo(
    () => (calm.document ? lintDraft(calm.review, calm.document, enabledRules(calm.review.triage)) : []),
    [calm],
  )
  const findingsByNote = useMemo(() => groupBy(findings, (finding) => finding.note.id), [findings])

  const check = useCoverage(review, draft)

  useCommands('Draft', [
    ...TAB_COMMANDS.map(({ id, label, part }, at) => ({
      id,
      label,
      keys: String(at + 1),
      enabled: !!document,
      run: () => useNotes.setState({ tab: part, editing: false }),
    })),
    menuCommand('fixStyle', () => previewStyleFixes(draft.id), !!document),
    menuCommand('replace', () => openDialog(import('./lint/ReplaceDialog'), { draft: draft.id }), !!document),
    {
      id: 'exportDraft',
      label: 'Export the notes…',
      keys: '$mod+e',
      enabled: !!document,
      run: () => exportDraft(draft.id),
    },
    {
      id: 'copyDraft',
      label: 'Copy the notes',
      keys: '$mod+Shift+c',
      enabled: !!document,
      run: () => copyDraft(draft.id),
    },
  ])

  const tabs = {
    outline: 'Outline',
    coverage: coverageTitle(check),
    lint: findings.length > 0 ? `Lint (${formatNumber(findings.length)})` : 'Lint',
    settings: 'Settings',
  }
  return (
    <Panes
      id="notes"
      rightSize="48%"
      right={document && <Preview review={review} document={document} note={note} />}
    >
      <div className="toolbar">
        <select
          className="grow draft-choice"
          aria-label="Draft"
          value={draft.id}
          onChange={(event) => showDraft(event.target.value)}
        >
          {draftsOnOffer(review).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Button icon={FilePlus2} label="New draft" onClick={() => runCommand('newDraft')} />
        <Segmented
          label="Part of the draft"
          value={tab}
          options={tabs}
          onChange={(next) => useNotes.setState({ tab: next, editing: false })}
        />
        <PaneToggle side="rightPane" />
      </div>
      <ReleaseBar review={review} draft={draft} document={document} />
      {problem && (
        <div className="notes-banners">
          <p className="banner bad" role="alert">
            {problem} The draft’s edits are kept: restore the file, or change its scope below.
          </p>
        </div>
      )}
      {tab === 'settings' && <DraftSettings review={review} draft={draft} />}
      {tab === 'coverage' && outline && (
        <CoveragePanel review={outline.review} document={outline.document} check={check} />
      )}
      {tab === 'lint' && document && <LintPanel review={review} document={document} findings={findings} />}
      {tab === 'outline' && outline && (
        <>
          <Outline {...outline} findings={findingsByNote} />
          <DraftProgress account={outline.document.account}>
            <CoverageLine check={check} />
          </DraftProgress>
        </>
      )}
    </Panes>
  )
}
