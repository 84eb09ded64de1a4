import { count } from '@shared/base/count'
import { refLabel } from '@shared/model/credits'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import { releasedBy } from '@shared/notes/compose/by-hand'
import { sourceOf } from '@shared/notes/compose/note-of'
import type { DraftNote } from '@shared/notes/document/document'
import type { Draft } from '@shared/notes/document/drafts'
import type { Finding } from '@shared/notes/lint/lint'
import { TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { LongName } from '../../../base/controls/LongName'
import { Markdown } from '../../../base/controls/Markdown'
import { WebLink } from '../../../base/controls/WebLink'
import { WordDiff } from '../../../base/controls/WordDiff'
import { NoteEditor } from '../../../parts/editing/NoteEditor'
import { ProjectPicker } from '../../../parts/versions/ProjectPicker'
import { moveToProject, noteRewording, reviseNote } from '../draft/note-actions'
import { useNotes } from '../draft/notes-store'
import type { NoteRow } from '../draft/rows'
import { FixButton } from '../lint/FixButton'
import { NoteButtons } from './NoteButtons'
import { NoteBadges, NoteStatus } from './NoteLine'

interface NoteCardProps {
  readonly review: Review
  readonly draft: Draft
  readonly row: NoteRow
  readonly findings: readonly Finding[]
  readonly editing: boolean
}

/** The selected note, with all that can be done to it. Its buttons wait while it is edited: closing the editor moves them. */
export function NoteCard({ review, draft: whole, row, findings, editing }: NoteCardProps): ReactElement {
  const { note } = row
  const draft = whole.id
  const { origin } = note
  const choices = origin || editing ? [] : releasedBy(review, whole)
  const reworded = origin !== null && origin.decision.wording !== null
  return (
    <div className="outline-card">
      <NoteStatus note={note} />
      <div className="stack grow">
        {editing ? (
          <NoteEditor
            label="Wording"
            entry={origin?.entry}
            selectsAll={!origin}
            {...noteRewording(review, draft, note)}
            onClose={() => useNotes.setState({ editing: false })}
          />
        ) : (
          <div onDoubleClick={() => runCommand('reword')}>
            <Markdown source={note.markdown} />
          </div>
        )}
        {origin && (reworded || editing) && (
          <div className="outline-original small">
            <span className="grow">
              <span className="section-title">Original </span>
              <WordDiff before={origin.entry.markdown} after={sourceOf(note)} side="before" />
            </span>
            {reworded && !editing && (
              <Button onClick={() => reviseNote('Reset the wording of', draft, note, { wording: null })}>
                Reset
              </Button>
            )}
          </div>
        )}
        {origin?.decision.comment && <p className="banner small">{origin.decision.comment}</p>}
        <p className="row wrap muted small">
          {choices.length > 1 ? (
            <ProjectPicker
              projects={choices}
              value={choices.find(({ name }) => name === note.packages[0]) ?? choices[0]!}
              onChange={(project) => moveToProject(draft, note, project)}
            />
          ) : (
            review.catalog.projects.length > 1 && <Packages note={note} />
          )}
          <Provenance note={note} />
          <NoteBadges note={note} reason={row.omission?.reason} />
        </p>
        {findings.map((finding) => (
          <p key={`${finding.rule.id} ${finding.message}`} className="row small">
            <TriangleAlert className="warning" />
            <span className="grow">{finding.message}</span>
            {!editing && <FixButton draft={draft} finding={finding} />}
          </p>
        ))}
        {!editing && <NoteButtons draft={draft} row={row} />}
      </div>
    </div>
  )
}

function Packages({ note: { packages } }: { readonly note: DraftNote }): ReactElement | null {
  if (packages.length > 1) return <span>{count(packages.length, 'package')}</span>
  return packages[0] === undefined ? null : <LongName name={packages[0]} />
}

function Provenance({ note: { origin, refs, groups } }: { readonly note: DraftNote }): ReactElement {
  if (!origin) return <span>Added by hand, to this draft only</span>
  return (
    <>
      <span>{versionLabel(origin.entry.release.version)}</span>
      {refs.map((ref) => (
        <WebLink key={ref.id} url={ref.url}>
          {refLabel(ref)}
        </WebLink>
      ))}
      {groups.length > 0 && <span>{groups.join(', ')}</span>}
    </>
  )
}
