import { parseFile } from '@shared/parse/parse-file'
import { expect, it } from 'vitest'

const under = (...headings) => headings.map((heading) => `${heading}\n\n- A note\n`).join('\n')
const story = (lines) => 'The spool got better in several ways.\n'.repeat(lines)

it.each([
  ['nothing is recognised', `# Changelog\n\n${story(12)}`, 3, '12 lines of text were left out'],
  ['most of it is above the first release', `${story(30)}\n${under('## 1.0.0')}`, 1, 'Most of this file'],
  ['no heading names a version', under('## Spring', '## Winter'), 3, 'its notes have no version'],
  ['a version is mistyped', under('## 1.2.0', '## 1;1.0 - 2024-03-09'), 5, 'put in the release above'],
  ['one release has only a name', under('## 1.2.0', '## Spring', '## 1.0.0'), 5, '"Spring" stands where'],
])('warns, with the line, where %s', (_, text, line, words) => {
  expect(parseFile('CHANGELOG.md', text).diagnostics).toMatchObject([
    { file: 'CHANGELOG.md', line, severity: 'warning', message: expect.stringContaining(words) },
  ])
})

it.each([
  ['CHANGELOG.md', '# Changelog\n\nIt has moved to our website.'],
  ['README.md', story(30)],
  ['release-notes-draft.md', under('## Fixed')],
  ['CHANGELOG.md', `${story(5)}\n${under('## 1.0.0')}`],
  ['CHANGELOG.md', under('## 1.2.0', '## Fixed', '## Upgrading to 1.2', '## 1.1.0', '## 1.0.0')],
  ['CHANGELOG.md', under('## 1.2.0', '### Spool', '## 1.1.0', '## Spool', '## 1.0.0')],
])('is quiet about %s holding %j', (path, text) => {
  expect(parseFile(path, text).diagnostics).toEqual([])
})
