import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, notesift, ROOT, type RunningApp, test } from './app'
import { exportTriage } from './fixture/draft'
import { tableOf } from './fixture/table'

/** A folder for each format: what a release stored, beside the changelogs that it is about. Never rewrite one. */
const STORED = join(ROOT, 'tests/fixtures/stored')
/** A database and backups know their folder by its path, so the changelogs must stand where they stood. */
const FOLDER = '/tmp/notesift-stored/relay'

const recordsIn = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((line) => !line.notesift)

async function expectTriage(app: RunningApp, stored, exported) {
  const table = tableOf(app)
  await table.find('status:keep', 2)
  await table.find('batches group:sinks is:commented')
  await table.find('dry kind:api is:action-required')
  await table.find('retry status:drop')
  await table.find('deadlock midnight')
  await table.find('sockets', 2)
  await table.find('project:replay')
  await table.find('prototype', 0)
  await expect(app.page.getByRole('button', { name: 'Fixes', exact: true })).toBeVisible()
  await expect(app.page.getByRole('status')).not.toContainText('unmatched')

  await exportTriage(app, exported)
  expect(recordsIn(exported)).toEqual(expect.arrayContaining(recordsIn(join(stored, 'triage.jsonl'))))
}

// The other folders there hold single cases, for unit tests.
for (const format of readdirSync(STORED).filter((name) => Number.isInteger(Number(name)))) {
  const stored = join(STORED, format)

  test.describe(`what was stored in format ${format}`, () => {
    test.skip(process.platform !== 'linux', `The stored profiles know their folder as ${FOLDER}`)
    test.beforeEach(() => cpSync(join(stored, 'changelogs'), FOLDER, { recursive: true }))
    test.afterEach(() => rmSync(dirname(FOLDER), { recursive: true }))

    const profileWith = (scratch, part) => {
      const profile = scratch.folder()
      cpSync(join(stored, 'profile', part), join(profile, part), { recursive: true })
      return profile
    }

    test('opens whole as a database, with its undo history', async ({ launch, scratch }) => {
      const app = await launch({ folder: FOLDER, profile: profileWith(scratch, 'IndexedDB') })
      await expectTriage(app, stored, scratch.path('triage.jsonl'))
      await expect(app.page.getByRole('alert')).toHaveCount(0)
      await tableOf(app).find('status:drop')
      await app.menu('redo')
      await tableOf(app).find('first status:drop')
      for (let step = 0; step < 2; step++) await app.menu('undo')
      await tableOf(app).find('retry status:keep')
    })

    test('opens whole as a backup', async ({ launch, scratch }) => {
      const app = await launch({ folder: FOLDER, profile: profileWith(scratch, 'backups') })
      await expectTriage(app, stored, scratch.path('triage.jsonl'))
    })

    test('opens whole as a triage file', async ({ launch, scratch }) => {
      const app = await launch({ folder: FOLDER })
      await app.answerOpen(join(stored, 'triage.jsonl'))
      await app.menu('importTriage')
      await app.page.getByRole('button', { name: 'Import', exact: true }).click()
      await expectTriage(app, stored, scratch.path('triage.jsonl'))
    })

    test('gives its draft to the command line, in a clone of another name', ({ scratch }) => {
      const clone = scratch.path('tools')
      cpSync(FOLDER, clone, { recursive: true })
      const call = ['export', clone, '--triage', join(stored, 'triage.jsonl'), '--draft', 'Spring']
      const notes = JSON.parse(notesift(...call, '--format', 'json').stdout)
      expect(notes).toMatchObject({
        title: 'Relay in spring',
        date: '2025-03-05',
        introduction: 'Faster *and* safer.',
        account: { dropped: 1, leftOut: 1, byHand: 1 },
      })
      expect(notes.sections.map(({ notes }) => notes.map(({ markdown }) => markdown))).toEqual([
        ['A dry run for replays.'],
        ['The HTTP sink now **batches**.'],
        ['The journal no longer hangs at midnight.', 'NONE'],
        ['Redrew the logo.'],
      ])
    })
  })
}
