import { chmodSync, existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, ROOT, SAMPLE, test } from '../app'
import { MANIFEST } from '../fixture/checkout'
import type { Scratch } from '../fixture/scratch'
import { DEBUGGING, expectSampleIn, LINUX_ONLY, succeed, withWindow } from './installed'

test.skip(process.platform !== 'linux', LINUX_ONLY)
// An install from git fetches every development package, and builds.
test.slow()

test("installed from npm pack's tarball, notesift scans a folder and opens it", async ({ scratch }) => {
  const destination = scratch.folder()
  const tarball = succeed(['npm', 'pack', '--silent', `--pack-destination=${destination}`]).trim()
  await installAndUse(join(destination, tarball), scratch)
})

test('installed from a git URL, notesift scans a folder and opens it', async ({ scratch }) => {
  test.skip(!existsSync(join(ROOT, '.git')), 'This copy of the source is not a git checkout')
  const commit = succeed(['git', 'rev-parse', 'HEAD']).trim()
  await installAndUse(`git+${pathToFileURL(ROOT)}#${commit}`, scratch)
})

async function installAndUse(source: string, scratch: Scratch) {
  const prefix = scratch.folder()
  // Without --install-links, npm links a global install from git to a temporary clone, and then deletes that.
  const flags = ['--global', '--install-links', `--prefix=${prefix}`, '--prefer-offline', '--no-audit']
  succeed(['npm', 'install', ...flags, source], { cwd: prefix })
  const notesift = join(prefix, 'bin/notesift')
  const folder = scratch.copy(SAMPLE)
  expect(realpathSync(notesift)).toContain(prefix)

  expect(succeed([notesift, '--version'], { cwd: folder }).trim()).toBe(MANIFEST.version)
  const { releases } = JSON.parse(succeed([notesift, 'scan', '.', '--json'], { cwd: folder }))
  expect(releases).toHaveLength(17)

  const env = { ELECTRON_OVERRIDE_DIST_PATH: debuggableRuntime(scratch) }
  await withWindow([notesift, folder], { profile: scratch.folder(), env }, expectSampleIn)
}

/** The checkout's Electron with a port to look through, which also spares the install its own download. */
function debuggableRuntime(scratch: Scratch) {
  const electron = createRequire(import.meta.url)('electron')
  const runtime = scratch.folder({ electron: `#!/bin/sh\nexec "${electron}" "$@" ${DEBUGGING}\n` })
  chmodSync(join(runtime, 'electron'), 0o755)
  return runtime
}
