import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { changeset, monorepo } from '../unit/support/fragment-text'
import { expect, notesift, type RunningApp, test } from './app'
import { exportTriage, pressOnRow, previewOf } from './fixture/draft'

const SETTINGS = '[tool.towncrier]\nname = "Relay"\ndirectory = "changes"\nfilename = "NEWS.md"\n'
const TOP = '<!-- towncrier release notes start -->\n\n'
const OLD = '# Relay 1.2.0 (2026-01-05)\n\n### Features\n\n- Add retries. (#1)\n'
const TOWNCRIER = {
  'pyproject.toml': SETTINGS,
  'NEWS.md': TOP + OLD,
  'changes/2.feature.md': 'Listen on two ports at once.\n',
  'changes/3.bugfix.md': 'Close the socket after a timeout.\n',
}

const click = ({ page }: RunningApp, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click()

async function reword(app: RunningApp, words: string, wording: string) {
  await pressOnRow(app, words, 'r')
  await app.page.getByLabel('Wording').fill(wording)
  await app.page.keyboard.press('Enter')
  await expect(previewOf(app)).toContainText(wording)
}

/** Whether `check` finds every decision of the window in the files as they are now. */
async function expectTriageToHold(app: RunningApp, folder: string, triage: string) {
  await exportTriage(app, triage)
  expect(notesift('check', folder, '--triage', triage)).toMatchObject({ status: 0 })
}

test('a towncrier repository goes from its fragments to a written release', async ({ launch, scratch }) => {
  const folder = scratch.folder({ ...TOWNCRIER, 'changes/4.doc.md': 'Explain the modes.\n' }, 'relay')
  const app = await launch({ folder })
  const dialog = app.page.getByRole('dialog')
  await click(app, 'Next release: 1.3.0')

  rmSync(join(folder, 'changes/4.doc.md'))
  writeFileSync(join(folder, 'changes/5.bugfix.md'), 'Hide the debugging banner.\n')
  await expect(previewOf(app)).toContainText('Hide the debugging banner.')
  await expect(previewOf(app)).not.toContainText('Explain the modes.')
  await pressOnRow(app, 'banner', 'd')
  await reword(app, 'two ports', 'Serve plain and secure traffic together.')
  writeFileSync(join(folder, 'pyproject.toml'), `${SETTINGS}issue_format = "GH-{issue}"\n`)

  await click(app, 'Write to changelog…')
  // A diff is made again only when the user asks, and the new settings may be read after the first one.
  await expect(async () => {
    await dialog.getByLabel('Date').fill('2026-03-08')
    await dialog.getByLabel('Date').fill('2026-03-09')
    await expect(dialog).toContainText('+- Close the socket after a timeout. (GH-3)', { timeout: 2000 })
  }).toPass({ timeout: 30_000 })
  await click(app, 'Write 4 files')
  await expect(app.page.getByRole('region', { name: 'Next release' })).toContainText('In the changelog')
  expect(readFileSync(join(folder, 'NEWS.md'), 'utf8')).toBe(`${TOP}# Relay 1.3.0 (2026-03-09)

### Features

- Serve plain and secure traffic together. (GH-2)

### Bugfixes

- Close the socket after a timeout. (GH-3)

${OLD}`)
  expect(readdirSync(join(folder, 'changes'))).toEqual([])
  await expectTriageToHold(app, folder, scratch.path('triage.jsonl'))
})

test('a Changesets monorepo goes from its changesets to every changelog', async ({ launch, scratch }) => {
  const first = '## 1.0.0\n\n### Major Changes\n\n- 1a2b3c4: Release the queue for the first time.\n'
  const folder = scratch.folder(
    {
      ...monorepo({ core: {}, cli: { dependencies: { core: 'workspace:*' } }, ui: {} }),
      'packages/core/CHANGELOG.md': `# core\n\n${first}`,
      '.changeset/retry.md': changeset({ core: 'minor', ui: 'patch' }, 'Retry a failed delivery.'),
    },
    'relay',
  )
  const changelogOf = (name: string) => readFileSync(join(folder, 'packages', name, 'CHANGELOG.md'), 'utf8')
  const app = await launch({ folder })
  await click(app, /^Next release/)
  await reword(app, 'Retry', 'Deliveries are tried again.')
  await app.page.keyboard.press('+')
  await app.page.getByRole('textbox', { name: 'Wording' }).fill('Draw a chart.')
  await app.page.keyboard.press('Enter')
  await app.page.getByRole('button', { name: 'Project: core' }).press('Enter')
  await app.page.getByPlaceholder('Find a project').fill('ui')
  await app.page.keyboard.press('Enter')
  await app.page.getByRole('combobox', { name: 'Kind' }).selectOption('fix')

  await click(app, 'Write to changelog…')
  await expect(app.page.getByRole('dialog')).toContainText('+  - core@1.1.0')
  await click(app, 'Write 4 files')
  await expect.poll(() => readdirSync(join(folder, '.changeset'))).toEqual(['config.json'])
  expect(['core', 'ui', 'cli'].map(changelogOf)).toEqual([
    `# core\n\n## 1.1.0\n\n### Minor Changes\n\n- Deliveries are tried again.\n\n${first}`,
    '# ui\n\n## 1.0.1\n\n### Patch Changes\n\n- Deliveries are tried again.\n- Draw a chart.\n',
    '# cli\n\n## 1.0.1\n\n### Patch Changes\n\n- Updated dependencies\n  - core@1.1.0\n',
  ])
  await expectTriageToHold(app, folder, scratch.path('triage.jsonl'))

  await click(app, 'Take back')
  await expect.poll(() => existsSync(join(folder, '.changeset/retry.md'))).toBe(true)
  expect(existsSync(join(folder, 'packages/ui/CHANGELOG.md'))).toBe(false)
})

test('the command line finds the project by its changelog, and removes its fragments', ({ scratch }) => {
  const folder = scratch.folder(
    { ...TOWNCRIER, 'client/CHANGELOG.md': '## 4.0.0\n\n- Draw a chart.\n' },
    'relay',
  )
  const { next } = JSON.parse(notesift('scan', folder, '--json').stdout)
  expect(next).toEqual([{ project: 'Relay', version: '1.3.0', reason: 'minor: 1 feature' }])
  const call = ['export', folder, '--release', '1.3.0', '--date', '2026-03-09']
  expect(notesift(...call, '--remove-fragments').status).toBe(2)
  expect(notesift(...call, '--into', join(folder, 'NEWS.md'), '--remove-fragments').status).toBe(0)
  expect(readFileSync(join(folder, 'NEWS.md'), 'utf8')).toContain(`${TOP}# Relay 1.3.0 (2026-03-09)`)
  expect(existsSync(join(folder, 'changes/2.feature.md'))).toBe(false)
})
