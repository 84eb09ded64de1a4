import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { expect, it, vi } from 'vitest'
import { release } from '../../support/release-text'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'
import { follow } from './follow'

const PATIENCE = { timeout: 20_000 }

// The real limit belongs to the whole machine, so the test fails the call as the kernel would.
it.runIf(process.platform === 'linux')(
  'says once what to do when watches run out, and reads on request',
  async () => {
    vi.spyOn(fs, 'watch').mockImplementation(() => {
      throw Object.assign(new Error('System limit for number of file watchers reached'), { code: 'ENOSPC' })
    })
    syncBuiltinESMExports()
    const folder = temporaryFolder({ 'a/NEWS.md': release('1.0.0', 'Add a kettle.') })
    const view = follow(folder)
    const notices = () => view.reports.filter(({ type }) => type === 'notice').map(({ message }) => message)
    await expect.poll(notices, PATIENCE).toEqual([expect.stringContaining('fs.inotify.max_user_watches')])

    writeFiles(folder, { 'b/NEWS.md': release('1.0.0', 'Add a teapot.') })
    view.follower.refresh()
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a kettle.', 'Add a teapot.'])
    await view.follower.close()
    expect(notices()).toHaveLength(1)
  },
)
