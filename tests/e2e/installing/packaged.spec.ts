import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, notesift, SAMPLE, test } from '../app'
import { IS_ROOT, MANIFEST } from '../fixture/checkout'
import { Scratch } from '../fixture/scratch'
import { DEBUGGING, expectSampleIn, LINUX_ONLY, succeed, withWindow } from './installed'

test.skip(process.platform !== 'linux', LINUX_ONLY)

let outside: Scratch
let executable: string
const command = (...args: string[]) => [executable, ...(IS_ROOT ? ['--no-sandbox'] : []), ...args]

test.beforeAll(() => {
  outside = new Scratch()
  const output = outside.folder()
  succeed(['npm', 'run', 'package', '--', '--dir', `--config.directories.output=${output}`])
  executable = join(
    output,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
    'notesift',
  )
})

test.afterAll(() => outside.remove())

test('the packaged app opens a folder, outside the checkout', async ({ scratch }) => {
  await withWindow(command(DEBUGGING, scratch.copy(SAMPLE)), { profile: scratch.folder() }, expectSampleIn)
})

test('the packaged app carries the sample', async ({ scratch }) => {
  await withWindow(command(DEBUGGING), { profile: scratch.folder() }, async (page) => {
    await page.getByRole('button', { name: /sample/i }).click()
    await expectSampleIn(page)
  })
})

test('the packaged app answers the command line', () => {
  expect(succeed(command('--version')).trim()).toBe(MANIFEST.version)
  expect(succeed(command('scan', SAMPLE, '--json'))).toBe(notesift('scan', SAMPLE, '--json').stdout)
})

test('the packaged app writes a file through a template where there is no display', ({ scratch }) => {
  const folder = scratch.folder({ template: '{{ title }}' })
  const files = ['--template', join(folder, 'template'), '--out', join(folder, 'notes.md')]
  const withoutDisplay = ['env', '-u', 'DISPLAY', '-u', 'WAYLAND_DISPLAY']
  succeed([...withoutDisplay, ...command('export', SAMPLE, '--release', '1.10.0', ...files)])
  expect(readFileSync(join(folder, 'notes.md'), 'utf8')).toBe('sample 1.10.0')
})

test('the packaged app has its fuses set to run no code but its own', async () => {
  const wire = await getCurrentFuseWire(executable)
  const isOn = (fuse: string) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
  const expected = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  }
  expect(Object.fromEntries(Object.keys(expected).map((fuse) => [fuse, isOn(fuse)]))).toEqual(expected)
})
