import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { release } from '../unit/support/release-text'
import { expect, notesift, test } from './app'
import { tableOf } from './fixture/table'

const CHANGELOG = {
  'CHANGELOG.md':
    release(
      '1.2.0',
      'Added a `--quiet` flag.',
      'ACTION REQUIRED: migrate the spool before you start.',
      'Promoted `FastDrain` to beta.',
      'Removed the `--spool-dir` flag; use `--store`.',
    ) +
    release('1.1.0', 'Deprecated `--spool-dir`. It will be removed in 1.2.') +
    release('1.0.0', 'Added the `--spool-dir` flag.', 'Added the alpha `FastDrain` feature gate.'),
}
const MANIFESTS = {
  '.gitignore': 'rendered/\n',
  'rendered/relay.yaml': '--spool-dir',
  'deploy/relay.yaml': 'args:\n  - --gates=FastDrain=true\n  - --spool-dir=/srv/hunter2\n',
}

test('a folder of manifests leads to the removed flag’s line, and on to its timeline', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.folder(CHANGELOG) })
  const { page } = app
  const rows = page.getByRole('treeitem')
  const manifests = scratch.folder(MANIFESTS)
  await expect(page.evaluate(() => globalThis.notesift.request('uses:search', []))).rejects.toThrow(
    'Choose a folder',
  )

  await app.menu('showCompare')
  await app.answerOpen(manifests)
  await page.getByRole('button', { name: 'Find what I use…' }).click()
  await expect(rows.nth(0)).toContainText('Touches what you use')
  await expect(rows.nth(2)).toContainText('--spool-dir Removed deploy/relay.yaml:3')
  await expect(rows.filter({ hasText: 'migrate the spool' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'What you use' })).toContainText('only what the notes name')
  await expect(page.locator('body')).not.toContainText(/hunter2|rendered/)

  await rows.nth(2).click()
  await page.getByRole('group', { name: 'The change' }).getByRole('link', { name: '--spool-dir' }).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^1\.0\.0Added/,
    /^1\.1\.0Deprecated, to be removed in 1\.2/,
    /^1\.2\.0Removed/,
  ])
  await page.keyboard.press('Escape')

  writeFileSync(join(manifests, 'deploy/relay.yaml'), 'FastDrain: true\n')
  await page.getByRole('button', { name: 'Search again' }).click()
  await expect(page.getByRole('region', { name: 'What you use' })).toContainText('none removed')
  await page.getByRole('radio', { name: 'Names' }).click()
  await expect(rows.nth(1)).toContainText(/FastDrain.*Promoted to beta.*deploy\/relay.yaml:1/)

  await app.menu('showChanges')
  await tableOf(app).find('name:--spool-dir event:removed', 1)
})

test('the command line shows a name’s life, and fails an upgrade that removes a name in use', ({
  scratch,
}) => {
  const [folder, manifests] = [scratch.folder(CHANGELOG), scratch.folder(MANIFESTS)]
  expect(notesift('names', folder, '--spool-dir').stdout).toContain('1.1.0: Deprecated, to be removed in 1.2')
  expect(notesift('names', folder, 'spool')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--spool-dir?'),
  })

  const { status, stdout } = notesift('compare', folder, '1.1.0', '1.2.0', '--uses', manifests, '--json')
  expect(status).toBe(1)
  expect(stdout).not.toContain('hunter2')
  expect(JSON.parse(stdout).names[0]).toMatchObject({
    name: '--spool-dir',
    type: 'flag',
    events: [{ version: '1.2.0', event: 'removed', stage: null }],
    uses: [{ file: 'deploy/relay.yaml', line: 3 }],
  })
  // The flag is new in 1.0.0, so a downgrade to that release keeps it.
  expect(notesift('compare', folder, '1.1.0', '1.0.0', '--uses', manifests).status).toBe(0)
  const quiet = scratch.folder({ 'run.sh': 'relay --quiet\n' })
  expect(notesift('compare', folder, '1.2.0', '1.1.0', '--uses', quiet).status).toBe(1)
  expect(notesift('compare', folder, '1.0.0', '1.1.0', '--uses', manifests).status).toBe(0)
  expect(notesift('compare', folder, '1.1.0', '1.2.0', '--uses', folder).status).toBe(0)
})

test('a promised removal that the next release lacks leads to the promise', async ({ launch, scratch }) => {
  const changelog =
    '## 1.2.0 (Unreleased)\n\n- Start faster.\n\n' +
    release('1.1.0', 'Deprecated `--spool-dir`. It will be removed in 1.2.')
  const app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': changelog }) })
  const { page } = app
  await app.menu('showNotes')
  await page.getByRole('radio', { name: /^Lint/ }).click()
  await page.getByRole('button', { name: /promised to remove --spool-dir/ }).click()
  await expect(app.grid).toBeVisible()
  await expect(page.getByRole('group', { name: 'The change' })).toContainText('It will be removed in 1.2')
})
