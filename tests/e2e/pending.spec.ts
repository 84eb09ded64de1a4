import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, notesift, test } from './app'

const SETTINGS = '[tool.towncrier]\nname = "Relay"\ndirectory = "changes"\nfilename = "NEWS.md"\n'
const TOP = '<!-- towncrier release notes start -->\n\n'
const OLD = '# Relay 1.2.0 (2026-01-05)\n\n### Features\n\n- Add retries. (#1)\n'
const TOWNCRIER = {
  'pyproject.toml': SETTINGS,
  'NEWS.md': TOP + OLD,
  'changes/2.feature.md': 'Listen on two ports at once.\n',
  'changes/3.bugfix.md': 'Close the socket after a timeout.\n',
}

test('the command line finds the project by its changelog, and removes its fragments', ({ scratch }) => {
  const folder = scratch.folder(
    { ...TOWNCRIER, 'client/CHANGELOG.md': '## 4.0.0\n\n- Draw a chart.\n' },
    'relay',
  )
  const { next } = JSON.parse(notesift('scan', folder, '--json').stdout)
  expect(next).toEqual([{ project: 'Relay', version: '1.3.0', reason: 'minor: 1 feature' }])
  const call = ['export', folder, '--release', '1.3.0', '--date', '2026-03-09']
  expect(notesift(...call, '--remove-fragments').status).toBe(2)
  expect(notesift(...call, '--into', join(folder, 'NEWS.md'), '--remove-fragments').status).toBe(0)
  expect(readFileSync(join(folder, 'NEWS.md'), 'utf8')).toContain(`${TOP}# Relay 1.3.0 (2026-03-09)`)
  expect(existsSync(join(folder, 'changes/2.feature.md'))).toBe(false)
})
