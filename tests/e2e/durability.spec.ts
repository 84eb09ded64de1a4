import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test } from './app'
import { tableOf } from './fixture/table'
import { faultsWhenSmall } from './fixture/violations'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))

const backupsOf = ({ options }) =>
  filesIn(join(options.profile, 'backups'))
    .filter((path) => path.endsWith('.json'))
    .sort()

/** A profile whose one decision is stored and backed up, with the app closed. */
async function dropOneAndQuit(launch, scratch) {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  await tableOf(app).find('sqlite')
  await tableOf(app).press('d')
  await app.saved()
  await app.quit()
  return app
}

const databaseOf = ({ options }) => join(options.profile, 'IndexedDB')

// Each is the start of a record: a checksum, a length and a type.
const TORN_WRITES = {
  'inside a header': [1, 2, 3],
  'after a header': [1, 2, 3, 4, 200, 0, 1],
}

for (const [place, bytes] of Object.entries(TORN_WRITES)) {
  test(`a write that a kill tore ${place} costs nothing that is saved before or after`, async ({
    launch,
    scratch,
  }) => {
    let app = await launch({ folder: scratch.copy(SAMPLE) })
    for (const words of ['sqlite', 'postgresql']) {
      await tableOf(app).find(words)
      await tableOf(app).press('d')
      await app.saved()
      await app.kill()
      const logs = filesIn(databaseOf(app)).filter((path) => /\.log$|MANIFEST/.test(path))
      expect(logs).toHaveLength(2)
      for (const log of logs) appendFileSync(log, Buffer.from(bytes))
      app = await app.restart()
    }
    await tableOf(app).find('status:drop', 2)
    await expect(app.page.getByRole('alert')).toHaveCount(0)
  })
}

async function expectRestoredForGood(app) {
  await tableOf(app).find('sqlite status:drop')
  await app.saved()
  const again = await app.restart()
  await tableOf(again).find('sqlite status:drop')
  await expect(again.page.getByRole('alert')).toHaveCount(0)
}

test('triage comes back from a backup when the database is gone', async ({ launch, scratch }) => {
  let app = await dropOneAndQuit(launch, scratch)
  rmSync(databaseOf(app), { recursive: true })
  app = await app.restart()
  await expect(app.page.getByRole('alert')).toContainText('Restored from a backup: 1 decision.')
  await expectRestoredForGood(app)
})

test('a corrupt database shows the backup, and is rebuilt from it when the user says so', async ({
  launch,
  scratch,
}) => {
  let app = await dropOneAndQuit(launch, scratch)
  for (const path of filesIn(databaseOf(app))) writeFileSync(path, 'not a database\n'.repeat(500))
  app = await app.restart()
  await tableOf(app).find('sqlite status:drop')
  await app.page.getByRole('alert').getByRole('button', { name: 'Rebuild from backups' }).click()
  await expect(app.page.getByRole('log')).toContainText('was rebuilt')
  await expectRestoredForGood(app)
})

const NUMBERED = `## 1.0.0\n\n${Array.from({ length: 60 }, (_, index) => `- n${index}\n`).join('')}`

async function dropNext(app, total, unreviewed) {
  await tableOf(app).find('status:unreviewed', unreviewed)
  await tableOf(app).press(...Array(total).fill('d'))
}

function halveLog(app) {
  const log = filesIn(databaseOf(app)).find((path) => path.endsWith('.log'))
  truncateSync(log, Math.floor(statSync(log).size / 2))
}

test('decisions cut from the database come back from the backup, and are listed', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': NUMBERED }) })
  await dropNext(app, 40, 60)
  await app.saved()
  await app.quit()
  halveLog(app)

  app = await app.restart()
  await tableOf(app).find('status:drop', 40)
  const notice = await app.page.getByRole('alert').textContent()
  const restored = Number(/Restored from a backup: (\d+) decisions/.exec(notice)[1])
  await app.page.getByRole('alert').getByRole('button', { name: 'Show' }).click()
  await expect(app.page.getByRole('dialog').getByRole('row')).toHaveCount(restored + 1)
  await expect(app.page.getByRole('dialog')).toContainText('n39')
  expect(await faultsWhenSmall(app)).toEqual([])
  await app.saved()
  await app.quit()

  // Each copy is now whole by itself.
  expect(readFileSync(backupsOf(app).at(-1), 'utf8').match(/"drop"/g)).toHaveLength(40)
  rmSync(join(app.options.profile, 'backups'), { recursive: true })
  app = await app.restart()
  await tableOf(app).find('status:drop', 40)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('a decision that was undone stays undone when the database loses the undoing', async ({
  launch,
  scratch,
}) => {
  let app = await dropOneAndQuit(launch, scratch)
  const earlier = scratch.path('IndexedDB')
  cpSync(databaseOf(app), earlier, { recursive: true })
  app = await app.restart()
  await app.menu('undo')
  await tableOf(app).find('sqlite status:unreviewed')
  await app.quit()
  rmSync(databaseOf(app), { recursive: true })
  renameSync(earlier, databaseOf(app))

  app = await app.restart()
  await tableOf(app).find('sqlite status:unreviewed')
})

test('a run in which the database cannot be opened loses nothing, nor does the run before', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': NUMBERED }) })
  await dropNext(app, 5, 60)
  app = await app.restart()
  // The kill comes before the backup is due, so only the database is sure to hold this one.
  await tableOf(app).find('n59')
  await tableOf(app).press('y')
  await app.saved()
  await app.kill()
  const aside = scratch.path('IndexedDB')
  renameSync(databaseOf(app), aside)
  writeFileSync(databaseOf(app), 'in the way')

  app = await app.restart()
  await expect(app.page.getByRole('alert')).toContainText('cannot be read')
  await tableOf(app).find('-status:drop', 55)
  await tableOf(app).press('Home', ...Array(10).fill('d'))
  await expect(app.page.getByRole('status')).toContainText('10 edits not stored')
  await app.quit()
  rmSync(databaseOf(app))
  renameSync(aside, databaseOf(app))

  app = await app.restart()
  await tableOf(app).find('status:drop', 15)
  await tableOf(app).find('n59 status:keep')
  await expect(app.page.getByRole('alert')).toContainText('Restored from a backup: 10 decisions.')
})

test('a database that can be opened again in mid-run keeps its undo steps', async ({ launch, scratch }) => {
  let app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': NUMBERED }) })
  await dropNext(app, 3, 60)
  await app.menu('undo')
  await tableOf(app).find('status:drop', 2)
  await app.menu('closeFolder')
  await expect(app.grid).toHaveCount(0)
  const mend = await app.page.evaluateHandle(() => {
    const { get } = IDBObjectStore.prototype
    IDBObjectStore.prototype.get = () => {
      throw new DOMException('The disk is away.', 'UnknownError')
    }
    return () => (IDBObjectStore.prototype.get = get)
  })
  await app.answerOpen(app.options.folder)
  await app.menu('openFolder')
  await expect(app.page.getByRole('alert')).toContainText('cannot be read')
  await mend.evaluate((run) => void run())
  await tableOf(app).find('n59')
  await tableOf(app).press('y')
  await app.saved()

  app = await app.restart()
  await app.menu('showHistory')
  await expect(app.page.getByRole('dialog').locator('li .truncate')).toHaveText([
    'Keep “n59”',
    'Drop “n1”',
    'Drop “n0”',
  ])
})

test('the backup brings back neither an undone import nor discarded typing', async ({ launch, scratch }) => {
  const source = await dropOneAndQuit(launch, scratch)
  let app = await launch({ folder: source.options.folder })
  const backedUp = (text) =>
    expect(() => expect(readFileSync(backupsOf(app).at(-1), 'utf8')).toContain(text)).toPass()
  const killOnceSaved = async () => {
    await app.saved()
    await app.kill()
    app = await app.restart()
  }
  await app.answerOpen(backupsOf(source).at(-1))
  await app.menu('importTriage')
  await app.page.getByRole('button', { name: 'Import', exact: true }).click()
  await backedUp('"drop"')
  await app.menu('undo')
  await tableOf(app).find('sqlite status:unreviewed')
  await killOnceSaved()

  await tableOf(app).find('sqlite status:unreviewed')
  await tableOf(app).press('c')
  await app.page.getByRole('textbox', { name: 'Comment' }).fill('Second thoughts')
  await backedUp('Second thoughts')
  await tableOf(app).press('Escape')
  await killOnceSaved()
  await tableOf(app).find('is:commented', 0)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('a damaged backup gives way to the one before it', async ({ launch, scratch }) => {
  let app = await (await dropOneAndQuit(launch, scratch)).restart()
  await tableOf(app).press('a')
  await app.saved()
  await app.quit()
  const newest = backupsOf(app).at(-1)
  writeFileSync(newest, readFileSync(newest).subarray(0, 100))
  rmSync(databaseOf(app), { recursive: true })

  app = await app.restart()
  await expect(app.page.getByRole('alert')).toContainText('older than 1 damaged backup')
  await tableOf(app).find('sqlite status:drop -is:action-required')
})

test('a write that fails is shown, and is stored when it is tried again', async ({ launch, scratch }) => {
  let app = await launch({ folder: scratch.copy(SAMPLE) })
  // As on a full disk, the real transaction aborts partway.
  const mend = await app.page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args)
      if (this.name === 'steps') this.transaction.abort()
      return request
    }
    return () => (IDBObjectStore.prototype.put = put)
  })
  await tableOf(app).find('pool', 2)
  await tableOf(app).press('d', 'd')
  await expect(app.page.getByRole('alert')).toContainText('could not be stored')
  await expect(app.page.getByRole('status')).toContainText('2 edits not stored')

  await mend.evaluate((run) => void run())
  await app.page.getByRole('alert').getByRole('button', { name: 'Try again' }).click()
  await app.saved()
  app = await app.restart()
  await tableOf(app).find('pool status:drop', 2)
})

test('a database that vanishes under the window is written whole by the next edit', async ({
  launch,
  scratch,
}) => {
  const app = await (await dropOneAndQuit(launch, scratch)).restart()
  await app.electron.evaluate(({ session }) =>
    session.defaultSession.clearStorageData({ storages: ['indexdb'] }),
  )
  await tableOf(app).find('postgresql')
  await tableOf(app).press('y')
  await expectRestoredForGood(app)
})

test('a database from a newer release is refused untouched', async ({ launch, scratch }) => {
  let app = await dropOneAndQuit(launch, scratch)
  app = await app.restart()
  await app.page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('notesift', 990)
        request.onupgradeneeded = () => request.result.deleteObjectStore('steps')
        request.onsuccess = () => resolve(request.result.close())
      }),
  )
  const backups = backupsOf(app)

  app = await app.restart()
  await expect(app.page.getByRole('alert')).toContainText('A newer Notesift')
  await tableOf(app).find('postgresql')
  await tableOf(app).press('d')
  await expect(tableOf(app).current.getByRole('img', { name: 'Unreviewed' })).toBeVisible()
  expect(await app.page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'notesift', version: 990 }])
  await app.quit()
  expect(backupsOf(app)).toEqual(backups)
})
