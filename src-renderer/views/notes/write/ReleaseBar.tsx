import { count } from '@shared/base/count'
import type { NextRelease } from '@shared/fragments/next/next-releases'
import type { Review } from '@shared/model/review'
import { UNRELEASED } from '@shared/model/version'
import type { NotesDocument } from '@shared/notes/document/document'
import { type Draft } from '@shared/notes/document/drafts'
import { ChevronDown, ChevronRight, FilePenLine, Undo2 } from 'lucide-react'
import { Fragment, type ReactElement, useState } from 'react'
import { runCommand, useCommands } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { LongName } from '../../../base/controls/LongName'
import { openDialog } from '../../../base/dialogs/dialogs'
import { TextInput } from '../../../parts/editing/fields'
import { commit, endSpell } from '../../../state/triage/triage-actions'
import { useNotes } from '../draft/notes-store'
import { versionsOf } from './draft-versions'
import { takeBack } from './write-actions'
import './write.css'

interface ReleaseBarProps {
  readonly review: Review
  readonly draft: Draft
  /** Absent while the draft cannot be composed. */
  readonly document?: NotesDocument
}

/** More packages than this are folded, so that their fields take neither the draft's room nor a press of Tab each. */
const MOST_UNFOLDED = 4

/** For a draft of releases that are not out yet: their versions, why those, and the way into the changelog. */
export function ReleaseBar({ review, draft, document }: ReleaseBarProps): ReactElement | null {
  const written = useNotes((state) => (state.written?.draft === draft.id ? state.written : null))
  const [isOpen, setOpen] = useState(false)
  const releases = versionsOf(review, draft)
  useCommands('Draft', [
    {
      id: 'writeDraft',
      label: 'Write to changelog…',
      enabled: !!document && releases !== null,
      run: () => {
        endSpell()
        return openDialog(import('./WriteDialog'), { draft: draft.id })
      },
    },
    { id: 'takeBackWrite', label: 'Take the write back', enabled: !!written, run: takeBack },
  ])

  if (!releases) return null
  const { rows, missing, withVersion, withMissing } = releases
  if (!written && rows.every(({ isOut, range }) => isOut && !range.pending)) return null

  const versions = (
    <div className="release-rows">
      {rows.map(({ range, project, proposal, isOut }, index) => (
        <Fragment key={index}>
          <strong className="truncate">
            <LongName name={project?.name ?? ''} />
          </strong>
          <TextInput
            aria-label={`Release ${project?.name ?? ''} as`}
            value={range.version}
            step="Change the next version"
            editsFor={(version) => withVersion(index, version)}
          />
          <div>
            <Reason
              version={range.version}
              proposal={proposal}
              isOut={isOut}
              onAccept={(version) => commit('Change the next version', withVersion(index, version))}
            />
          </div>
        </Fragment>
      ))}
    </div>
  )
  const isLong = rows.length > MOST_UNFOLDED
  const added =
    missing.length > MOST_UNFOLDED
      ? count(missing.length, 'package')
      : missing.map(({ project }) => project).join(', ')

  return (
    <section className="release-bar row wrap" aria-label="Next release">
      {!isLong && versions}
      <div className="row wrap release-actions">
        {isLong && (
          <Button
            variant="quiet"
            icon={isOpen ? ChevronDown : ChevronRight}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            Versions of {count(rows.length, 'package')}
          </Button>
        )}
        {missing.length > 0 && (
          <button
            type="button"
            className="link-button small"
            onClick={() => commit('Add to the next release', withMissing())}
          >
            Add what is also pending: {added}
          </button>
        )}
        {written && (
          <p className="muted small grow" role="status">
            Wrote {written.files}.
          </p>
        )}
        {written && (
          <Button icon={Undo2} onClick={() => runCommand('takeBackWrite')}>
            Take back
          </Button>
        )}
        <Button
          variant={written ? undefined : 'primary'}
          icon={FilePenLine}
          disabled={!document}
          onClick={() => runCommand('writeDraft')}
        >
          Write to changelog…
        </Button>
      </div>
      {isLong && isOpen && versions}
    </section>
  )
}

interface ReasonProps {
  readonly version: string
  readonly proposal?: NextRelease
  readonly isOut: boolean
  readonly onAccept: (version: string) => void
}

function Reason({ version, proposal, isOut, onAccept }: ReasonProps): ReactElement | null {
  if (isOut) return <span className="badge good">In the changelog</span>
  if (!proposal)
    return version === UNRELEASED ? <span className="muted small">Type its version here</span> : null
  if (proposal.version === version) return <span className="muted small">{proposal.reason}</span>
  return (
    <button type="button" className="link-button small" onClick={() => onAccept(proposal.version)}>
      Use {proposal.version} ({proposal.reason})
    </button>
  )
}
