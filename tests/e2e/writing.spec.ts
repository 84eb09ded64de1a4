import { spawnSync } from 'node:child_process'
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { release } from '../unit/support/release-text'
import { expect, notesift, SAMPLE, test } from './app'
import { COMMAND_LINE } from './fixture/checkout'

test.skip(process.platform === 'win32', 'Windows has no ulimit, and few users there may make links')

const TOO_LARGE = { status: 2, stderr: expect.stringContaining('larger than the system allows') }

/** Runs the command line where no file may grow past 512 bytes, with its standard output in the file `output`. */
function withSmallFiles(output: string, ...args: string[]) {
  const script = 'ulimit -f 1; exec "$@" > "$0"'
  const { status, stderr } = spawnSync('sh', ['-c', script, output, process.execPath, COMMAND_LINE, ...args])
  return { status, stderr: String(stderr) }
}

test('every command exits with 2 when its standard output is cut short', ({ scratch }) => {
  const calls = [
    ['scan', SAMPLE, '--json'],
    ['compare', SAMPLE, '1.9.0', '1.10.3'],
    ['export', SAMPLE, '--release', '1.10.0'],
    ['check', SAMPLE, '--style', '--json'],
    ['--help'],
    ['export', '--help'],
  ]
  for (const args of calls) expect(withSmallFiles(scratch.path('output'), ...args)).toEqual(TOO_LARGE)
})

test('--out that is cut short leaves the old file whole', ({ scratch }) => {
  const folder = scratch.folder({ 'notes.md': 'Good notes' })
  const out = join(folder, 'notes.md')
  expect(withSmallFiles('/dev/null', 'export', SAMPLE, '--release', '1.10.0', '--out', out)).toEqual(
    TOO_LARGE,
  )
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['notes.md'], 'Good notes'])
})

test('--out /dev/stdout adds to a file that standard output is appended to', ({ scratch }) => {
  const log = join(scratch.folder({ log: 'Earlier\n' }), 'log')
  const call = ['export', SAMPLE, '--release', '1.10.0']
  spawnSync('sh', ['-c', '"$@" --out /dev/stdout >> "$0"', log, process.execPath, COMMAND_LINE, ...call])
  expect(readFileSync(log, 'utf8')).toBe(`Earlier\n${notesift(...call).stdout}`)
})

const mapOf = (pr: number, text: string) => `pr: ${pr}\nreleasenote:\n  text: ${text}\n`
const CHANGELOG = release('1.0.0', 'Add a kettle. (#1)', 'Add a tray. (#2)')

test('krel maps are written all or none', ({ scratch }) => {
  const maps = scratch.folder({ '1.yaml': mapOf(1, 'Short.'), '2.yaml': mapOf(2, 'Long. '.repeat(300)) })
  const out = scratch.path('new')
  const call = ['export', scratch.folder({ CHANGELOG }), '--release', '1.0.0', '--format', 'krel-maps']
  expect(withSmallFiles('/dev/null', ...call, '--maps', maps, '--out', join(out, 'maps'))).toEqual(TOO_LARGE)
  expect(existsSync(out)).toBe(false)
})

test('--out replaces no input, under any name, even by force', ({ scratch }) => {
  const files = {
    'triage.jsonl': readFileSync(join(import.meta.dirname, '../fixtures/stored/1/triage.jsonl'), 'utf8'),
    'notes.liquid': '{{ title }}',
    'maps/pr-1-map.yaml': mapOf(1, 'Added a kettle.'),
  }
  const folder = scratch.folder({ CHANGELOG, ...files })
  const call = ['export', folder, '--release', '1.0.0', '--force']
  const inputs = [
    ['--triage', 'triage.jsonl', 'triage.jsonl'],
    ['--template', 'notes.liquid', 'notes.liquid'],
    ['--maps', 'maps', 'maps/pr-1-map.yaml'],
  ]
  for (const [option, given, name] of inputs) {
    const [symbolic, hard] = [scratch.path('symbolic'), scratch.path('hard')]
    symlinkSync(join(folder, name), symbolic)
    linkSync(join(folder, name), hard)
    for (const out of [`${folder}/maps/../${name}`, symbolic, hard]) {
      const { status, stderr } = notesift(...call, option, join(folder, given), '--out', out)
      expect([status, stderr]).toEqual([2, expect.stringContaining(`is read by ${option}`)])
    }
  }
  const maps = join(folder, 'maps')
  expect(notesift(...call, '--format', 'krel-maps', '--maps', maps, '--out', maps).status).toBe(2)
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(folder, name), 'utf8')).toBe(text)
})

test('a template or a krel map that is not UTF-8 is refused, not published garbled', ({ scratch }) => {
  const inputs = scratch.folder({
    'notes.liquid': Buffer.from('{{ title }}\nCafé', 'latin1'),
    'maps/1.yaml': Buffer.from(mapOf(1, 'Café.'), 'latin1'),
  })
  const call = ['export', scratch.folder({ CHANGELOG }), '--release', '1.0.0']
  for (const [option, name, line] of [
    ['--template', 'notes.liquid', 2],
    ['--maps', 'maps', 3],
  ] as const) {
    const stderr = expect.stringContaining(`Line ${line} is not UTF-8`)
    expect(notesift(...call, option, join(inputs, name))).toEqual({ status: 2, stdout: '', stderr })
  }
})

test('the closing line comes after the notes when both streams share a slow pipe', ({ scratch }) => {
  const notes = Array.from({ length: 3000 }, (_, number) => `Add tray ${number} to the trolley by the door.`)
  const call = ['export', scratch.folder({ CHANGELOG: release('1.0.0', ...notes) }), '--release', '1.0.0']
  const script = '"$@" 2>&1 | { dd bs=1 count=1 2>/dev/null; sleep 0.3; cat; }'
  const { stdout } = spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND_LINE, ...call])
  const apart = notesift(...call)
  expect(String(stdout)).toBe(apart.stdout + apart.stderr)
})
