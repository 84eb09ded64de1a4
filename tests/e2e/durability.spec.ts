import fc from 'fast-check'
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test } from './app'
import { tableOf } from './fixture/table'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))

const backupsOf = ({ options }) =>
  filesIn(join(options.profile, 'backups'))
    .filter((path) => !path.endsWith('folder.txt'))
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

test('what was shown as saved survives SIGKILL at 50 seeded moments', async ({ launch, scratch }) => {
  test.setTimeout(20 * 60_000)
  const BATCH = 10
  const notes = Array.from({ length: 4000 }, (_, index) => `- n${index}\n`).join('')
  const round = fc.record({ saved: fc.integer({ min: 1, max: 3 }), racing: fc.nat(3), wait: fc.nat(30) })
  let app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': `## 1.0.0\n\n${notes}` }) })
  const dropped = async () => 4001 - Number(await app.grid.getAttribute('aria-rowcount'))
  const dropBatch = () => tableOf(app).press(...Array(BATCH - 1).fill('Shift+ArrowDown'), 'd', 'Home')
  await tableOf(app).find('status:unreviewed', 4000)

  for (const { saved, racing, wait } of fc.sample(round, { seed: 1, numRuns: 50, unbiased: true })) {
    for (let batch = 0; batch < saved; batch++) await dropBatch()
    await app.saved()
    let promised = await dropped()
    // The kill lands among these writes, some of which the window may have shown as saved by then.
    for (let batch = 0; batch < racing; batch++) await dropBatch()
    await app.page.waitForTimeout(wait)
    const [shown, isSaved] = await app.page.evaluate(() => [
      4001 - Number(document.querySelector('[role=grid]').ariaRowCount),
      /\bSaved\b/.test(document.querySelector('[role=status]').textContent),
    ])
    if (isSaved) promised = shown
    await tableOf(app).press(...Array(BATCH - 1).fill('Shift+ArrowDown'), 'd')
    await app.kill()

    app = await app.restart()
    await app.searchbox.fill('status:unreviewed')
    await expect(tableOf(app).facet('Status', 'Unreviewed')).toBeChecked()
    await app.grid.focus()
    const kept = await dropped()
    expect(kept).toBeGreaterThanOrEqual(promised)
    expect(kept % BATCH, 'a bulk action is stored whole or not at all').toBe(0)
    await expect(tableOf(app).column('note').first()).toHaveText(`n${kept}`)
    await expect(app.page.getByRole('alert')).toHaveCount(0)
  }
})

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
  await expect(app.page.getByRole('alert')).toContainText('restored from a backup')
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
