import { findEntry } from '@shared/triage/anchors'
import { FolderSearch } from 'lucide-react'
import { type ReactElement, useEffect } from 'react'
import { useCommands } from '../../base/commands/commands'
import { EmptyState } from '../../base/controls/EmptyState'
import { useIsTyping } from '../../parts/editing/typing-store'
import { useHeld } from '../../parts/editing/use-held'
import type { ViewProps } from '../../state/navigation/navigation'
import { draftsOnOffer, nextDraft } from '../../state/navigation/next-draft'
import { useTriage } from '../../state/triage/triage-store'
import { currentReview, useWorkspace } from '../../state/workspace/workspace-store'
import { DraftEditor } from './DraftEditor'
import { NewDraft } from './settings/NewDraft'
import './notes.css'
import { select, useNotes } from './draft/notes-store'

export default function NotesView({ review }: ViewProps): ReactElement {
  const settled = useWorkspace((state) => state.settled)
  const shown = useNotes((state) => state.draft)
  const starting = useNotes((state) => state.starting)
  const drafts = draftsOnOffer(review)
  const next = nextDraft(review)
  const chosen = drafts.find(({ id }) => id === shown) ?? next?.draft ?? drafts[0]
  // A checkout takes away the draft that was only offered. The rest of a word would then be taken for commands.
  const held = useHeld(chosen, useIsTyping())
  const draft = drafts.find(({ id }) => id === held?.id) ?? held
  const offered = next && !next.isStored ? next.draft : null
  useEffect(() => useTriage.setState({ offered }), [offered])

  useCommands('Draft', [
    { id: 'newDraft', label: 'New draft…', keys: '$mod+n', run: () => useNotes.setState({ starting: true }) },
  ])
  useEffect(
    () =>
      useTriage.subscribe(({ revisited }, last) => {
        if (revisited && revisited !== last.revisited)
          select(findEntry(currentReview().catalog, revisited.anchor))
      }),
    [],
  )

  // Until the last file is read and linked, a draft would lack changes and repeat others.
  if (!settled)
    return (
      <EmptyState
        icon={FolderSearch}
        title="Reading the folder…"
        advice="Drafts open once every file is read."
      />
    )
  if (draft && !starting) return <DraftEditor key={draft.id} review={review} draft={draft} />
  return <NewDraft review={review} onCancel={draft && (() => useNotes.setState({ starting: false }))} />
}
