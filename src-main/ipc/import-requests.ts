import { basename } from 'node:path'
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron'
import type { TextFile } from '@shared/base/text-file'
import type { HandlersOf } from './handle'

const ALL_FILES = { name: 'All files', extensions: ['*'] }
const FILE_DIALOGS = {
  triage: { title: 'Import triage', filters: [{ name: 'Triage', extensions: ['json', 'jsonl'] }, ALL_FILES] },
  template: { title: 'Choose a template', filters: [ALL_FILES] },
}

export function importRequests(window: BrowserWindow): HandlersOf<'import'> {
  const choose = async (options: OpenDialogOptions): Promise<string | undefined> => {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, options)
    return canceled ? undefined : filePaths[0]
  }
  return {
    'import:file': async (purpose) => {
      const location = await choose({ ...FILE_DIALOGS[purpose], properties: ['openFile'] })
      return location === undefined ? null : readTextFile(location)
    },
    'import:maps': async () => {
      const folder = await choose({ title: 'Choose a folder of krel maps', properties: ['openDirectory'] })
      const { readYamlFiles } = await import('../folder/read-yaml-files')
      return folder === undefined ? null : readYamlFiles(folder)
    },
  }
}

async function readTextFile(location: string): Promise<TextFile> {
  const { decodeExactly, readText } = await import('../folder/read-text')
  return { name: basename(location), text: readText(location, decodeExactly) }
}
