import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, notesift, type RunningApp, test } from './app'
import { exportTo } from './fixture/draft'
import { pickVersion } from './fixture/pick-version'

const note = (text, number) =>
  `- ${text} ([#${number}](https://github.com/acme/relay/pull/${number}), [@dev-one](https://github.com/dev-one))\n`
const release = (version, follows, fixes) =>
  `# v${version}\n\n## Changelog since v${follows}\n\n### Bug or Regression\n\n${fixes.join('')}\n`

const LEAK = 'Fixed a leak of sockets after a failed handshake.'
const STALL = 'Fixed a stall when the spool directory is read-only.'
const DOTS = 'Queue names may now contain dots.'
const THEME = 'The dashboard remembers its theme.'
const BATCHING = 'Enabled the `Batching` feature gate by default.'

const FILES = {
  'CHANGELOG-1.0.md':
    release('1.0.1', '1.0.0', [note(LEAK, 11), note(STALL, 12)]) + `# v1.0.0\n\n${note('First release.', 1)}`,
  'CHANGELOG-1.1.md':
    release('1.1.1', '1.1.0', [note(STALL, 40)]) +
    release('1.1.0', '1.0.0', [
      note(LEAK, 10),
      note(DOTS, 20),
      note('ACTION REQUIRED: rename `peers` to `members`.', 21),
      note('Relay is now built with Go 1.22.1', 22),
      note('Relay is now built with Go 1.22.2', 23),
      note(BATCHING, 24),
      note(`Revert "${BATCHING}"`, 25),
    ]) +
    release('1.1.0-rc.2', '1.1.0-rc.1', [note(LEAK.replace('Fixed', 'Fix'), 10)]) +
    release('1.1.0-rc.1', '1.0.0', [note(DOTS, 20), note(THEME, 26)]),
  'CHANGELOG-1.2.md': release('1.2.0', '1.1.0', [note('Retries back off exponentially.', 50)]),
}

const row = (app: RunningApp, text) => app.page.getByRole('treeitem').filter({ hasText: text })
const button = (app: RunningApp, name) => app.page.getByRole('button', { name })
const currentRow = (app: RunningApp) => app.page.locator('[role=treeitem][aria-current]')

async function compare(app: RunningApp, from, to) {
  await app.page.keyboard.press('ControlOrMeta+3')
  await pickVersion(app, 'From', from)
  await pickVersion(app, 'To', to)
}

test('an upgrade shows what is gained, already had and not announced, folded to its net result', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.folder(FILES) })
  await compare(app, '1.0.1', '1.1.0')

  await expect(app.page.getByRole('img', { name: '1.0.1 and 1.1.0 part at 1.0.0' })).toBeVisible()
  await expect(app.page.getByRole('treeitem', { level: 1 })).toContainText([
    'Action required 1',
    'Gained 3',
    'Already had in 1.0.1 1',
    'Not announced in 1.1.0 1',
    'Made and then reverted 1',
  ])
  await expect(row(app, LEAK)).toContainText('Had since 1.0.1')
  await expect(row(app, STALL)).toContainText('First appears in 1.1.1')

  await expect(row(app, 'built with Go')).toHaveCount(1)
  await row(app, 'Go 1.22.2').getByText('1 folded').click()
  await expect(row(app, 'Go 1.22.1')).toContainText('#22')
  await expect(row(app, 'Batching')).toHaveCount(0)
  await button(app, /^Made and then reverted/).click()
  await app.page.keyboard.press('ArrowDown')
  await app.page.keyboard.press('ArrowRight')
  await expect(row(app, 'Batching')).toHaveCount(2)

  await app.page.keyboard.press('s')
  await expect(app.page.getByRole('treeitem').first()).toContainText('Not announced in 1.0.1')
})

test('side by side, a candidate and its stable release line up, change by change', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.folder(FILES) })
  await compare(app, '1.1.0-rc.2', '1.1.0')
  await app.page.getByRole('radio', { name: 'Side by side' }).click()

  const toggles = app.page.getByRole('group', { name: 'Rows to show' }).locator('[aria-pressed]')
  await expect(toggles).toHaveText(['Left only 1', 'Right only 5', 'Reworded 1', 'Identical 1'])
  await expect(row(app, 'leak of sockets').locator('del, ins')).toHaveText(['Fix', 'Fixed'])
  await expect(row(app, THEME)).toContainText('Left only')

  await button(app, /^Right only/).click()
  await expect(currentRow(app)).toContainText('leak of sockets')
  await app.page.keyboard.press('.')
  await expect(currentRow(app)).toContainText(THEME)
  await app.page.keyboard.press(',')
  await expect(currentRow(app)).toContainText('leak of sockets')

  await app.page.getByLabel('Include earlier pre-releases').uncheck()
  await expect(toggles).toHaveText(['Left only 0', 'Right only 6', 'Reworded 1', 'Identical 0'])
})

test('search, facets and triage work in a comparison, which comes back at launch', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder(FILES) })
  await compare(app, '1.0.1', '1.1.0')

  await app.searchbox.fill('dots')
  await app.searchbox.press('Enter')
  await expect(app.page.getByRole('complementary', { name: 'Detail' })).toContainText(DOTS)
  await app.page.keyboard.press('a')
  await expect(app.page.getByRole('treeitem')).toContainText(['Action required 1', DOTS])
  await app.page.keyboard.press('d')
  await app.searchbox.fill('')
  await app.page.getByRole('group', { name: 'Status' }).getByRole('checkbox', { name: /^Drop/ }).click()
  await app.saved()

  app = await app.restart()
  await expect(app.page.getByRole('treeitem')).toContainText(['Action required 1', DOTS])
})

test('a filtered comparison, its draft and the command line have the same parts and counts', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder({ ...FILES, 'go.mod': 'module example.com/courier\n' })
  const app = await launch({ folder })
  await compare(app, '1.0.1', '1.1.1')
  await app.page.getByRole('radio', { name: 'By release' }).click()
  await app.searchbox.fill('-Batching -dots')
  await expect(app.page.getByRole('treeitem', { level: 1 })).toContainText([
    'Action required 1',
    'Gained 2',
    'Already had in 1.0.1 2',
  ])

  await button(app, 'Turn into a draft').click()
  await expect(app.page.locator('h2.outline-heading')).toHaveText([
    'Action required1',
    'Gained: 1.1.02',
    'Already had in 1.0.12',
  ])
  const saved = await exportTo(app, scratch.path('guide.md'))
  expect(saved).toMatch(/^# Upgrading courier from 1.0.1 to 1.1.1\n/)

  const options = ['--filter=-Batching -dots', '--group-by', 'release']
  expect(notesift('export', folder, '--from', '1.0.1', '--to', '1.1.1', ...options).stdout).toBe(saved)
  const printed = notesift('compare', folder, '1.0.1', '1.1.1', ...options).stdout
  expect(printed).toContain('Action required: 1. Gained: 2. Already had in 1.0.1: 2.')
  expect(printed.match(/^#.*/gm)).toEqual(saved.match(/^#.*/gm))
})

test('Page Down moves by the rows in view, from the top of the list too', async ({ launch, scratch }) => {
  const notes = Array.from({ length: 90 }, (_, at) => `- Added gauge ${at} (#${at + 1})\n`).join('')
  const app = await launch({
    folder: scratch.folder({ NEWS: `## 1.1.0\n\n${notes}\n## 1.0.0\n\n- Began to ship\n` }),
  })
  await app.menu('showCompare')
  const list = app.page.getByRole('tree', { name: 'Comparison' })
  const current = list.locator('[aria-current]')
  await expect(current).toContainText('Added gauge')
  const place = async () => Number(await current.getAttribute('data-index'))
  const start = await place()
  const inView = (await list.boundingBox()).height / (await current.boundingBox()).height

  await app.page.keyboard.press('PageDown')
  await expect.poll(place).toBeGreaterThan(start + inView - 4)
  expect(await place()).toBeLessThan(start + inView + 1)
  await expect(current).toBeInViewport()
})

test('a picker hides pre-releases until asked, and marks a withdrawn release', async ({
  launch,
  scratch,
}) => {
  const changelog = ['1.1.0', '1.1.0-rc.1', '1.0.1 [YANKED]', '1.0.0'].map(
    (title) => `## ${title}\n\n- Work for ${title}.\n\n`,
  )
  const app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': changelog.join('') }) })
  await app.page.keyboard.press('ControlOrMeta+3')
  await button(app, 'To: 1.1.0').click()

  const versions = app.page.getByRole('listbox', { name: 'Versions' })
  await expect(versions.getByRole('group', { name: '1.0' }).getByRole('option')).toHaveText([
    '1.0.1Withdrawn',
    '1.0.0',
  ])
  await expect(versions.getByRole('option')).toHaveCount(3)
  await app.page.getByLabel('Show pre-releases').check()
  await expect(versions.getByRole('option')).toHaveCount(4)
})

test('a comparison follows the files, and warns of a gap in the window and on the command line', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder(FILES)
  const app = await launch({ folder })
  await compare(app, '1.0.0', '1.2.0')
  appendFileSync(join(folder, 'CHANGELOG-1.2.md'), note('Metrics carry the queue name.', 51))
  await expect(row(app, 'Metrics carry')).toBeVisible()

  rmSync(join(folder, 'CHANGELOG-1.1.md'))
  await expect(app.page.getByRole('alert')).toContainText('No file describes 1.1.0')
  const { status, stdout, stderr } = notesift('compare', folder, '1.0.0', 'v1.2.0')
  expect(status).toBe(0)
  expect(stdout).toContain('> **Warning:** No file describes 1.1.0')
  expect(stderr).toContain('warning: No file describes 1.1.0')

  // krel's formats have no place for the warning, so whoever exports one is told.
  const krel = notesift('export', folder, '--from', '1.0.0', '--to', '1.2.0', '--format', 'krel-json')
  expect(krel.stderr).toContain('warning: No file describes 1.1.0')
  await button(app, 'Turn into a draft').click()
  await app.page.getByLabel('Format').selectOption('krel-json')
  await button(app, 'Copy the notes').click()
  await expect(app.page.getByText(/^Copied as krel JSON\..*No file describes 1.1.0/)).toBeVisible()
})

test('notesift compare lists folded changes in JSON, and names the nearest versions to an unknown one', ({
  scratch,
}) => {
  const folder = scratch.folder(FILES)
  const report = JSON.parse(notesift('compare', folder, '1.0.1', '1.1.0', '--json').stdout)
  expect(report.shared).toMatchObject([{ text: LEAK, hadSince: '1.0.1', folded: null }])
  expect(report.missing).toMatchObject([{ text: STALL, firstAppearsIn: '1.1.1' }])
  expect(report.gained.flatMap((change) => change.folded?.reason ?? [])).toEqual([
    'superseded',
    'reverted',
    'reverted',
  ])

  const unknown = notesift('compare', folder, '1.0.1', '1.1.7')
  expect(unknown.status).toBe(2)
  expect(unknown.stderr).toContain('The nearest: 1.0.1, 1.1.0, 1.1.1, 1.2.0.')
})
