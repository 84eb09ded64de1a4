import { draftsOf, startsEmpty } from '@shared/notes/document/drafts'
import { FileQuestion, FolderSearch, FolderX } from 'lucide-react'
import { type ReactElement, Suspense } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'
import { useIsTyping } from '../../parts/editing/typing-store'
import { useHeld } from '../../parts/editing/use-held'
import { navigate } from '../../state/navigation/navigation'
import { usePreferences } from '../../state/preferences/preferences'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { ViewBoundary } from './ViewBoundary'
import { VIEWS } from './views'

async function startFirstDraft(): Promise<void> {
  const { createFirstDraft } = await import('../../state/navigation/create-draft')
  createFirstDraft()
}

/** The chosen view of the open folder, or why there is none to show. */
export function FolderContent(): ReactElement {
  const review = useWorkspace((state) => state.review)
  const settled = useWorkspace((state) => state.settled)
  const failure = useWorkspace((state) => state.failure)
  const view = usePreferences((state) => state.view)
  // A project's first draft is written from its commits, before any file has a note.
  const firstDraft =
    settled && review ? draftsOf(review.triage).find(({ scope }) => startsEmpty(scope)) : undefined
  const needsNoNotes = (firstDraft && view === 'notes') || (settled && view === 'backports')
  const hasContent = review && (review.catalog.entries.length > 0 || needsNoNotes)
  const readable = failure === null && hasContent ? review : null
  // A checkout can take every changelog away for a moment. The view stays for as long as the user types in it.
  const held = useHeld(readable, useIsTyping())
  const shown = readable ?? held
  const openAnother = (
    <Button variant="primary" onClick={() => runCommand('openFolder')}>
      Open another folder…
    </Button>
  )
  if (failure !== null && !shown) {
    return (
      <EmptyState
        icon={FolderX}
        title="This folder cannot be read"
        advice={`${failure} Your triage is kept.`}
      >
        {openAnother}
      </EmptyState>
    )
  }
  if (shown) {
    const { id, Component } = VIEWS.find((each) => each.id === view) ?? VIEWS[0]
    return (
      <ViewBoundary key={id}>
        <Suspense>
          <Component review={shown} />
        </Suspense>
      </ViewBoundary>
    )
  }
  if (!settled) {
    return (
      <EmptyState
        icon={FolderSearch}
        title="Reading the folder…"
        advice="Notes appear as each file is read."
      />
    )
  }
  return (
    <EmptyState
      icon={FileQuestion}
      title="No changelogs in this folder"
      advice="Notesift looks for files such as CHANGELOG.md, NEWS or HISTORY, and for the fragments of release tools. Add one and it appears here, or open the folder that holds them."
    >
      {openAnother}
      {firstDraft ? (
        <Button onClick={() => navigate('notes', { draft: firstDraft.id })}>Open the draft</Button>
      ) : (
        <Button onClick={() => void startFirstDraft()}>Start a draft from git</Button>
      )}
      <Button onClick={() => runCommand('showFiles')}>See the files that were tried</Button>
    </EmptyState>
  )
}
