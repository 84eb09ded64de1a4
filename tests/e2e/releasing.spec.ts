import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, notesift, type RunningApp, test } from './app'
import { request } from './bridge'
import { exportTriage, pressOnRow, previewOf } from './fixture/draft'

const COMPARE = 'https://example.com/acme/relay/compare'
const OLDER = '## [1.1.0] - 2025-01-05\n\n### Fixed\n\n- Fix a crash at start. (#3)\n'
const crlf = (text: string) => text.replaceAll('\n', '\r\n')
const CHANGELOG = crlf(`# Changelog

## [Unreleased]

### Added

- Retry a send that has failed. (#11)
- Add a secret mode.

### Fixed

- Stop a leak in the queue. (#12)

${OLDER}
[Unreleased]: ${COMPARE}/v1.1.0...HEAD
[1.1.0]: ${COMPARE}/v1.0.0...v1.1.0
`)
const RELEASED = crlf(`# Changelog

## [Unreleased]

## [2.0.0] - 2025-03-04

### Added

- Sends are tried again. (#11)

### Fixed

- Stop a leak in the queue. (#12)

${OLDER}
[Unreleased]: ${COMPARE}/v2.0.0...HEAD
[2.0.0]: ${COMPARE}/v1.1.0...v2.0.0
[1.1.0]: ${COMPARE}/v1.0.0...v1.1.0
`)

const click = ({ page }: RunningApp, name: string) => page.getByRole('button', { name, exact: true }).click()

test('a hand-written changelog goes from its pending notes to a written release, and back', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder({ 'CHANGELOG.md': CHANGELOG }, 'relay')
  const file = join(folder, 'CHANGELOG.md')
  const read = () => readFileSync(file, 'utf8')
  const app = await launch({ folder })
  const { page } = app
  const [bar, dialog] = [page.getByRole('region', { name: 'Next release' }), page.getByRole('dialog')]

  await click(app, 'Next release: 1.2.0')
  await expect(bar).toContainText('minor: 2 features')
  await pressOnRow(app, 'secret', 'd')
  await pressOnRow(app, 'Retry', 'r')
  await page.getByLabel('Wording').fill('Sends are tried again.')
  await page.keyboard.press('Enter')
  await page.getByLabel('Release relay as').fill('2.0.0')
  await page.keyboard.press('Enter')
  await expect(bar).toContainText('Use 1.2.0')
  await expect(previewOf(app)).toContainText('relay 2.0.0')

  await click(app, 'Write to changelog…')
  await dialog.getByLabel('Date').fill('2025-03-04')
  await expect(dialog).toContainText('+## [2.0.0] - 2025-03-04')
  expect(read()).toBe(CHANGELOG)

  // A low dialog stands in for a long diff.
  await dialog.evaluate(({ style }) => (style.maxHeight = '300px'))
  await dialog.locator('.diff-line').last().scrollIntoViewIfNeeded()
  appendFileSync(file, '\r\n')
  await click(app, 'Write')
  await expect(dialog.getByRole('alert')).toContainText('CHANGELOG.md has changed')
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 })
  expect(read()).toBe(`${CHANGELOG}\r\n`)
  await click(app, 'Write')
  await expect(bar).toContainText('In the changelog')
  expect(read()).toBe(`${RELEASED}\r\n`)

  await click(app, 'Write to changelog…')
  await expect(dialog).toContainText('Nothing to write')
  await click(app, 'Cancel')
  const triage = await exportTriage(app, scratch.path('triage.json'))
  expect(notesift('check', folder, '--triage', triage).status).toBe(0)

  writeFileSync(file, RELEASED)
  await click(app, 'Take back')
  await expect(page.getByText('CHANGELOG.md has changed')).toBeVisible()
  expect(read()).toBe(RELEASED)
  appendFileSync(file, '\r\n')
  await click(app, 'Take back')
  await expect.poll(read).toBe(`${CHANGELOG}\r\n`)

  writeFileSync(file, CHANGELOG)
  const call = [
    'export',
    folder,
    '--triage',
    triage,
    '--draft',
    'relay 2.0.0',
    '--date',
    '2025-03-04',
    '--into',
    file,
  ]
  expect(notesift(...call, '--dry-run').stdout).toContain('\n+## [2.0.0] - 2025-03-04\n')
  expect(read()).toBe(CHANGELOG)
  for (let time = 0; time < 2; time++) expect([notesift(...call).status, read()]).toEqual([0, RELEASED])
})

test("the command line writes each package's proposed release in one step, or none", ({ scratch }) => {
  const pending = (note: string) => `## Unreleased\n\n- ${note}\n\n## 1.0.0\n\n- Begin.\n`
  const files = {
    'packages/cli/CHANGELOG.md': pending('Add a flag.'),
    'packages/core/CHANGELOG.md': pending('Fix a leak.'),
  }
  const unwritable = { 'packages/web/changelog.yaml': 'Unreleased:\n  - Fix a link.\n1.0.0:\n  - Begin.\n' }
  const headings = (folder: string) =>
    Object.keys(files).map((path) => readFileSync(join(folder, path), 'utf8').split('\n')[2])

  const stopped = scratch.folder({ ...files, ...unwritable })
  expect(notesift('export', stopped, '--into')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot write'),
  })
  expect(headings(stopped)).toEqual(['- Add a flag.', '- Fix a leak.'])

  const folder = scratch.folder(files)
  for (let time = 0; time < 2; time++)
    expect([notesift('export', folder, '--into').status, ...headings(folder)]).toEqual([
      0,
      '## 1.1.0',
      '## 1.0.1',
    ])
})

test('the page can read and write only the changelogs of the open folder', async ({ launch, scratch }) => {
  const outside = scratch.folder({ 'CHANGELOG.md': OLDER })
  const others = { 'package.json': '{}', 'README.md': 'Relay', 'run.sh': 'true', 'src/plan.md': OLDER }
  const folder = scratch.folder({ 'CHANGELOG.md': CHANGELOG, ...others })
  if (process.platform !== 'win32') symlinkSync(outside, join(folder, 'linked'))
  const app = await launch({ folder })
  const ask = async (channel: string, ...args: unknown[]) =>
    (await request(app, channel, ...args))?.error ?? 'done'
  const write = (path: string, before: string | null) =>
    ask('changelog:write', [{ path, before, after: 'Lost' }])

  const existing = { ...others, [join(outside, 'CHANGELOG.md')]: OLDER, 'linked/CHANGELOG.md': OLDER }
  const absent = ['../CHANGELOG.md', '.git/CHANGELOG.md', 'changelog.js', 'notes.md'].map((path) => [
    path,
    null,
  ])
  for (const [path, before] of [...Object.entries(existing), ...absent]) {
    expect(await write(path, before), path).toMatch(/is not one of|leads outside/)
    expect(await ask('changelog:read', path), path).toMatch(/is not one of|leads outside/)
  }

  const asked = await app.answerMessage(0)
  await ask('folder:configure', [{ path: 'src/plan.md', included: true }])
  await expect.poll(() => write('src/plan.md', OLDER)).toBe('Nothing was written.')
  expect(await asked()).toMatchObject([{ detail: 'src/plan.md' }])
  expect(await write('CHANGELOG.md', CHANGELOG)).toBe('done')
})
