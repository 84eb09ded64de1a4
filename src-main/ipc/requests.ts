import { app, type BrowserWindow, clipboard, shell } from 'electron'
import { InputError } from '@shared/base/errors'
import { runTemplate } from '../export/run-template'
import { SaveDialogs } from '../export/save-dialogs'
import type { Backups } from '../workspace/backups'
import type { Workspace } from '../workspace/workspace'
import { backportRequests } from './backport-requests'
import { backupRequests } from './backup-requests'
import { changelogRequests } from './changelog-requests'
import { coverageRequests } from './coverage-requests'
import { fileRequests } from './file-requests'
import { folderRequests } from './folder-requests'
import { handle } from './handle'
import { importRequests } from './import-requests'
import { usesRequests } from './uses-requests'

export function answerRequests(window: BrowserWindow, workspace: Workspace, backups: Backups): void {
  const saveDialogs = new SaveDialogs(window, workspace)
  handle(window.webContents, {
    ...folderRequests(window, workspace),
    ...fileRequests(window, workspace),
    ...changelogRequests(window, workspace),
    ...coverageRequests(window, workspace),
    ...importRequests(window),
    ...backportRequests(window, workspace),
    ...usesRequests(window, workspace),
    ...backupRequests(backups, workspace),
    'export:file': (file) => saveDialogs.saveFile(file),
    'export:folder': (files) => saveDialogs.saveFiles(files),
    'template:run': runTemplate,
    'app:info': () => ({
      platform: process.platform,
      version: app.getVersion(),
      userName: process.env.USER ?? process.env.USERNAME ?? 'me',
    }),
    'database:delete': () => window.webContents.session.clearStorageData({ storages: ['indexdb'] }),
    'link:open': (url) => shell.openExternal(webAddress(url)),
    'clipboard:write': (text) => clipboard.writeText(text),
  })
}

/** Any other scheme could start a program of the note's author's choosing. */
function webAddress(text: string): string {
  const url = URL.parse(text)
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
    throw new InputError('Only http and https links open.')
  return url.href
}
