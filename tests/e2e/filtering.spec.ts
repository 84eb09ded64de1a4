import { expect, test } from './app'
import { tableOf } from './fixture/table'

const pull = (number) => `[#${number}](https://example.com/relay/pull/${number})`
const CHANGELOG = `## 1.30.0 - 2024-04-17

### Fixed

- The probe of volumes now has a retry (${pull(7)})

## 1.29.1 - 2024-06-02

### Fixed

- Mended paging (${[11, 12, 13, 14].map(pull).join(', ')})

## 1.29.0 - 2023-12-13

### Added

- Added a retry to the probe of volumes (${pull(7)})
`

test('a row shows the entry that matched, its date and all its references', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': CHANGELOG }) })
  const { page } = app
  const table = tableOf(app)
  // The columns as the last release stored them, before there was one for dates.
  await page.evaluate(() => {
    const columnOrder = ['status', 'kind', 'note', 'project', 'versions', 'groups', 'authors', 'references']
    const state = { columnOrder, columnSizing: { kind: 120 }, columnVisibility: { status: false } }
    localStorage.setItem('columns', JSON.stringify({ state, version: 0 }))
  })
  await page.reload()
  await expect(app.grid.getByRole('columnheader')).toHaveText([
    'Kind',
    'Note',
    'Versions',
    'References',
    'Date',
  ])
  await app.ready()

  await app.grid.getByRole('columnheader', { name: 'Date' }).click()
  await expect(table.column('date')).toHaveText(['2024-06-02', '2023-12-13'])
  await table.find('kind:fix until:2024-05')
  await expect(table.rows.getByRole('gridcell')).toHaveText([
    'Fix',
    'The probe of volumes now has a retry',
    '1.30.0',
    '#7',
    '2024-04-17',
  ])
  await expect(table.detail.locator('.detail-note')).toHaveText('The probe of volumes now has a retry')
  await expect(table.detail.getByRole('combobox', { name: 'Kind' })).toHaveValue('fix')

  await table.find('paging')
  for (const open of [() => table.press('v'), () => table.rows.getByRole('button', { name: '+2' }).click()]) {
    await open()
    await expect(page.getByRole('dialog').getByRole('link')).toHaveText(['#11', '#12', '#13', '#14'])
    await table.press('Escape')
    await expect(app.grid).toBeFocused()
  }
})

test('a view is renamed in one step, over no other, and keeps a name typed halfway', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': CHANGELOG }) })
  const table = tableOf(app)
  const views = () => app.page.getByRole('group', { name: 'Saved views' }).locator('.facet-value')
  for (const name of ['paging', 'probe']) {
    await table.find(name)
    await app.page.getByRole('button', { name: 'Save this filter as a view' }).click()
    await app.page.keyboard.type(`${name}\n`)
  }

  await views().last().press('F2')
  await app.page.keyboard.type('paging\n')
  await expect(views()).toHaveText(['paging', 'paging (2)'])
  await table.press('ControlOrMeta+z')
  await expect(views()).toHaveText(['paging', 'probe'])

  await views().last().hover()
  await app.page.getByRole('button', { name: 'Rename the view probe' }).click()
  await app.page.keyboard.type('paging and volu')
  app = await app.restart()
  await expect(views()).toHaveText(['paging', 'paging and volu'])
  await views().last().click()
  await expect(app.searchbox).toHaveValue('probe')
})
