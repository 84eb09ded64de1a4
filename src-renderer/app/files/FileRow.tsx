import { formatNumber } from '@shared/base/count'
import type { FileReport } from '@shared/model/catalog'
import { idOfName } from '@shared/model/project-id'
import type { Patch } from '@shared/model/triage'
import { editsOf } from '@shared/triage/records'
import { FolderOpen } from 'lucide-react'
import { type ReactElement } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { Button } from '../../base/controls/Button'
import { TextInput } from '../../parts/editing/fields'
import { commit } from '../../state/triage/triage-actions'
import { currentReview } from '../../state/workspace/workspace-store'

const STATUS_TONES = { read: 'good', skipped: '', refused: 'bad' }

export function setFile(label: string, path: string, patch: Patch<'file'>): void {
  commit(label, editsOf('file', { path }, patch))
}

/** The id of the project with this name, or of a new one. With no name, the file goes back where it lies. */
function idOfTyped(name: string): string | null {
  if (name === '') return null
  return currentReview().catalog.projects.find((project) => project.name === name)?.id ?? idOfName(name)
}

interface FileRowProps {
  readonly file: FileReport
  readonly givenProject: string | undefined
  /** The user included or excluded it. */
  readonly isChosen: boolean
  /** The id of the list that suggests them. */
  readonly projectNames: string
}

export function FileRow({ file, givenProject, isChosen, projectNames }: FileRowProps): ReactElement {
  const { path, status, project } = file
  const reason = file.reason ?? file.readBecause
  const read = status === 'read'
  return (
    <tr>
      <td>
        {path}
        {reason && <p className="muted small">{reason}</p>}
      </td>
      <td>
        <span className={`badge ${STATUS_TONES[status]}`}>{status}</span>
      </td>
      <td className="numeric">{read && formatNumber(file.releases)}</td>
      <td className="numeric">{read && formatNumber(file.entries)}</td>
      <td>
        {project !== null && (
          <TextInput
            aria-label={`Project of ${path}`}
            title={givenProject ?? project}
            list={projectNames}
            value={givenProject ?? project}
            step={`Regroup ${path}`}
            editsFor={(name) => editsOf('file', { path }, { project: idOfTyped(name.trim()) })}
          />
        )}
      </td>
      <td>
        <span className="row">
          {isChosen && (
            <Button
              variant="quiet"
              aria-label={`Reset ${path}`}
              title="Let Notesift decide whether to read it"
              onClick={() => setFile(`Reset ${path}`, path, { included: null })}
            >
              Reset
            </Button>
          )}
          {status !== 'refused' && (
            <Button
              aria-label={`${read ? 'Exclude' : 'Include'} ${path}`}
              onClick={() => setFile(`${read ? 'Exclude' : 'Include'} ${path}`, path, { included: !read })}
            >
              {read ? 'Exclude' : 'Include'}
            </Button>
          )}
          <Button
            variant="quiet"
            icon={FolderOpen}
            label={`Show ${path} in its folder`}
            onClick={() => void bridge.request('file:reveal', path)}
          />
        </span>
      </td>
    </tr>
  )
}
