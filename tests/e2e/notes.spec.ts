import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BRANCHES, credit } from '../unit/shared/notes/changelogs'
import { jsonOf, markdownOf, recordOf, RECORDS } from '../unit/shared/notes/krel-draft'
import { expect, notesift, test } from './app'
import {
  exportTo,
  exportTriage,
  outlineOf,
  pressOnRow,
  previewOf,
  RUNAWAY_TEMPLATE,
  startDraft,
} from './fixture/draft'

const read = (path: string) => readFileSync(path, 'utf8')

test('a draft is curated, outlives a restart, and exports the same bytes as the command line', async ({
  launch,
  scratch,
}) => {
  const own = `### Command line\n\n- Added shell completion. ${credit(214)}\n\n## Dependencies`
  const headed = BRANCHES['CHANGELOG-1.2.md'].replace('## Dependencies', own)
  const folder = scratch.folder({ ...BRANCHES, 'CHANGELOG-1.2.md': headed }, 'relay')
  let app = await launch({ folder })
  await startDraft(app)
  const { page } = app
  const row = (words: string) => outlineOf(app).getByRole('listitem').filter({ hasText: words })

  await page.getByLabel('Title').fill('Relay 1.2')
  await page.getByLabel('Introduction').fill('Faster *and* safer.')
  await expect(previewOf(app), 'the preview follows typing').toContainText('Faster and safer.')

  await pressOnRow(app, 'batching', 'r')
  await page.getByLabel('Wording').fill('Add batching to the HTTP sink')
  await page.keyboard.press('Enter')
  await page.keyboard.press('p')
  await pressOnRow(app, '--dry-run', 'l')
  await pressOnRow(app, 'tokens issued', 'y')
  await pressOnRow(app, 'retry counts', 'd')
  await pressOnRow(app, 'Go 1.22.5', '+')
  await page.keyboard.type('Redrew the logo.\n')
  await page.keyboard.press('Alt+ArrowUp')
  expect(await row('Redrew the logo.').textContent()).not.toContain('yet to be written')
  await row('Go 1.22.5').dragTo(row('Bug fixes'))
  await row('Bug fixes').dragTo(row('Features'), { targetPosition: { x: 100, y: 4 } })

  await row('deadlock').dragTo(row('Command line'))
  await expect(row('Command line')).toHaveText('Command line2')
  await app.menu('undo')
  await expect(row('Command line')).toHaveText('Command line1')
  await pressOnRow(app, 'deadlock', 'm')
  await expect(page.getByPlaceholder('Find a command')).toBeFocused()
  await page.keyboard.type('command\n')
  await expect(row('Command line')).toHaveText('Command line2')
  await pressOnRow(app, 'shell completion', '+')
  await page.keyboard.type('Added a manual page.\n')
  await expect(
    page.getByText('11 changes: 5 included, 1 dropped, 1 left out, 4 folded; 2 notes added by hand'),
  ).toBeVisible()

  await page.getByRole('radio', { name: /Lint/ }).click()
  await page.getByLabel('Tense').selectOption('always')
  await page.getByLabel('Closing punctuation').selectOption('always')
  await page.getByRole('button', { name: /Fix all/ }).click()
  await page.getByRole('button', { name: 'Fix 1 note' }).click()
  await expect(page.getByText('No findings')).toBeVisible()
  await app.menu('undo')
  await expect(page.getByRole('radio', { name: 'Lint (2)' })).toBeVisible()
  await app.menu('redo')

  await page.getByRole('radio', { name: 'Settings' }).click()
  await page.getByLabel('List the dependencies').uncheck()
  await page.getByLabel('Credit the authors').uncheck()
  await app.saved()
  app = await app.restart()

  const text = await exportTo(app, scratch.path('notes.md'))
  expect(text.replaceAll(/\(https:.*?\)/g, '')).toBe(`# Relay 1.2

Faster *and* safer.

## Action required

- tokens issued before 1.0 are refused, so issue new ones. ([#211])

## Highlights

- Added batching to the HTTP sink. ([#201])

## Command line

- Added shell completion. ([#214])
- Fixed a deadlock when the journal rotates during shutdown. — *Also in 1.1.1* ([#210], [#111])
- Added a manual page.

## Bug fixes

- Relay is now built with Go 1.22.5. ([#206], [#205])

## Features

- Redrew the logo.

---

*Also merged, with nothing to announce: [#203], [#204], [#212].*

<!-- Written with Notesift -->
`)
  await app.page.getByRole('button', { name: 'Copy the notes' }).click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(text)

  const triage = await exportTriage(app, scratch.path('triage.json'))
  const call = ['export', folder, '--triage', triage, '--draft', 'relay 1.2.0']
  expect(notesift(...call).stdout).toBe(text)
  for (const format of ['kubernetes', 'keep-a-changelog', 'html', 'text', 'csv', 'json', 'krel-json']) {
    await app.page.getByLabel('Format').selectOption(format)
    expect(await exportTo(app, scratch.path(format)), format).toBe(
      notesift(...call, '--format', format).stdout,
    )
  }
})

test('notes saved in the folder add nothing to it, and a new change arrives unreviewed', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder(BRANCHES, 'relay')
  const app = await launch({ folder })
  const { page } = app
  await startDraft(app)
  await page.keyboard.type('nyyyyyy')
  await expect(page.getByText('6 of 6 reviewed')).toBeVisible()
  for (const key of ['End', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('button', { name: /^Dropped, left out/, expanded: true })).toBeVisible()
  await page.keyboard.press('PageUp')
  await expect(outlineOf(app).locator('[aria-current=true]')).not.toContainText('Dropped, left out')
  await exportTo(app, join(folder, 'release-notes.md'))

  await page.getByLabel('Format').selectOption('template')
  await page.getByLabel('Template').fill('\n{{ titel }}')
  await expect(page.getByRole('alert').filter({ hasText: 'line 2' })).toBeVisible()
  await page.getByLabel('Template').fill(RUNAWAY_TEMPLATE)
  await expect(page.getByRole('alert').filter({ hasText: 'limit of 2 seconds' })).toBeVisible()
  await page
    .getByLabel('Template')
    .fill(
      '# 1.2.0\n{% for section in sections %}{% for note in section.notes %}{{ note.item }}\n{% endfor %}{% endfor %}',
    )
  await exportTo(app, join(folder, 'unsigned.md'))
  await page.getByRole('radio', { name: 'Outline' }).click()

  const grown = BRANCHES['CHANGELOG-1.2.md'].replace('- NONE', `- Fixed the clock. ${credit(213)}\n- NONE`)
  writeFileSync(join(folder, 'CHANGELOG-1.2.md'), grown)
  await expect(page.getByText('6 of 7 reviewed')).toBeVisible()
  await expect(page.getByText(/^16 entries in 4 releases/)).toBeVisible()
  await page.getByRole('button', { name: 'Next unreviewed' }).click()
  await expect(outlineOf(app).locator('[aria-current=true]')).toContainText('Fixed the clock.')
})

test('krel maps are imported from the menu, and exported as a folder', async ({ launch, scratch }) => {
  const map = 'pr: 201\nreleasenote:\n  text: The HTTP sink now batches.\n'
  const app = await launch({ folder: scratch.folder(BRANCHES, 'relay') })
  await app.answerOpen(scratch.folder({ 'pr-201-map.yaml': map }))
  await app.menu('importMaps')
  await startDraft(app)
  await expect(previewOf(app)).toContainText('The HTTP sink now batches.')

  const out = scratch.folder()
  await app.answerOpen(out)
  await app.page.getByLabel('Format').selectOption('krel-maps')
  await app.page.getByRole('button', { name: 'Export…' }).click()
  await expect(app.page.getByText(`Exported to ${out}`)).toBeVisible()
  expect(readdirSync(out).map((name) => [name, read(join(out, name))])).toEqual([['pr-201-map.yaml', map]])
})

test('krel’s JSON comes back whole, and the command line writes the same rewording', async ({
  launch,
  scratch,
}) => {
  const files = { 'release-notes-draft.json': jsonOf(RECORDS), 'release-notes-draft.md': markdownOf(RECORDS) }
  const folder = scratch.folder(files, 'release-1.2')
  const app = await launch({ folder })
  await startDraft(app)
  await app.page.getByLabel('Format').selectOption('krel-json')
  expect(await exportTo(app, join(folder, 'release-notes.json'))).toBe(jsonOf(RECORDS))

  await outlineOf(app).getByText('Added batching').click()
  await app.page.keyboard.press('r')
  await app.page.getByLabel('Wording').fill('It batches.')
  await app.page.keyboard.press('Enter')
  const text = await exportTo(app, scratch.path('reworded.json'))
  const { markdown } = recordOf(101, 'It batches.')
  const reworded = { ...RECORDS[101], text: 'It batches.', markdown, is_mapped: true }
  expect(JSON.parse(text)).toEqual({ ...RECORDS, 101: reworded })

  const triage = await exportTriage(app, scratch.path('triage.json'))
  expect(read(triage)).toContain('"path":"release-notes.json"')
  const call = ['export', folder, '--triage', triage, '--release', '1.2', '--format']
  expect(notesift(...call, 'krel-json').stdout).toBe(text)
  expect(notesift(...call, 'krel-maps').stdout).toBe('---\npr: 101\nreleasenote:\n  text: It batches.\n')
})

test.describe('the command line', () => {
  test('export overwrites a changelog only with --force, and says why a write failed', ({ scratch }) => {
    const folder = scratch.folder(BRANCHES, 'relay')
    const changelog = join(folder, 'CHANGELOG-1.2.md')
    const call = (...more: string[]) => notesift('export', folder, '--release', 'v1.2.0', ...more)
    expect(call('--out', changelog)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') })
    expect(read(changelog)).toBe(BRANCHES['CHANGELOG-1.2.md'])
    expect(call('--out', join(folder, 'absent/notes.md'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not exist'),
    })
    const { stdout, stderr } = call()
    expect(stderr).toContain('10 changes: 6 included, 0 dropped, 0 left out, 4 folded')
    expect(call('--out', changelog, '--force').status).toBe(0)
    expect(read(changelog)).toBe(stdout)
  })

  test('export refuses a wrong call, and names what would do', ({ scratch }) => {
    const folder = scratch.folder(BRANCHES, 'relay')
    for (const [args, advice] of [
      [[], '--release'],
      [['--from', '1.1.0'], '--to'],
      [['--release', '1.2.0', '--draft', 'Spring'], 'one of'],
      [['--release', '1.2.0', '--format', 'pdf'], 'keep-a-changelog'],
      [['--release', '1.2.0', '--format', 'template'], '--template'],
      [['--draft', 'Spring'], '--triage'],
    ] as const) {
      expect(notesift('export', folder, ...args)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(advice),
      })
    }
  })

  test('export stops a template that takes too long, holds too much or writes too much', ({ scratch }) => {
    const folder = scratch.folder(BRANCHES, 'relay')
    const huge =
      '{% assign a = "€€" %}{% for i in (1..26) %}{% capture a %}{{ a }}{{ a }}{% endcapture %}{% endfor %}'
    // Searching a text makes V8 hold it in one piece, and the list keeps each piece.
    const hoard = `{% for i in (1..90) %}{% capture b %}{{ a }}{{ i }}{% endcapture %}{% if b contains "q" %}{% endif %}{% assign sections = sections | push: b %}{% endfor %}`
    for (const [template, limit] of [
      [RUNAWAY_TEMPLATE, /limit of 2 seconds/],
      // A busy machine meets the limit on time first.
      [huge + hoard, /limit of (512 MB|2 seconds)/],
      [`${huge}{{ a }}`, /limit of 50,000,000 characters/],
    ] as const) {
      const file = join(scratch.folder({ template }), 'template')
      const result = notesift('export', folder, '--release', '1.2.0', '--template', file)
      expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(limit) })
    }
  })

  test('check exits 1 with the place of each finding, and 0 without any', ({ scratch }) => {
    const folder = scratch.folder(BRANCHES, 'relay')
    const { status, stdout } = notesift('check', folder, '--release', '1.2.0', '--json')
    expect([status, JSON.parse(stdout).findings.map(({ rule, line }) => `${line} ${rule}`)]).toEqual([
      1,
      ['15 reverted', '23 action-wording', '24 placeholder', '39 prerelease-only'],
    ])
    expect(notesift('check', folder).stdout).toContain('CHANGELOG-1.2.md:24: placeholder: ')
    expect(notesift('check', folder, '--release', '1.1.0')).toMatchObject({
      status: 0,
      stdout: 'No findings.\n',
    })
  })
})
