import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, notesift, test } from './app'
import { exportTo, previewOf } from './fixture/draft'
import { tableOf } from './fixture/table'

const FILES = {
  'CHANGELOG.md':
    '## 1.2.0\n\n- Added a cache for reads and writes (#9)\n\n## 1.1.0\n\n- Fixed a leak (#7)\n\n## 1.0.0\n\n- Began\n',
  'packages/cli/CHANGELOG.md': '## 0.1.0\n\n- Ran faster\n',
}

/** A triage file of format 1, in which each decision names the clone that it was made in. */
function triageFile(scratch, decisions, encoding: BufferEncoding = 'utf8') {
  const records = decisions.map(([project, version, text, refs, field, value], index) => ({
    type: 'decision',
    field,
    value,
    subject: { anchor: { project, version, refs, text, occurrence: 0 } },
    by: `dev-${project}`,
    at: `2025-01-0${index + 1}T00:00:00.000Z`,
    replaces: [],
  }))
  const lines = [{ notesift: 'triage', format: 1 }, ...records, { notesift: 'end' }]
  const path = scratch.path('triage.jsonl')
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'), encoding)
  return path
}

const DOUBTFUL = [
  ['acme', '1.1.0', 'Fixed a leak', ['7'], 'wording', 'Closed the sockets.'],
  ['fork', '1.1.0', 'Fixed a leak', ['7'], 'wording', 'Freed the memory.'],
  ['acme', '1.2.0', 'Added a secret mode', [], 'status', 'drop'],
  ['acme', '1.2.0', 'Added a cache for reads', ['9'], 'wording', 'Reads are cached.'],
  ['acme', '1.2.0', 'Added a cache for reads and writes', ['9'], 'status', 'keep'],
]

test('a note dropped while unreleased stays out of its release in a clone of another name', ({ scratch }) => {
  const triage = triageFile(scratch, [
    ['acme', null, 'Added a cache for reads and writes', ['9'], 'status', 'drop'],
  ])
  const call = ['export', scratch.folder(FILES, 'src'), '--project', 'src', '--release', '1.2.0']
  expect(notesift(...call).stdout).toContain('Added a cache')
  const { status, stdout } = notesift(...call, '--triage', triage)
  expect([status, stdout]).toEqual([0, expect.not.stringContaining('Added a cache')])
})

test('check fails on triage in doubt, for the releases that it bears on', ({ scratch }) => {
  const call = ['check', scratch.folder(FILES, 'src'), '--triage', triageFile(scratch, DOUBTFUL)]
  const rulesOf = (...scope) => {
    const { status, stdout } = notesift(...call, ...scope, '--json')
    return [status, ...JSON.parse(stdout).findings.map(({ rule }) => rule)]
  }
  expect(rulesOf()).toEqual([1, 'outdated-wording', 'conflict', 'unmatched'])
  expect(rulesOf('--project', 'src', '--release', '1.2.0')).toEqual([1, 'outdated-wording', 'unmatched'])
  expect(rulesOf('--project', '.', '--release', '1.1.0')).toEqual([1, 'conflict'])
  expect(rulesOf('--project', '.', '--release', '1.0.0')).toEqual([0])
  expect(rulesOf('--project', 'cli')).toEqual([0])
  expect(notesift(...call).stdout).toMatch(
    /acme 1.2.0: unmatched: .*“drop” by dev-acme.*\n +Added a secret mode/,
  )
})

test('export and compare name triage in doubt, and export refuses a conflict', ({ scratch }) => {
  const call = [scratch.folder(FILES, 'src'), '--triage', triageFile(scratch, DOUBTFUL), '--project', 'src']
  const out = scratch.path('notes.md')
  const refused = notesift('export', ...call, '--release', '1.1.0', '--out', out)
  expect([refused.status, refused.stdout, existsSync(out)]).toEqual([2, '', false])
  expect(refused.stderr).toMatch(/Freed the memory.*Closed the sockets/)

  for (const run of [
    notesift('export', ...call, '--release', '1.2.0'),
    notesift('compare', ...call, '1.1.0', '1.2.0'),
  ]) {
    expect(run.status).toBe(0)
    expect(run.stderr).toMatch(
      /wording was made for “Added a cache for reads”[^]*secret mode.*No note matches/,
    )
  }
})

test('a triage file that is not UTF-8 is refused by its line, and UTF-16 with its mark is read', ({
  scratch,
}) => {
  const decisions = [['acme', '1.1.0', 'Fixed a leak', ['7'], 'wording', 'Closed the café.']]
  const call = [
    'export',
    scratch.folder(FILES, 'acme'),
    '--project',
    'acme',
    '--release',
    '1.1.0',
    '--triage',
  ]
  const refused = notesift(...call, triageFile(scratch, decisions, 'latin1'))
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('Line 2 is not UTF-8') })
  const wide = triageFile(scratch, decisions)
  writeFileSync(wide, `\uFEFF${readFileSync(wide, 'utf8')}`, 'utf16le')
  expect(notesift(...call, wide).stdout).toContain('Closed the café.')
})

test('the window exports nothing until a conflict is settled, and can forget unmatched triage', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.folder(FILES, 'src') })
  const { page } = app
  const doubtful = [
    ...DOUBTFUL,
    ['fork', '1.2.0', 'Added a cache for reads and writes', ['9'], 'status', 'drop'],
  ]
  await app.answerOpen(triageFile(scratch, doubtful))
  await app.menu('importTriage')
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('button', { name: 'Start draft' }).click()
  await expect(page.getByRole('region', { name: 'Settle 1 conflict before you export' })).toBeVisible()
  const out = scratch.path('notes.md')
  const dialogs = await app.answerSave(out)
  await page.getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByRole('alert')).toContainText('Nothing was written')
  await page.getByRole('button', { name: 'Copy the notes' }).click()
  expect(await dialogs()).toEqual([])
  await expect(page.getByText('Copied as')).toHaveCount(0)

  await page.getByRole('button', { name: '1 unmatched' }).click()
  await page.getByRole('button', { name: 'Forget', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('All of your triage matches a note')
  await page.keyboard.press('Escape')

  await page.keyboard.press('ControlOrMeta+1')
  await tableOf(app).find('cached is:changed')
  await page.getByRole('button', { name: 'Choose keep' }).click()
  await page.keyboard.press('ControlOrMeta+4')
  await expect(previewOf(app)).toContainText('Reads are cached.')
  await expect(page.getByRole('region', { name: 'Triage to check' })).toContainText('wording was made for')
  expect(await exportTo(app, out)).toContain('Reads are cached.')
})
