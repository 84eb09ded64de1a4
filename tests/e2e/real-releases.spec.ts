import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { corpusPath, hasCorpus, NO_CORPUS } from '../corpus'
import { expect, type RunningApp, test } from './app'
import { exportTo, exportTriage, previewOf } from './fixture/draft'
import { pickVersion } from './fixture/pick-version'

test.skip(!hasCorpus, NO_CORPUS)

const click = ({ page }: RunningApp, name: string) => page.getByRole('button', { name }).click()
const headingsOf = (notes: string) => notes.split('\n').filter((line) => line.startsWith('## '))

test('a release with no heading yet is prepared, and a second profile exports the same', async ({
  launch,
  scratch,
}) => {
  const WORDING = 'Said it in the words of the release team.'
  const copy = () => {
    const folder = scratch.copy(corpusPath('kubernetes-earlier', 'v1.32.0-beta.0'))
    const previous = 'CHANGELOG-1.31.md'
    writeFileSync(join(folder, previous), readFileSync(corpusPath('kubernetes', previous)))
    return folder
  }
  const first = await launch({ folder: copy() })
  await first.menu('showNotes')
  await first.page.getByRole('button', { name: /^Version: / }).click()
  await first.page.getByPlaceholder('Find a version').fill('1.32.0')
  await first.page.getByRole('option', { name: '1.32.0 No heading yet' }).click()
  await click(first, 'Start draft')
  await first.page.getByLabel('Title').fill('Kubernetes 1.32')
  await click(first, 'Next unreviewed')
  for (const key of ['y', 'y', 'd', 'r']) await first.page.keyboard.press(key)
  await first.page.getByLabel('Wording').fill(WORDING)
  await first.page.keyboard.press('Enter')
  await expect(first.page.getByText(/included, 1 dropped/)).toBeVisible()
  const notes = await exportTo(first, scratch.path('notes.md'))
  expect(notes).toContain(WORDING)
  expect(headingsOf(notes)[0]).toBe('## Action required')

  const triage = await exportTriage(first, scratch.path('triage.jsonl'))
  await first.quit()

  const second = await launch({ folder: copy() })
  await second.answerOpen(triage)
  await second.menu('importTriage')
  await second.page.getByRole('dialog').getByRole('button', { name: 'Import' }).click()
  await second.menu('showNotes')
  expect(await exportTo(second, scratch.path('notes.md'))).toBe(notes)
})

test('an upgrade guide keeps an advisory that only the branches on the way announce', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: corpusPath('kubernetes') })
  await app.menu('showCompare')
  await pickVersion(app, 'From', '1.31.4')
  await pickVersion(app, 'To', '1.33.2')
  await click(app, 'Turn into a draft')
  await expect(previewOf(app)).toContainText('1.31.4 to 1.33.2')
  const guide = await exportTo(app, scratch.path('guide.md'))
  expect(headingsOf(guide)[0]).toBe('## Action required')
  const advisories = guide.split('\n## ').find((section) => section.startsWith('Advisories passed'))
  expect(advisories).toContain('CVE-2025-0426')
})

test("one announcement covers a monorepo's packages, with each changeset once", async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: corpusPath('wild', 'changesets', 'changesets') })
  await app.menu('showNotes')
  await app.page.getByRole('button', { name: /^Project: / }).click()
  await app.page.getByRole('option', { name: '@changesets/cli', exact: true }).click()
  await pickVersion(app, 'Version', '3.0.0')
  await click(app, 'Add the packages released with it')
  await expect(app.page.getByRole('button', { name: 'Start draft' })).toBeInViewport()
  await click(app, 'Start draft')
  const notes = await exportTo(app, scratch.path('announcement.md'))
  const items = notes.split('\n').filter((line) => line.startsWith('- '))
  expect(notes).toContain('@changesets/config')
  expect(items.filter((item) => item.includes('published as ES module'))).toEqual([
    expect.stringContaining('All packages'),
  ])
})
