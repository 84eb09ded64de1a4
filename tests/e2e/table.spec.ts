import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test } from './app'
import { tableOf } from './fixture/table'

test('the first screen opens the sample, a chosen folder and a recent one', async ({ launch, scratch }) => {
  const app = await launch()
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(app.grid).toContainText('client certificate')

  await app.menu('closeFolder')
  await app.answerOpen(scratch.folder({ NEWS: '## 1.0.0\n\n- Began to ship\n' }, 'relay'))
  await page.getByRole('button', { name: 'Open a folder' }).click()
  await expect(tableOf(app).column('note')).toHaveText(['Began to ship'])

  await app.menu('closeFolder')
  await page
    .getByRole('region', { name: 'Recent folders' })
    .getByRole('button', { name: /^relay/ })
    .click()
  await expect(tableOf(app).column('note')).toHaveText(['Began to ship'])
})

test('a folder dropped on the window opens', async ({ launch, scratch }) => {
  const app = await launch()
  await app.page.getByRole('button', { name: 'Try the sample' }).waitFor()
  const session = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [scratch.copy(SAMPLE)], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
  await expect(app.grid).toContainText('client certificate')
})

test('the query, the facets, the chart and saved views stay in step', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const { page, searchbox } = app
  const table = tableOf(app)

  await table.press('/')
  await page.keyboard.type('ki')
  await table.press('Tab')
  await page.keyboard.type('fi')
  await table.press('Tab')
  await expect(searchbox).toHaveValue('kind:fix ')
  await expect(table.facet('Kind', 'Fix')).toBeChecked()

  await table.facet('Group', 'Storage').click()
  await expect(searchbox).toHaveValue('kind:fix group:storage')
  await expect(table.rows).toHaveCount(4)
  await expect(table.facet('Group', 'Storage')).toContainText('0/4')
  await page.getByRole('button', { name: 'Save this filter as a view' }).click()
  await page.keyboard.type('Storage fixes\n')

  await table.facet('Version', '1.9').click({ modifiers: ['Alt'] })
  // A fix that was backported to 1.9 stays, as its entry on the other branch.
  await expect(table.rows).toHaveCount(3)
  await expect(table.column('versions').filter({ hasText: '1.9' })).toHaveCount(0)
  await page.getByRole('button', { name: '1.10.3: 1 change' }).click()
  await expect(searchbox).toHaveValue('kind:fix group:storage version:1.10.3')
  await expect(table.rows).toHaveCount(1)

  await table.find('kind:bug', 0)
  await expect(searchbox).toHaveAccessibleDescription(/has no value “bug”/)
  await table.find('"connection pool" sqlite')
  await expect(table.rows.locator('mark')).toHaveText(['SQLite', 'connection pool'])
  await page.getByRole('button', { name: 'Storage fixes', exact: true }).click()
  await expect(table.rows).toHaveCount(4)
})

test('a query is typed, corrected and completed while the folder still loads', async ({
  launch,
  scratch,
}) => {
  const app = await launch()
  const { page, searchbox } = app
  const table = tableOf(app)
  const loading = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const contents = BrowserWindow.getAllWindows()[0].webContents
    const send = contents.send.bind(contents)
    const finish = Promise.withResolvers<void>()
    contents.send = (channel, event) =>
      event.type === 'settled' ? finish.promise.then(() => send(channel, event)) : send(channel, event)
    return finish
  })
  await app.answerOpen(
    scratch.folder({
      NEWS: '## 1.0.0\n\n### Fixed\n\n- Mended a leak\n- Mended a race\n\n### Added\n\n- A leak check\n',
    }),
  )
  await page.getByRole('button', { name: 'Open a folder' }).click()
  await expect(table.rows).toHaveCount(3)

  await table.press('/')
  await page.keyboard.type('lk')
  await table.press('ArrowLeft')
  await page.keyboard.type('ea')
  await expect(searchbox).toHaveValue('leak')
  await expect(table.rows).toHaveCount(2)

  await table.press('End')
  await page.keyboard.type(' kind:fi')
  await expect(page.getByRole('option')).toHaveText([/^fix/])
  await table.press('Tab')
  await page.keyboard.type('ki\n')
  await expect(searchbox).toHaveValue('leak kind:fix ki')
  await expect(page.getByRole('listbox')).toBeHidden()

  await searchbox.fill('leak kind:fix')
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'true')
  await loading.evaluate((finish) => finish.resolve())
  await app.ready()
  await expect(table.column('note')).toHaveText(['Mended a leak'])
})

test('a change expands to its entries, which can be seen in their files and split off', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const table = tableOf(app)
  await table.find('descriptor leak')
  await table.press('ArrowRight')
  await expect(table.column('versions')).toHaveText(['1.10.1 1.9.3+1', '1.11.0-alpha.1', '1.10.1', '1.9.3'])

  await table.detail.getByRole('button', { name: /^CHANGELOG-1.9.md:/ }).click()
  await expect(table.detail.getByRole('group', { name: /around line/ })).toContainText(
    '](https://example.com/',
  )

  await table.rows.last().click()
  await table.press('s')
  await expect(table.column('versions').last()).toHaveText('1.9.3')
  await expect(app.page.getByTestId('found')).toHaveText('2 changes')
  await table.press('e')
  await expect(app.page.getByTestId('found')).toHaveText('3 entries')

  await table.press('e', 'f')
  await table.detail.getByRole('button', { name: 'Merge' }).first().click()
  await expect(app.page.getByTestId('found')).toHaveText('1 change')
})

test('columns sort together, and their layout and the filter come back at launch', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.copy(SAMPLE) })
  const header = (name) => app.grid.getByRole('columnheader', { name })
  await tableOf(app).find('pool', 2)
  await header('Kind').click()
  await header('Versions').click({ modifiers: ['Shift'] })
  await expect(tableOf(app).column('versions')).toHaveText(['1.9.1', '1.11.0-beta.1'])

  await header('Versions').dragTo(header('Note'))
  const edge = await header('Versions').locator('.resize-handle').boundingBox()
  const { width } = await header('Versions').boundingBox()
  await app.page.mouse.move(edge.x + 3, edge.y + 5)
  await app.page.mouse.down()
  await app.page.mouse.move(edge.x + 53, edge.y + 5)
  await app.page.mouse.up()
  expect((await header('Versions').boundingBox()).width).toBe(width + 50)
  await app.page.getByRole('button', { name: 'Choose columns' }).click()
  await app.page.getByRole('dialog').getByRole('checkbox', { name: 'Authors' }).uncheck()

  app = await app.restart({ folder: undefined })
  await app.ready()
  await expect(app.grid.getByRole('columnheader')).toHaveText([
    '',
    'Versions2',
    'Note',
    'Kind1',
    'Date',
    'Groups',
    'References',
  ])
  expect((await header('Versions').boundingBox()).width).toBe(width + 50)
  await expect(tableOf(app).column('versions')).toHaveText(['1.9.1', '1.11.0-beta.1'])
})

test('a selection is decided in one step, and copies as Markdown', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const table = tableOf(app)
  await table.find('"built with Go" status:unreviewed', 10)
  await table.press('Shift+ArrowDown', 'ControlOrMeta+c')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(
      /^- Tidewheel is now built with Go 1.24.5. \(\[#1085\]\(https:\S+\), @dev-six\)\n- .* Go 1.24.4.*\n$/,
    )

  await table.press('ControlOrMeta+a', 't')
  await app.page.getByRole('combobox', { name: 'Commands' }).pressSequentially('maint\n')
  await expect(table.facet('Kind', 'Maintenance')).toContainText('10')
  await table.rows.nth(2).click({ button: 'right' })
  await app.page.getByRole('menuitem', { name: 'Drop' }).click()
  await expect(table.rows).toHaveCount(0)
  await table.press('ControlOrMeta+z')
  await expect(table.rows).toHaveCount(10)
})

test('edits, renames and deletions of files leave scroll position, selection and triage alone', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.copy(SAMPLE)
  const app = await launch({ folder })
  const table = tableOf(app)
  await table.press('PageDown', 'PageDown', 'd', 'ArrowUp', 'x')
  const { y } = await table.current.boundingBox()
  const note = await table.current.locator('.cell-note').textContent()
  const entries = parseInt(await app.page.getByRole('status').textContent())
  const staysAfter = async (added) => {
    await expect(app.page.getByRole('status')).toContainText(`${entries + added} entries`)
    await expect(table.current.locator('.cell-note')).toHaveText(note)
    await expect(table.current).toHaveAttribute('aria-selected', 'true')
    await expect(table.facet('Status', 'Drop')).toContainText('1')
    expect((await table.current.boundingBox()).y).toBeCloseTo(y, 0)
  }

  const newest = join(folder, 'CHANGELOG-1.11.md')
  writeFileSync(
    newest,
    `# v1.11.0-rc.1\n\n- Added a moon phase\n- Removed the tide table\n\n${readFileSync(newest, 'utf8')}`,
  )
  await staysAfter(2)
  writeFileSync(join(folder, 'CHANGELOG-1.12.md'), '# v1.12.0-alpha.1\n\n- Began to chart currents\n')
  await staysAfter(3)
  renameSync(join(folder, 'CHANGELOG-1.10.md'), join(folder, 'CHANGELOG-1.10.markdown'))
  rmSync(join(folder, 'CHANGELOG-1.12.md'))
  await staysAfter(2)
})

test('rows are drawn ahead of a scroll either way, and only while it lasts', async ({ launch }) => {
  const app = await launch({ folder: SAMPLE })
  const drawn = await app.grid.evaluateHandle((grid) => {
    const farthest = { above: 0, below: 0 }
    const beyondEdges = () => {
      const rows = grid.querySelector('[role=row][data-index]').parentElement.getBoundingClientRect()
      const { top, bottom } = grid.getBoundingClientRect()
      return { above: top - rows.top, below: rows.bottom - bottom }
    }
    new MutationObserver(() => {
      for (const side in farthest) farthest[side] = Math.max(farthest[side], beyondEdges()[side])
    }).observe(grid, { childList: true, subtree: true })
    return { farthest, beyondEdges }
  })
  for (const [side, top] of [
    ['below', 1100],
    ['above', 800],
  ] as const) {
    await app.grid.evaluate((grid, top) => grid.scrollTo({ top }), top)
    await expect.poll(() => drawn.evaluate(({ farthest }, side) => farthest[side], side)).toBeGreaterThan(500)
    await expect
      .poll(() => drawn.evaluate(({ beyondEdges }, side) => beyondEdges()[side], side))
      .toBeLessThan(200)
  }
})

test('merging the row at the top edge into a distant one leaves the table where it is', async ({
  launch,
}) => {
  const app = await launch({ folder: SAMPLE })
  const table = tableOf(app)
  await table.press('x', 'End')
  const header = await app.grid.getByRole('columnheader', { name: 'Note' }).boundingBox()
  await app.page.keyboard.down('ControlOrMeta')
  await app.page.mouse.click(header.x + header.width / 2, header.y + header.height + 2)
  await app.page.keyboard.up('ControlOrMeta')
  const rowCount = Number(await app.grid.getAttribute('aria-rowcount'))
  await table.press('m')
  await expect(app.grid).toHaveAttribute('aria-rowcount', String(rowCount - 1))
  await app.saved()
  await expect(app.grid.locator(`[aria-rowindex="${rowCount - 1}"]`)).toBeInViewport()
})

test('the Files panel says what was read, and excludes and regroups files', async ({ launch, scratch }) => {
  const folder = scratch.folder({
    'CHANGELOG.md': '## 2.0.0\n\n- Added a cache\n',
    'old/HISTORY.md': '## 1.0.0\n\n- Began to ship\n',
    'agent/CHANGELOG.md': '## 0.1.0\n\n- Wrote an agent\n',
    'README.md': '# Relay\n\nIt relays.\n',
    NEWS: new Uint8Array([80, 75, 0, 0, 1, 2]),
  })
  let app = await launch({ folder })
  await app.menu('showFiles')
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByRole('row', { name: /^NEWS/ })).toContainText('refused')
  await expect(dialog.getByRole('row', { name: /^README/ })).toContainText('skipped')
  await dialog.getByRole('button', { name: 'Exclude agent/CHANGELOG.md' }).click()
  await expect(dialog.getByRole('row', { name: /^agent/ })).toContainText('skipped')
  await dialog.getByLabel('Project of old/HISTORY.md').fill('project')
  await app.page.keyboard.press('Enter')
  await app.page.keyboard.press('Escape')
  await app.saved()

  app = await app.restart()
  await expect(tableOf(app).column('note')).toHaveText(['Added a cache', 'Began to ship'])
  await expect(app.grid.getByRole('columnheader', { name: 'Project' })).toHaveCount(0)
})

test('the last of more rows than an element can hold is reachable at twice the scale', async ({
  launch,
  scratch,
}) => {
  test.slow()
  const release = (minor) =>
    `## 1.${minor}.0\n\n${Array.from({ length: 1000 }, (_, index) => `- n${minor}x${index}\n`).join('')}`
  const text = Array.from({ length: 420 }, (_, index) => release(419 - index)).join('\n')
  const app = await launch({
    folder: scratch.folder({ 'CHANGELOG.md': text }),
    switches: ['--force-device-scale-factor=2'],
  })
  const table = tableOf(app)
  await expect(app.grid).toHaveAttribute('aria-rowcount', '420001')
  await app.grid.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight))
  await expect(table.rows.filter({ hasText: 'n0x999' })).toBeInViewport({ ratio: 0.5 })
  await table.press('Home')
  await expect(table.current).toContainText('n419x0')
  await table.press('End')
  await expect(table.current).toContainText('n0x999')
  await expect(table.current).toBeInViewport({ ratio: 0.5 })
})

test('the palette turns a filter into a draft, whose keys the sheet lists', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const { page } = app
  await tableOf(app).find('pool', 2)
  await app.menu('showPalette')
  await page.getByPlaceholder('Find a command').fill('into a draft')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/^2 changes: 2 included/)).toBeVisible()

  await app.menu('showKeys')
  await expect(page.getByRole('dialog')).toContainText('Add a note by hand+')
})

test('an advisory is listed by its title and whole id, and by its body where that matches', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder({
    'CHANGELOG.md':
      '## 1.0.1\n\n### CVE-2025-0000: Job logs readable across tenants\n\nAny run number is served, since the fix for CVE-2024-9999.\n',
  })
  const table = tableOf(await launch({ folder }))
  await table.find('is:advisory ')
  await expect(table.column('note')).toHaveText(['CVE-2025-0000: Job logs readable across tenants'])
  const id = table.column('references').getByText('CVE-2025-0000')
  const cutOff = (text) => [text.scrollWidth - text.clientWidth, text.scrollHeight - text.clientHeight]
  expect(await id.evaluate(cutOff)).toEqual([0, 0])
  await expect(id, 'its other references are counted').toHaveText('CVE-2025-0000 +1')

  await table.find('is:advisory "run number"')
  await expect(table.column('note').locator('mark')).toHaveText(['run number'])
})
