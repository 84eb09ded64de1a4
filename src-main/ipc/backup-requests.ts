import { InputError } from '@shared/base/errors'
import { folderAt } from '../folder/locate'
import type { Backups } from '../workspace/backups'
import type { Workspace } from '../workspace/workspace'
import type { Handlers, HandlersOf } from './handle'

export function backupRequests(
  backups: Backups,
  workspace: Workspace,
): HandlersOf<'backup'> & Pick<Handlers, 'folder:missing'> {
  const notOpen = (folder: string): InputError => new InputError(`${folder} is not the open folder.`)
  const readable = async (folder: string): Promise<string> => {
    if (workspace.hasOpened(folder) || (await backups.missingFolders()).includes(folder)) return folder
    throw notOpen(folder)
  }
  return {
    'backup:write': (folder, text) => {
      if (!workspace.hasOpened(folder)) throw notOpen(folder)
      return backups.write(folder, text)
    },
    'backup:list': async (folder) => backups.list(await readable(folder)),
    'backup:read': async (folder, name) => backups.read(await readable(folder), name),
    'folder:missing': async () => (await backups.missingFolders()).map(folderAt),
  }
}
