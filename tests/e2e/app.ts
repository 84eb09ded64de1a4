import { test as base, expect } from '@playwright/test'
import { ownDisplay } from './fixture/display'
import { type LaunchOptions, RunningApp } from './fixture/running-app'
import { Scratch } from './fixture/scratch'

export { expect }
export { notesift, ROOT, SAMPLE } from './fixture/checkout'
export type { RunningApp }

interface Fixtures {
  /** Temporary files and folders, removed after the test. */
  scratch: Scratch
  /**
   * Starts the built app, on a new profile unless one is given. With a folder, it waits until that
   * is read and clustered. The test fails if any of its windows throws.
   *
   *     let app = await launch({ folder: scratch.copy(SAMPLE) })
   *     await app.page.keyboard.press('d')
   *     await app.saved()
   *     app = await app.restart()
   */
  launch: (options?: Partial<LaunchOptions>) => Promise<RunningApp>
}

export const test = base.extend<Fixtures, { display: void }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const end = await ownDisplay()
      await use()
      end()
    },
    { scope: 'worker', auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const scratch = new Scratch()
    await use(scratch)
    scratch.remove()
  },

  launch: async ({ scratch }, use, testInfo) => {
    const apps: RunningApp[] = []
    const launch: Fixtures['launch'] = async (options = {}) => {
      const app = await RunningApp.start({ ...options, profile: options.profile ?? scratch.folder() }, launch)
      apps.push(app)
      if (options.folder && options.wait !== false) await app.ready()
      return app
    }
    await use(launch)

    for (const [index, app] of apps.entries()) {
      if (app.isRunning && testInfo.status !== testInfo.expectedStatus) {
        // A window that has hung or crashed gives no picture, and must still be ended.
        await app.page.screenshot({ path: testInfo.outputPath(`window-${index}.png`) }).catch(() => {})
      }
      await app.kill()
    }
    const pageErrors = apps.flatMap((app) => app.pageErrors)
    expect(pageErrors, 'errors thrown in the window').toEqual([])
  },
})
