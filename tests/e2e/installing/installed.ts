import { chromium, expect, type Page } from '@playwright/test'
import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { once } from 'node:events'
import { dirname } from 'node:path'
import { ROOT } from '../fixture/checkout'

export const LINUX_ONLY = 'Installing is tested on Linux only'

export const DEBUGGING = '--remote-debugging-port=0'
/** Chromium's answer to that switch: `DevTools listening on ws://127.0.0.1:40123/devtools/browser/…`. */
const LISTENING = /DevTools listening on (\S+)\s/

/** `npm test` leaves its own settings and the checkout's commands in the environment, which a user would not have. */
const userEnvironment = () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
})

/** Runs a command that must succeed, and answers its standard output. */
export function succeed([command, ...args]: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    env: userEnvironment(),
    ...options,
    encoding: 'utf8',
  })
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
  return stdout
}

/**
 * Starts an installed app as its user would, and hands its window to `inspect`. Playwright's launcher
 * cannot: it needs Node's inspector, which a fuse turns off, and knows nothing of the `notesift` command.
 */
export async function withWindow(
  [command, ...args]: string[],
  { profile, env }: { profile: string; env?: Record<string, string> },
  inspect: (page: Page) => Promise<void>,
) {
  const child = spawn(command, [...args, `--user-data-dir=${profile}`], {
    cwd: dirname(profile),
    env: { ...userEnvironment(), ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  })
  const exited = once(child, 'exit')
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  try {
    await expect.poll(() => log).toMatch(LISTENING)
    const [context] = (await chromium.connectOverCDP(LISTENING.exec(log)[1])).contexts()
    context.setDefaultTimeout(30_000)
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await inspect(page)
    expect(await page.pageErrors()).toEqual([])
  } finally {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
    await exited
  }
}

/** Passes only if the worker, the preload and the page were all installed, and found each other. */
export async function expectSampleIn(page: Page) {
  await expect(page.getByRole('grid')).toBeVisible()
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false')
  await page.getByRole('searchbox').fill('descriptor leak')
  await expect(page.getByRole('row').filter({ hasText: 'artifact uploader' })).toHaveCount(1)
}
