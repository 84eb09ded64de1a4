import { type BrowserWindow, dialog } from 'electron'
import { memoize } from '@shared/base/collections'
import { InputError } from '@shared/base/errors'
import { type FileEdit, reversed } from '@shared/model/file-edit'
import type { Workspace } from '../workspace/workspace'
import type { HandlersOf } from './handle'

/** Their code is not needed at launch. */
async function load(): Promise<typeof import('../export/edit-files') & typeof import('../export/writable')> {
  return { ...(await import('../export/edit-files')), ...(await import('../export/writable')) }
}

export function changelogRequests(window: BrowserWindow, workspace: Workspace): HandlersOf<'changelog'> {
  let last: { folder: string; edits: readonly FileEdit[] } | null = null
  const wasRead = (path: string): boolean => workspace.statuses.get(path) === 'read'

  // A plan may ask about hundreds of places, so one look at the folder serves until its files next change.
  const readableUnder = memoize(async (statuses: Workspace['statuses']) =>
    (await load()).writableIn(workspace.requireFolder().path, statuses),
  )

  const apply = async (folder: string, edits: readonly FileEdit[]): Promise<void> => {
    const { editFiles: applyEdits, locateInside } = await load()
    await applyEdits(edits, (path) => locateInside(folder, path))
    workspace.refresh()
  }

  /** The page can have any file included, so only the user can say that such a file is a changelog. */
  const confirmIncluded = async (paths: readonly string[]): Promise<void> => {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Write into a file that was included by hand?',
      detail: paths.join('\n'),
      buttons: ['Cancel', 'Write'],
      cancelId: 0,
    })
    if (response !== 1) throw new InputError('Nothing was written.')
  }

  return {
    'changelog:read': async (path) => {
      const folder = workspace.requireFolder().path
      const { locateInside, readExactly } = await load()
      if (!wasRead(path) && !(await readableUnder(workspace.statuses))(path)) throw notWritable(path)
      return readExactly(path, (each) => locateInside(folder, each))
    },
    'changelog:write': async (edits) => {
      const folder = workspace.requireFolder().path
      const { isDocument, writableIn } = await load()
      const isWritable = await writableIn(folder, workspace.statuses)
      const others = edits.map(({ path }) => path).filter((path) => !isWritable(path))
      const refused = others.find((path) => !wasRead(path) || !isDocument(path))
      if (refused !== undefined) throw notWritable(refused)
      if (others.length > 0) await confirmIncluded(others)
      await apply(folder, edits)
      last = { folder, edits }
    },
    'changelog:take-back': async () => {
      if (last?.folder !== workspace.requireFolder().path)
        throw new InputError('There is no write to take back.')
      await apply(last.folder, reversed(last.edits))
      last = null
    },
  }
}

function notWritable(path: string): InputError {
  return new InputError(`${path} is not one of this folder's changelogs or fragments.`)
}
