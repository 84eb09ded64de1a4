import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test } from './app'
import { exportTriage, previewOf, startDraft } from './fixture/draft'
import { tableOf } from './fixture/table'

const OLDER = '## 1.0.0\n\n- Began to ship (#1)\n'
const changelog = (...notes) => `## 1.1.0\n\n${notes.map((note) => `- ${note}\n`).join('')}\n${OLDER}`
const CACHE = 'Added a cache (#2)'
const LEAK = 'Fixed a leak (#3)'

const launchOnNotes = (launch, scratch) =>
  launch({ folder: scratch.folder({ 'CHANGELOG.md': changelog(CACHE, LEAK) }) })
const textbox = ({ page }, name) => page.getByRole('textbox', { name, exact: true })

async function openSettings(app) {
  await app.menu('showNotes')
  await app.page.getByRole('radio', { name: 'Settings' }).click()
}

async function openOnFirstRow(app, key, label) {
  await app.grid.focus()
  await app.page.keyboard.press(key)
  return textbox(app, label)
}

async function historyOf(app) {
  await app.menu('showHistory')
  await expect(app.page.getByRole('dialog')).toBeVisible()
  const labels = await app.page.getByRole('dialog').locator('li .truncate').allTextContents()
  await app.page.keyboard.press('Escape')
  return labels
}

async function storedValues(app, scratch) {
  const path = scratch.path('triage.jsonl')
  await exportTriage(app, path)
  return readFileSync(path, 'utf8')
}

/** Each opens one field whose text is triage, in a window that has a draft. */
const FIELDS = {
  'a wording': (app) => app.menu('showChanges').then(() => openOnFirstRow(app, 'r', 'Wording')),
  'a comment': (app) => app.menu('showChanges').then(() => openOnFirstRow(app, 'c', 'Comment')),
  'the name of a view': async (app) => {
    await app.menu('showChanges')
    await app.searchbox.fill('kind:fix')
    await app.page.getByRole('button', { name: 'Save this filter as a view' }).click()
    return textbox(app, 'Name of the view')
  },
  'the wording of a suggestion': async (app) => {
    await app.menu('showDuplicates')
    await app.page.getByRole('button', { name: 'Same, reworded' }).click()
    return textbox(app, 'Same, reworded')
  },
  'a title': (app) => app.menu('showNotes').then(() => textbox(app, 'Title')),
  'an introduction': (app) => app.menu('showNotes').then(() => textbox(app, 'Introduction')),
  'a note added by hand': async (app) => {
    await app.menu('showNotes')
    await app.page.getByRole('region', { name: 'Outline' }).press('+')
    return textbox(app, 'Wording')
  },
  'the name of a draft': (app) =>
    openSettings(app).then(() => app.page.getByRole('textbox', { name: /^Name/ })),
  'a link base': (app) => openSettings(app).then(() => app.page.getByLabel('Link base')),
  'a template': async (app) => {
    await app.menu('showNotes')
    await app.page.getByLabel('Format').selectOption('template')
    return textbox(app, 'Template')
  },
  'the filter of a draft': async (app) => {
    await openSettings(app)
    await app.page.getByLabel('Draft of').selectOption('filter')
    return textbox(app, 'Filter')
  },
  'the name of a project': async (app) => {
    await app.menu('showFiles')
    return app.page.getByLabel('Project of').first()
  },
}

test('every field keeps what was typed through a kill', async ({ launch, scratch }) => {
  test.slow()
  let app = await launch({ folder: scratch.copy(SAMPLE) })
  for (const [name, open] of Object.entries(FIELDS)) {
    await (await open(app)).fill(`Typed as ${name}`)
    await app.saved()
    await app.kill()
    app = await app.restart()
    expect.soft(await storedValues(app, scratch), name).toContain(`Typed as ${name}"`)
  }
})

test('typing survives a close, and a change of view or folder', async ({ launch, scratch }) => {
  let app = await launchOnNotes(launch, scratch)
  const reword = async (text) => (await openOnFirstRow(app, 'r', 'Wording')).pressSequentially(text)
  const expectWording = (text) => expect(tableOf(app).column('note').first()).toContainText(text)
  await reword(' one')
  app = await app.restart()
  await expectWording('one')

  await reword(' two')
  await app.menu('showCompare')
  await app.menu('showChanges')
  await expectWording('one two')

  await reword(' three')
  await app.menu('closeFolder')
  await expect(app.grid).toHaveCount(0)
  await app.answerOpen(app.options.folder)
  await app.menu('openFolder')
  await expectWording('one two three')
})

test('a spell of typing is one step, and one that Escape discards is none', async ({ launch, scratch }) => {
  let app = await launchOnNotes(launch, scratch)
  await (await openOnFirstRow(app, 'c', 'Comment')).pressSequentially('Ask the team')
  await tableOf(app).press('Enter', 'a', 'ControlOrMeta+z')
  const history = await historyOf(app)
  expect(history).toEqual([expect.stringMatching(/^Require action/), expect.stringMatching(/^Comment on/)])
  const stored = await storedValues(app, scratch)

  await (await openOnFirstRow(app, 'c', 'Comment')).pressSequentially(' or not')
  await tableOf(app).press('Escape')
  await expect(tableOf(app).detail.getByText('Ask the team', { exact: true })).toBeVisible()
  await app.menu('showFiles')
  await app.page.getByLabel('Project of').fill('another')
  await tableOf(app).press('Escape')
  await expect(app.page.getByLabel('Project of')).toHaveValue('project')
  await tableOf(app).press('Escape')
  await app.saved()
  await app.kill()

  app = await app.restart()
  expect(await storedValues(app, scratch)).toBe(stored)
  expect(await historyOf(app)).toEqual(history)
  await app.menu('undo')
  await tableOf(app).find('is:commented', 0)
})

test('a row that typing takes out of the filter stays until the editor closes', async ({
  launch,
  scratch,
}) => {
  const app = await launchOnNotes(launch, scratch)
  await tableOf(app).find('-is:reworded', 3)
  await (await openOnFirstRow(app, 'r', 'Wording')).pressSequentially(' today')
  await app.saved()
  await expect(tableOf(app).rows).toHaveCount(3)
  await expect(tableOf(app).current).toContainText('Added a cache')
  await tableOf(app).press('Enter')
  await expect(tableOf(app).rows).toHaveCount(2)
})

test('a button acts on the note being edited, though the list has lost it', async ({ launch, scratch }) => {
  const app = await launchOnNotes(launch, scratch)
  const path = join(app.options.folder, 'CHANGELOG.md')
  const table = tableOf(app)
  const click = (name) => table.detail.getByRole('button', { name }).click({ delay: 100 })
  await (await openOnFirstRow(app, 'r', 'Wording')).fill('Mine')
  writeFileSync(path, changelog(LEAK))
  await expect(app.page.getByText('This note has left the files')).toBeVisible()
  await click('Drop')
  writeFileSync(path, changelog(CACHE, LEAK))
  await table.find('status:drop ref:2')
  await table.find('status:unreviewed', 2)

  await table.find('-is:reworded', 2)
  await table.press('Home')
  await (await openOnFirstRow(app, 'r', 'Wording')).fill('Mine too')
  await click('Keep')
  await table.find('status:keep ref:3')
  await table.find('status:unreviewed ref:1')
})

const EDITORS = {
  Changes: (app) => openOnFirstRow(app, 'r', 'Wording'),
  Compare: async (app) => {
    await app.menu('showCompare')
    await app.page.locator('[data-list]').getByText('Added a cache').click()
    await tableOf(app).detail.getByRole('button', { name: 'Reword' }).click()
    return textbox(app, 'Wording')
  },
  Notes: async (app) => {
    await startDraft(app)
    await app.page.getByRole('region', { name: 'Outline' }).getByText('Added a cache').click()
    await app.page.keyboard.press('r')
    return textbox(app, 'Wording')
  },
}

for (const [view, open] of Object.entries(EDITORS)) {
  test(`an editor in ${view} keeps its note and the keyboard, whatever the file does`, async ({
    launch,
    scratch,
  }) => {
    const app = await launchOnNotes(launch, scratch)
    const path = join(app.options.folder, 'CHANGELOG.md')
    const editor = await open(app)
    let text = 'Mine'
    await editor.fill(text)
    const typeAfter = async (content, entries) => {
      if (content === null) rmSync(path)
      else writeFileSync(path, content)
      await expect(app.page.getByRole('status')).toContainText(entries)
      await app.page.keyboard.type(' dy')
      await expect(editor).toHaveValue((text += ' dy'))
    }
    await typeAfter(changelog('Added a flag (#4)', LEAK, 'Added a faster cache (#2)'), '4 entries')
    await expect(app.page.getByText('The file now says: Added a faster cache')).toBeVisible()
    await typeAfter(changelog(LEAK), '2 entries')
    await expect(app.page.getByText('This note has left the files')).toBeVisible()
    await typeAfter(OLDER, '1 entry')
    await typeAfter(null, '0 entries')
    await typeAfter(changelog(LEAK, CACHE), '3 entries')
    await app.page.keyboard.press('Enter')

    await app.menu('showChanges')
    await tableOf(app).find('status:unreviewed', 3)
    await tableOf(app).find('is:reworded ref:2')
    await expect(tableOf(app).column('note')).toContainText(text)
  })
}

test('an editor in Duplicates keeps its suggestion when the files take it away', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const editor = await FIELDS['the wording of a suggestion'](app)
  await editor.fill('Mine')
  const paths = readdirSync(app.options.folder, { recursive: true }).filter((path) => path.endsWith('.md'))
  const files = paths.map((path) => join(app.options.folder, path)).map((path) => [path, readFileSync(path)])
  for (const [path] of files) writeFileSync(path, OLDER)
  await expect(app.page.getByRole('listbox').getByRole('option')).toHaveCount(0)
  await app.page.keyboard.type(' yn')
  await expect(editor).toHaveValue('Mine yn')
  await app.page.keyboard.press('Enter')

  for (const [path, content] of files) writeFileSync(path, content)
  await app.menu('showChanges')
  await tableOf(app).find('is:reworded')
  await expect(tableOf(app).column('note')).toContainText('Mine yn')
})

test('an introduction is previewed as it is typed, and outlives its release', async ({ launch, scratch }) => {
  const app = await launchOnNotes(launch, scratch)
  const path = join(app.options.folder, 'CHANGELOG.md')
  await startDraft(app)
  await textbox(app, 'Introduction').pressSequentially('Hello')
  await expect(previewOf(app)).toContainText('Hello')
  writeFileSync(path, '## 2.0.0\n\n- Started afresh\n')
  await expect(app.page.getByRole('status')).toContainText('1 entry')
  await app.page.keyboard.type(' all')
  writeFileSync(path, changelog(CACHE, LEAK))
  await expect(previewOf(app)).toContainText('Hello all')
  await expect(textbox(app, 'Introduction')).toBeFocused()
})

test('typing that cannot be stored is not shown as saved', async ({ launch, scratch }) => {
  const app = await launchOnNotes(launch, scratch)
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError')
    }
  })
  await (await openOnFirstRow(app, 'c', 'Comment')).pressSequentially('Ask')
  await expect(app.page.getByRole('status')).toContainText('not stored')
  await tableOf(await app.restart()).find('is:commented')
})
