import { count, formatNumber } from '@shared/base/count'
import type { FileReport } from '@shared/model/catalog'
import { idOfName } from '@shared/model/project-id'
import type { Patch } from '@shared/model/triage'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { editsOf } from '@shared/triage/records'
import { projectLabel } from '@shared/triage/stored-project'
import { FolderOpen } from 'lucide-react'
import { type ReactElement, useId, useMemo, useState } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { Segmented } from '../../base/controls/Segmented'
import { useShowMore } from '../../base/controls/ShowMore'
import { closeDialog } from '../../base/dialogs/dialogs'
import { TextInput } from '../../parts/editing/fields'
import { commit } from '../../state/triage/triage-actions'
import './files.css'
import { currentReview, useWorkspace } from '../../state/workspace/workspace-store'
import { Problems } from './Problems'

const STATUS_TONES = { read: 'good', skipped: '', refused: 'bad' }
const STATUS_ORDER = ['refused', 'read', 'skipped']

function setFile(label: string, path: string, patch: Patch<'file'>): void {
  commit(label, editsOf('file', { path }, patch))
}

/** The id of the project with this name, or of a new one. With no name, the file goes back where it lies. */
function idOfTyped(name: string): string | null {
  if (name === '') return null
  return currentReview().catalog.projects.find((project) => project.name === name)?.id ?? idOfName(name)
}

async function addFile(): Promise<void> {
  const path = await bridge.request('file:choose')
  if (path !== null) setFile(`Include ${path}`, path, { included: true })
}

export default function FilesDialog(): ReactElement {
  const { catalog, triage } = useWorkspace((state) => state.review!)
  // The files are regrouped a moment after the name is given.
  const givenProjects = new Map(
    fileSettingsOf(triage).map(({ path, project }) => [path, project && projectLabel(catalog, project)]),
  )
  const chosen = new Set(
    fileSettingsOf(triage).flatMap(({ path, included }) => (included === undefined ? [] : path)),
  )
  const [tab, setTab] = useState<'files' | 'problems'>('files')
  const [wanted, setWanted] = useState('')
  const isWanted = (name: string): boolean => name.toLowerCase().includes(wanted.toLowerCase())
  const sorted = useMemo(
    () =>
      catalog.files.toSorted(
        (a, b) =>
          STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) || byName.compare(a.path, b.path),
      ),
    [catalog],
  )
  const files = sorted.filter(({ path, project }) => isWanted(path) || isWanted(project ?? ''))
  const [shown, more] = useShowMore(files, 100)
  const projectNames = useId()
  return (
    <Dialog
      wide
      title="Files"
      description="Why each file was read or left; you can overrule either. Give files the same project to make them one series of versions."
      onClose={closeDialog}
      actions={<Button onClick={() => void addFile()}>Include another file…</Button>}
    >
      <div className="row wrap file-finder">
        <Segmented
          label="Show"
          value={tab}
          options={{
            files: count(catalog.files.length, 'file'),
            problems: count(catalog.diagnostics.length, 'message'),
          }}
          onChange={setTab}
        />
        <input
          className="grow"
          aria-label="Find a file"
          placeholder="Find a file, by its path or its project"
          value={wanted}
          onChange={({ target }) => setWanted(target.value)}
        />
      </div>
      {tab === 'problems' ? (
        <Problems catalog={catalog} diagnostics={catalog.diagnostics.filter(({ file }) => isWanted(file))} />
      ) : (
        <table className="data-table file-table" aria-label="Files">
          <thead>
            <tr>
              {['File', 'Status', 'Releases', 'Entries', 'Project'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((file) => (
              <FileRow
                key={file.path}
                file={file}
                givenProject={givenProjects.get(file.path)}
                isChosen={chosen.has(file.path)}
                projectNames={projectNames}
              />
            ))}
          </tbody>
        </table>
      )}
      {tab === 'files' &&
        (files.length === 0 && wanted ? <p>No file has that in its path or its project.</p> : more)}
      <datalist id={projectNames}>
        {catalog.projects.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Dialog>
  )
}

/** `CHANGELOG-1.9.md` before `CHANGELOG-1.10.md`. */
const byName = new Intl.Collator(undefined, { numeric: true })

function FileRow({
  file,
  givenProject,
  isChosen,
  projectNames,
}: {
  readonly file: FileReport
  readonly givenProject: string | undefined
  /** The user included or excluded it. */
  readonly isChosen: boolean
  readonly projectNames: string
}): ReactElement {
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
