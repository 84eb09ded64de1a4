import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { release } from '../unit/support/release-text'
import { expect, notesift, SAMPLE, test } from './app'
import { COMMAND_LINE, MANIFEST } from './fixture/checkout'

const scan = (...args: string[]) => JSON.parse(notesift('scan', ...args, '--json').stdout)

test('--version and --help answer, and the help has examples of every command', () => {
  expect(notesift('--version')).toEqual({ status: 0, stdout: `${MANIFEST.version}\n`, stderr: '' })
  const help = notesift('--help')
  expect(help.status).toBe(0)
  for (const command of ['scan', 'compare', 'export', 'check']) {
    expect(help.stdout).toContain(`\n  ${command} [options] <path>`)
    expect(help.stdout).toContain(`\n  notesift ${command} `)
  }
})

test('scan counts a backport once', ({ scratch }) => {
  const note = 'Fix the kettle that boiled over when its lid was left open. (#12)'
  const folder = scratch.folder({
    'CHANGELOG.md': release('1.1.0', note, 'Add a tray.') + release('1.0.1', note),
  })
  const { status, stdout, stderr } = notesift('scan', folder)
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toContain('project: 2 releases (1.0.1 to 1.1.0)\n3 entries in 2 changes')

  const { format, releases, entries } = scan(folder)
  expect(format).toBe(1)
  expect(releases[1]).toMatchObject({ version: '1.1.0', previous: '1.0.1', file: 'CHANGELOG.md', line: 1 })
  expect(entries[0]).toMatchObject({
    version: '1.1.0',
    change: entries[2].change,
    line: 3,
    refs: [{ id: '12' }],
  })
})

test('scan gives the same bytes every time, wherever the folder is', ({ scratch }) => {
  const first = notesift('scan', SAMPLE, '--json')
  expect(JSON.parse(first.stdout).entries.length).toBeGreaterThan(0)
  expect(notesift('scan', scratch.copy(SAMPLE), '--json')).toEqual(first)
})

test('scan reads one file whatever its name, or one project', ({ scratch }) => {
  const folder = scratch.folder({
    'pots/CHANGELOG.md': release('1.0.0', 'Add a teapot.'),
    'cups/CHANGELOG.md': release('2.0.0', 'Add a cup.'),
    'cups/odd.name': release('3.0.0', 'Add a mug.'),
  })
  expect(scan(join(folder, 'cups/odd.name')).entries).toMatchObject([
    { text: 'Add a mug.', file: 'odd.name' },
  ])
  expect(scan(folder, '--project', 'pots').entries).toMatchObject([{ text: 'Add a teapot.' }])
})

test('one bad file is reported and does not stop the others', ({ scratch }) => {
  const folder = scratch.folder({ 'CHANGELOG.md': release('1.0.0', 'Add a tray.'), NEWS: Buffer.alloc(9) })
  const { status, stdout, stderr } = notesift('scan', folder)
  expect(status).toBe(0)
  expect(stdout).toContain('1 file read, 0 skipped, 1 refused')
  expect(stderr).toContain('NEWS:1: error: Not text')
})

test('a wrong call or nothing to read exits with 2, and says why on standard error', ({ scratch }) => {
  const damaged = join(scratch.folder({ 'triage.jsonl': '{' }), 'triage.jsonl')
  const calls = [
    [['scan'], "missing required argument 'path'"],
    [['scan', SAMPLE, '--jsno'], 'Did you mean --json?'],
    [['scan', scratch.path('absent')], 'absent: it does not exist'],
    [['scan', scratch.folder()], 'No release notes found'],
    [['scan', SAMPLE, '--project', 'absent'], 'no project "absent"'],
    [['scan', SAMPLE, '--triage', damaged], 'triage.jsonl: '],
    [['export', SAMPLE, '--release', '1.10.0', '--out', ''], '--out names no file'],
    [['export', SAMPLE, '--release', '1.11.0', '--into', SAMPLE], 'is a folder'],
    [['scna', SAMPLE], '--help'],
    [[scratch.path('absent')], 'absent: it does not exist'],
  ] as const
  for (const [args, message] of calls) {
    expect(notesift(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) })
  }
})

test("a file's name cannot steer the terminal", ({ scratch }) => {
  test.skip(process.platform === 'win32', 'Windows has no such names')
  const { stderr } = notesift('scan', scratch.folder({ 'NEWS\x1b[2J.md': Buffer.alloc(9) }))
  expect(stderr).toContain('NEWS\uFFFD[2J.md')
})

test('a slow reader gets all of a long output', async ({ scratch }) => {
  const notes = Array.from({ length: 3000 }, (_, number) => `Add tray ${number}.`)
  const folder = scratch.folder({ 'CHANGELOG.md': release('1.0.0', ...notes) })
  const child = spawn(process.execPath, [COMMAND_LINE, 'scan', folder, '--json'])
  await once(child.stdout, 'readable')
  expect(JSON.parse(await text(child.stdout)).entries).toHaveLength(notes.length)
})

test('output that cannot be written is an error', () => {
  test.skip(process.platform !== 'linux', 'Only Linux has a device that is always full')
  const full = openSync('/dev/full', 'w')
  const { status, stderr } = spawnSync(process.execPath, [COMMAND_LINE, 'scan', SAMPLE], { stdio: [0, full] })
  closeSync(full)
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('Cannot write the output')])
})

test('a closed pipe is quiet', async () => {
  const child = spawn(process.execPath, [COMMAND_LINE, 'scan', SAMPLE, '--json'])
  child.stdout.destroy()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect([status, stderr]).toEqual([0, ''])
})
