import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { corpusPath, hasCorpus, NO_CORPUS } from '../corpus'
import { expect, SAMPLE, test } from './app'
import { exportTo } from './fixture/draft'
import { pickVersion } from './fixture/pick-version'
import { tableOf } from './fixture/table'

/** The notes to triage are all of `release`, and are named by their pull requests, in rising order. */
const FOLDERS = [
  {
    name: 'the sample',
    source: SAMPLE,
    file: 'CHANGELOG-1.10.md',
    release: '1.10.0',
    notes: { dropped: 905, merged: [960, 964], reworded: 975 },
    backport: { words: 'file descriptor leak', versions: ['1.9.3', '1.10.1'] },
    upgrade: { from: '1.9.3', to: '1.10.0', firstAppearsIn: '1.10.1' },
  },
  {
    name: "Kubernetes' changelogs",
    source: hasCorpus && corpusPath('kubernetes'),
    file: 'CHANGELOG-1.33.md',
    release: '1.33.0',
    notes: { dropped: 129006, merged: [129401, 129589], reworded: 130345 },
    backport: {
      words: 'incorrectly compute a high estimated cost',
      versions: ['1.26.9', '1.27.6', '1.28.2', '1.29.0'],
    },
    upgrade: { from: '1.27.6', to: '1.28.0', firstAppearsIn: '1.28.2' },
  },
]

const WORDING = 'Said it in the words of the release team.'
const ARRIVAL = 'Fixed a quirk that was noticed at the last minute.'

for (const { name, source, file, release, notes, backport, upgrade } of FOLDERS) {
  test(`all four jobs are done on ${name}, from opening to the exported file`, async ({
    launch,
    scratch,
  }) => {
    test.skip(!source, NO_CORPUS)
    const folder = scratch.copy(source)
    const pulls = [notes.dropped, ...notes.merged, notes.reworded].map((number) => `#${number}`)
    let app = await launch({ folder })
    let table = tableOf(app)

    await test.step('a backported fix is one change', async () => {
      await table.find(backport.words)
      for (const version of backport.versions) await expect(table.detail).toContainText(version)
    })

    await test.step('filter and sort', async () => {
      await table.find(pulls.join(' '), 4)
      const header = app.grid.getByRole('columnheader', { name: 'References' }).getByRole('button')
      await header.click()
      await expect(table.column('references')).toHaveText(pulls)
      await header.click()
      await expect(table.column('references')).toHaveText(pulls.toReversed())
    })

    await test.step('reword, merge and drop', async () => {
      await table.find(`#${notes.reworded}`)
      await table.write('r', 'Wording', WORDING)
      await table.find(notes.merged.map((number) => `#${number}`).join(' '), 2)
      await table.press('ControlOrMeta+a', 'm')
      await expect(table.rows).toHaveCount(1)
      await table.press('Escape')
      await app.searchbox.fill('')
      await table.find(`#${notes.dropped}`)
      await table.press('d')
      await expect(table.current.getByRole('img', { name: 'Drop' })).toBeVisible()
    })

    await test.step('an edit to the file arrives', async () => {
      await table.find('"at the last minute"', 0)
      const lines = readFileSync(join(folder, file), 'utf8').split('\n')
      const at = lines.findIndex((line) => line.startsWith('- ') && line.includes(`[#${notes.dropped}]`))
      writeFileSync(join(folder, file), lines.toSpliced(at, 0, `- ${ARRIVAL}`).join('\n'))
      await expect(table.column('note')).toHaveText([ARRIVAL])
    })

    await test.step('triage is there after a restart', async () => {
      await app.saved()
      app = await app.restart()
      table = tableOf(app)
      await table.find(pulls.join(' '), 3)
      await table.find('status:drop')
      await expect(table.column('references')).toHaveText([`#${notes.dropped}`])
      await table.find('is:reworded')
      await expect(table.column('note')).toContainText([WORDING])
    })

    await test.step('an upgrade lacks the backported fix', async () => {
      await app.menu('showCompare')
      await pickVersion(app, 'From', upgrade.from)
      await pickVersion(app, 'To', upgrade.to)
      await app.searchbox.fill(backport.words)
      await expect(app.page.getByRole('treeitem')).toContainText([
        `Not announced in ${upgrade.to}`,
        `First appears in ${upgrade.firstAppearsIn}`,
      ])
    })

    await test.step('the export follows the triage', async () => {
      await app.menu('showNotes')
      // Where notes are pending, their draft is shown first.
      if (name === 'the sample') await app.page.getByRole('button', { name: 'New draft' }).click()
      await pickVersion(app, 'Version', release)
      await app.page.getByRole('button', { name: 'Start draft' }).click()
      const lines = (await exportTo(app, scratch.path('notes.md'))).split('\n')
      const citing = (number) => lines.filter((line) => line.includes(`[#${number}]`))
      expect(lines[0]).toContain(release)
      expect(lines).toContain(`- ${ARRIVAL}`)
      expect(citing(notes.dropped)).toEqual([])
      expect(citing(notes.reworded)).toEqual([expect.stringContaining(`- ${WORDING}`)])
      expect(citing(notes.merged[0])).toEqual([expect.stringContaining(`[#${notes.merged[1]}]`)])
    })
  })
}
