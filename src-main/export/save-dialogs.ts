import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type BrowserWindow, dialog } from 'electron'
import { count } from '@shared/base/count'
import type { TextFile } from '@shared/base/text-file'
import { sameFiles } from '../disk/same-files'
import { writeAllOrNone, writeWhole } from '../disk/write-whole'
import type { Workspace } from '../workspace/workspace'

/** What some file system forbids in a name: the `/` in `@scope/package 1.0.md`. */
const UNSAFE_IN_NAME = /[\\/:*?"<>|\p{Cc}]|^\.+$/gu
/** More would push the buttons off a small screen. */
const MAX_NAMES_SHOWN = 8

const safeName = (name: string): string => name.replace(UNSAFE_IN_NAME, '-')

/** The only way for the renderer to write: it gives names and text, and the user gives the place. */
export class SaveDialogs {
  private lastFolder = ''

  constructor(
    private readonly window: BrowserWindow,
    private readonly workspace: Workspace,
  ) {}

  async saveFile({ name, text }: TextFile): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.lastFolder, safeName(name)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath || !(await this.mayReplaceChangelogs([filePath]))) return null
    await writeWhole(filePath, text)
    this.lastFolder = dirname(filePath)
    return filePath
  }

  async saveFiles(files: readonly TextFile[]): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: `Choose a folder for ${count(files.length, 'file')}`,
      buttonLabel: 'Export here',
      properties: ['openDirectory', 'createDirectory'],
    })
    const [folder] = filePaths
    if (canceled || !folder) return null

    const texts = new Map(files.map(({ name, text }) => [join(folder, safeName(name)), text]))
    const existing = [...texts.keys()].filter(existsSync)
    const mayWrite =
      (await this.confirm(existing, `Replace ${count(existing.length, 'file')} in this folder?`)) &&
      (await this.mayReplaceChangelogs(existing))
    if (!mayWrite) return null
    await writeAllOrNone(texts)
    return folder
  }

  private mayReplaceChangelogs(targets: readonly string[]): Promise<boolean> {
    const { folder, statuses } = this.workspace
    const paths = [...statuses.keys()].filter((path) => statuses.get(path) !== 'skipped')
    const changelogs = folder ? paths.map((path) => join(folder.path, path)) : []
    return this.confirm(sameFiles(targets, changelogs), 'Replace a changelog that this workspace reads?')
  }

  private async confirm(replaced: readonly string[], message: string): Promise<boolean> {
    if (replaced.length === 0) return true
    const names = replaced.slice(0, MAX_NAMES_SHOWN).map((location) => basename(location))
    if (replaced.length > names.length) names.push('…')
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message,
      detail: `The export would overwrite everything in ${names.join(', ')}.`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    })
    return response === 1
  }
}
