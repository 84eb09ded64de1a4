import fc from 'fast-check'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { exportTriage, startDraft } from './fixture/draft'
import { tableOf } from './fixture/table'

/** `NOTESIFT_KILLS=200 npm test -- e2e interleaving` is the long run. `SEED` gives other interleavings. */
const KILLS = Number(process.env.NOTESIFT_KILLS ?? 10)
const SEED = Number(process.env.SEED ?? 1)

const BATCH = 5
const NOTES = 30
const note = fc.nat(NOTES - 1)
// Each letter is also a triage key, so one that reaches the list shows as a decision that nobody made.
const letters = fc.string({ unit: fc.constantFrom(...'dyuaj'), minLength: 2, maxLength: 8 })
const fileChange = fc.constantFrom('add', 'reword', 'move', 'remove')

const decision = fc.record({
  type: fc.constant('decide'),
  note,
  key: fc.constantFrom('y', 'd', 'u'),
  bulk: fc.boolean(),
  undone: fc.boolean(),
})
const typing = fc.record({
  type: fc.constant('type'),
  note,
  field: fc.constantFrom('wording', 'comment', 'title', 'introduction'),
  before: letters,
  meanwhile: fc.option(fileChange, { freq: 2 }),
  after: letters,
  leaveBy: fc.constantFrom('Control+Enter', 'Escape', 'view'),
})
const action = fc.oneof({ arbitrary: decision, weight: 1 }, { arbitrary: typing, weight: 2 })
const run = fc.record({
  finished: fc.array(action, { maxLength: 2 }),
  interrupted: action,
  wait: fc.nat(30),
  /** A kill comes among the last writes, or as soon as they are shown as saved. */
  end: fc.constantFrom('race', 'race', 'kill', 'close'),
})

const name = (index) => `item${String(index).padStart(2, '0')}`
const batchOf = (index) => Math.floor(index / BATCH)

/** A changelog that is edited on disk. Each note keeps its pull request through every edit. */
function changelogIn(folder) {
  const lineOf = (index, edition) =>
    `- Fixed ${name(index)} of lot${batchOf(index)}, take ${edition} (#${100 + index})`
  let notes = Array.from({ length: NOTES }, (_, index) => lineOf(index, 0))
  let edition = 0
  const write = (lines) => writeFileSync(join(folder, 'CHANGELOG.md'), `## 1.0.0\n\n${lines.join('\n')}\n`)
  write(notes)
  return {
    /** Every change alters the number of entries, which it answers, so that the test can wait for the window. */
    change(kind, index) {
      const isTarget = (line) => line.includes(name(index))
      edition++
      if (kind === 'remove') {
        write(notes.filter((line) => !isTarget(line)))
        return notes.length - 1
      }
      if (kind === 'reword') notes = notes.map((line) => (isTarget(line) ? lineOf(index, edition) : line))
      if (kind === 'move') notes = [...notes.filter((line) => !isTarget(line)), notes.find(isTarget)]
      notes = [`- Added extra${edition} (#${1000 + edition})`, ...notes]
      return this.restore()
    },
    restore() {
      write(notes)
      return notes.length
    },
  }
}

/** The triage as `{ 'status 103': 'drop', title: '…' }`, from the window's own export. */
async function triageOf(app, path) {
  await exportTriage(app, path)
  const fields = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type, field, value }) => type && value !== null && field !== 'name' && field !== 'scope')
    .map(({ subject, field, value }) => [subject.anchor ? `${field} ${subject.anchor.refs}` : field, value])
  const triage = Object.fromEntries(fields)
  expect(Object.keys(triage), 'no field is stored under two anchors').toHaveLength(fields.length)
  return triage
}

test(`typing, decisions, file changes, closes and ${KILLS} kills lose nothing that was shown as saved`, async ({
  launch,
  scratch,
}) => {
  test.setTimeout(120_000 + KILLS * 60_000)
  const folder = scratch.folder()
  const changelog = changelogIn(folder)
  let app = await launch({ folder })
  await startDraft(app)
  await app.saved()

  /** Every state that the triage has been in since it was last shown as saved. A restart must find one of them. */
  let states: object[] = [{ prereleases: 'auto', groupBy: 'auto' }]
  const record = (fields) => {
    const entries = Object.entries({ ...states.at(-1), ...fields })
    states.push(Object.fromEntries(entries.filter(([, value]) => value !== undefined)))
  }
  const promiseIfSaved = async () => {
    if (/\bSaved\b/.test(await app.page.getByRole('status').textContent())) states = states.slice(-1)
  }
  const entriesShown = (total) => expect(app.page.getByRole('status')).toContainText(`${total} entries`)
  const find = async (query, total) => {
    await app.menu('showChanges')
    await tableOf(app).find(query, total)
  }

  async function decide({ note, key, bulk, undone }) {
    const before = states.at(-1)
    const notes = bulk ? Array.from({ length: BATCH }, (_, at) => batchOf(note) * BATCH + at) : [note]
    const fields = notes.map((index) => `status ${100 + index}`)
    const status = { y: 'keep', d: 'drop' }[key]
    await (bulk ? find(`lot${batchOf(note)}`, BATCH) : find(name(note), 1))
    await tableOf(app).press(...(bulk ? ['ControlOrMeta+a', key] : [key]))
    record(Object.fromEntries(fields.map((field) => [field, status])))
    if (!undone || fields.every((field) => before[field] === status)) return
    await tableOf(app).press('ControlOrMeta+z')
    states.push(before)
  }

  async function type({ note, field, before, meanwhile, after, leaveBy }, isInterrupted) {
    const start = states.at(-1)
    const isNote = field === 'wording' || field === 'comment'
    const editor = app.page.getByRole('textbox', { name: field })
    if (isNote) {
      await find(name(note), 1)
      await tableOf(app).press(field === 'wording' ? 'r' : 'c')
      await expect(editor).toBeFocused()
    } else {
      await app.menu('showNotes')
      await editor.focus()
      await tableOf(app).press('ControlOrMeta+End')
    }
    let text = await editor.inputValue()
    const typeLetters = async (letters) => {
      for (const letter of letters) {
        await app.page.keyboard.press(letter)
        record({ [isNote ? `${field} ${100 + note}` : field]: (text += letter) })
        if (letter === 'd') await promiseIfSaved()
      }
    }
    await typeLetters(before)
    if (meanwhile) await entriesShown(changelog.change(meanwhile, note))
    await typeLetters(after)
    if (isInterrupted) return
    await expect(editor).toHaveValue(text)
    if (leaveBy === 'view') await app.menu('showDuplicates')
    else await tableOf(app).press(leaveBy)
    if (leaveBy === 'Escape') states.push(start)
    await entriesShown(changelog.restore())
  }
  const perform = (action, isInterrupted) =>
    action.type === 'decide' ? decide(action) : type(action, isInterrupted)

  let kills = 0
  for (const { finished, interrupted, wait, end } of fc.sample(run, {
    seed: SEED,
    numRuns: KILLS * 4,
    unbiased: true,
  })) {
    for (const action of finished) await perform(action, false)
    await perform(interrupted, true)
    if (end === 'close') {
      states = states.slice(-1)
    } else {
      await (end === 'kill' ? app.saved() : app.page.waitForTimeout(wait))
      await promiseIfSaved()
      await app.kill()
      kills++
    }
    await app.quit()
    changelog.restore()

    app = await app.restart()
    const kept = await triageOf(app, scratch.path('triage.jsonl'))
    expect(states, `after ${kills} kills`).toContainEqual(kept)
    states = [kept]
    // A backup may be written a moment before the database, so only a restoring is no fault.
    await expect(app.page.getByRole('alert').filter({ hasNotText: 'lacked some' })).toHaveCount(0)
    if (kills === KILLS) break
  }
  expect(kills).toBe(KILLS)
})
