import { appendFileSync, cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { release } from '../../support/release-text'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'
import { follow } from './follow'

const PATIENCE = { timeout: 10_000, interval: 10 }
const PATHS = ['CHANGELOG.md', 'NEWS.md', 'a/CHANGELOG.md', 'a/b/CHANGELOG.md', '.changes/v1.0.0.md']
const remove = (location) => rmSync(location, { recursive: true, force: true })

const ACTIONS = {
  write: (folder, { path, text }) => writeFiles(folder, { [path]: text }),
  saveByRename(folder, { path, text }) {
    writeFiles(folder, { [`${path}.tmp`]: text })
    renameSync(join(folder, `${path}.tmp`), join(folder, path))
  },
  async writeInHalves(folder, { path, text, pause }) {
    writeFiles(folder, { [path]: text.slice(0, 15) })
    await setTimeout(pause)
    appendFileSync(join(folder, path), text.slice(15))
  },
  move(folder, { path, other }) {
    if (!existsSync(join(folder, path))) return
    mkdirSync(dirname(join(folder, other)), { recursive: true })
    renameSync(join(folder, path), join(folder, other))
  },
  remove: (folder, { path }) => remove(join(folder, path)),
  removeItsFolder: (folder, { path }) => remove(dirname(join(folder, path))),
  ignore: (folder, { path }) => writeFiles(folder, { '.gitignore': `/${path.split('/')[0]}` }),
  async leaveAndReturn(folder, { path, pause }) {
    const location = dirname(join(folder, path))
    if (!existsSync(location)) return
    renameSync(location, `${folder}-away`)
    await setTimeout(pause)
    renameSync(`${folder}-away`, location)
  },
  async replaceWithCopy(folder, { pause }) {
    if (!existsSync(folder)) return
    renameSync(folder, `${folder}-away`)
    await setTimeout(pause)
    cpSync(`${folder}-away`, folder, { recursive: true })
    remove(`${folder}-away`)
  },
}

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS)),
  path: fc.constantFrom(...PATHS),
  other: fc.constantFrom(...PATHS),
  // Of one length, so that a file's size never gives a change away.
  text: fc
    .integer({ min: 1, max: 3 })
    .map((n) => release(`1.0.${n}`, `Fix the lid of kettle ${n}. (#1${n})`)),
  // Either side of the watcher's quiet time.
  pause: fc.constantFrom(0, 20, 45, 120),
})

async function expectFresh(watched, folder) {
  const fresh = follow(folder)
  const expected = await vi.waitUntil(fresh.state, PATIENCE)
  await fresh.follower.close()
  await expect.poll(watched.state, PATIENCE).toEqual(expected)
}

it(
  'ends equal to a fresh open after any sequence of changes, and is still watching',
  { timeout: 300_000 },
  async () => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 8 }), async (steps) => {
      const folder = temporaryFolder(
        Object.fromEntries(PATHS.map((path) => [path, release('0.1.0', 'Add tea.')])),
      )
      const watched = follow(folder)
      await vi.waitUntil(watched.state, PATIENCE)
      for (const step of steps) {
        await setTimeout(step.pause)
        await ACTIONS[step.action](folder, step)
      }
      await expectFresh(watched, folder)

      // Long enough that no pass left over from the steps can find this write in the watcher's stead.
      await setTimeout(150)
      writeFiles(folder, { [steps.at(-1).path]: release('2.0.0', 'Add a tray.') })
      await expectFresh(watched, folder)
      await watched.follower.close()
    })
    await fc.assert(property, { numRuns: 20, endOnFailure: true })
  },
)
