import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron'
import type { TextFile } from '@shared/ipc'
import { formatNumber } from '@shared/model/count'
import { InputError } from '@shared/model/errors'
import { LIMITS } from '@shared/model/limits'
import { cannotOpen } from '../folder/problems'
import type { HandlersOf } from './handle'

/** `pr-1234-map.yaml`. */
const YAML_NAME = /\.ya?ml$/i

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
      return folder === undefined ? null : readYamlFiles(folder)
    },
  }
}

async function readTextFile(location: string): Promise<TextFile> {
  const { readText } = await import('../folder/read-text')
  return { name: basename(location), text: readText(location) }
}

async function readYamlFiles(folder: string): Promise<TextFile[]> {
  const children = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw cannotOpen(folder, error)
  })
  const names = children
    .filter((child) => child.isFile() && YAML_NAME.test(child.name))
    .map(({ name }) => name)
  if (names.length > LIMITS.files) {
    throw new InputError(`${folder} holds more than the limit of ${formatNumber(LIMITS.files)} files.`)
  }
  return Promise.all(names.sort().map((name) => readTextFile(join(folder, name))))
}
