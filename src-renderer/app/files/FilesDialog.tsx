import { count } from '@shared/base/count'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { projectLabel } from '@shared/triage/stored-project'
import { type ReactElement, useId, useMemo, useState } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { Segmented } from '../../base/controls/Segmented'
import { useShowMore } from '../../base/controls/ShowMore'
import { closeDialog } from '../../base/dialogs/dialogs'
import './files.css'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { FileRow, setFile } from './FileRow'
import { Problems } from './Problems'

const STATUS_ORDER = ['refused', 'read', 'skipped']
/** `CHANGELOG-1.9.md` before `CHANGELOG-1.10.md`. */
const byName = new Intl.Collator(undefined, { numeric: true })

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
