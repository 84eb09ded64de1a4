import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { nextOfFiles, reviewOfFiles, reviewOfFolder } from '../../support/pending'
import { temporaryFolder } from '../../support/temporary-folder'

const config = (more = '') => `[tool.towncrier]\ndirectory = "changes"\nfilename = "NEWS.md"\n${more}\n`
const NEWS = '# 1.2.0 (2026-01-05)\n\n### Features\n\n- Add retries. (#1)\n'
const pending = ({ catalog }) => catalog.entries.filter(({ release }) => release.version === 'Unreleased')
const problems = ({ catalog }) => catalog.diagnostics.map(({ file, message }) => `${file}: ${message}`)

describe('towncrier', () => {
  it('reads fragments into the Unreleased release, beside a hand-written one', async () => {
    const review = await reviewOfFiles({
      'pyproject.toml': config('issue_format = "[#{issue}](https://github.com/acme/relay/pull/{issue})"'),
      'NEWS.md': `# Unreleased\n\n- Speed up the start.\n\n${NEWS}`,
      'changes/012.bugfix.md': '\r\nStop the `queue` from\r\nstalling.\r\n',
      'changes/README.md': '- Name files by their issue.',
    })
    expect(review.catalog.projects.map(({ id }) => id)).toEqual(['.'])
    expect(pending(review)).toMatchObject([
      { file: 'NEWS.md', text: 'Speed up the start.' },
      {
        file: 'changes/012.bugfix.md',
        text: 'Stop the queue from stalling.',
        kind: 'fix',
        section: ['Bugfixes'],
        line: 2,
        endLine: 3,
        refs: [{ type: 'pull', id: '12', url: 'https://github.com/acme/relay/pull/12', credited: true }],
      },
    ])
    expect(problems(review)).toEqual([])
  })

  it('understands counters, orphans, dotted names, empty fragments and equal texts', async () => {
    const review = await reviewOfFiles({
      'towncrier.toml': config(),
      'changes/+tidy.feature': 'Add a tidy mode.',
      'changes/3.feature.1.md': 'Add a loud mode.',
      'changes/4.feature': 'Add a loud mode.',
      'changes/5.misc': '',
      'changes/gh-6.doc': 'Explain the modes.',
      'changes/port-3.12.bugfix': 'Run on the new interpreter.',
    })
    expect(pending(review).map(({ text, refs }) => [text, refs.map(({ id }) => id)])).toEqual([
      ['Add a tidy mode.', []],
      ['Add a loud mode.', ['3']],
      ['Add a loud mode.', ['4']],
      ['#5', ['5']],
      ['Explain the modes.', ['6']],
      ['Run on the new interpreter.', []],
    ])
  })

  it('finds sections below the package, with types of its own and reStructuredText', async () => {
    const review = await reviewOfFiles({
      'pyproject.toml': `[tool.towncrier]\npackage = "relay"\npackage_dir = "src"
[[tool.towncrier.section]]\npath = ""\n[[tool.towncrier.section]]\nname = "Web"\npath = "web"
[tool.towncrier.fragment.security]\n[tool.towncrier.fragment.fix]\nname = "Mended"`,
      'src/relay/newsfragments/1.security.rst': 'Escape :func:`render` and ``title``.',
      'src/relay/web/newsfragments/2.fix.rst': 'The page loads again.',
    })
    expect(pending(review)).toMatchObject([
      { markdown: 'Escape `render` and `title`.', section: ['Security'], kind: 'security' },
      { section: ['Web', 'Mended'], groups: ['Web'], kind: 'fix' },
    ])
  })

  it('gives each project of a monorepo its own fragments', async () => {
    const review = await reviewOfFiles({
      'towncrier.toml': config(),
      'client/NEWS.md': NEWS,
      'client/changes/2.bugfix': 'Reconnect sooner.',
      'server/NEWS.md': '',
      'server/changes/3.feature': 'Listen on two ports.',
    })
    expect(pending(review).map(({ release }) => release.projectId)).toEqual(['./client', './server'])
  })

  it('reads the changelog that its settings name, whatever it is called', async () => {
    const settings = config().replace('NEWS.md', 'docs/journal.md')
    const files = {
      'towncrier.toml': settings,
      'docs/journal.md': NEWS,
      'changes/2.bugfix': 'Reconnect sooner.',
    }
    expect(await nextOfFiles(files)).toEqual({ relay: '1.2.1' })
  })

  it('takes the version from its settings until that version is out', async () => {
    const files = { 'NEWS.md': NEWS, 'changes/2.bugfix': 'Reconnect sooner.' }
    expect(await nextOfFiles({ ...files, 'towncrier.toml': config('version = "2.0"') })).toEqual({
      relay: '2.0',
    })
    expect(await nextOfFiles({ ...files, 'towncrier.toml': config('version = "1.2.0"') })).toEqual({
      relay: '1.2.1',
    })
  })

  it('says what is wrong with a fragment, and reads the others', async () => {
    const review = await reviewOfFiles({
      'towncrier.toml': config('ignore = ["*.JINJA"]'),
      'changes/+empty.feature': '\n',
      'changes/1.bugfx.md': 'Reconnect sooner.',
      'changes/2.bugfix': 'a\0b',
      'changes/3.bugfix': 'Reconnect later.',
      'changes/4.md': 'Reconnect never.',
      'changes/5.bugfix': 'Long. '.repeat(200_000),
      'changes/page.jinja': '{{ x }}',
    })
    expect(problems(review)).toEqual([
      'changes/+empty.feature: It has neither words nor an issue.',
      expect.stringMatching(/^changes\/1.bugfx.md: .*among feature, bugfix/),
      expect.stringMatching(/^changes\/2.bugfix: Not text/),
      expect.stringMatching(/^changes\/4.md: .*ISSUE.TYPE/),
      expect.stringMatching(/^changes\/5.bugfix: .*limit of 1 MB/),
    ])
    expect(pending(review)).toHaveLength(1)
  })

  it.each([
    ['[tool.towncrier]\ndirectory = "changes\n', /not valid TOML at line 2/],
    [config('wrap = "yes"'), /"tool.towncrier.wrap" cannot be used/],
    ['[tool.towncrier]\ndirectory = "../other"', /"..\/other" leads out/],
    ['[tool.towncrier]\ndirectory = "/etc"', /"\/etc" leads out/],
    ["[tool.towncrier]\nfilename = 'C:\\NEWS.rst'", /leads out/],
    ['[tool.towncrier]\nfilename = "docs/../.git/config"', /leads out/],
  ])('refuses the settings %j', async (text, message) => {
    const { catalog } = await reviewOfFiles({ 'pyproject.toml': text })
    expect(catalog.diagnostics).toMatchObject([
      { file: 'pyproject.toml', severity: 'error', message: expect.stringMatching(message) },
    ])
  })

  it('follows no link out of the folder', async () => {
    const folder = temporaryFolder({ 'towncrier.toml': config(), 'changes/1.bugfix': 'Reconnect sooner.' })
    mkdirSync(join(folder, '../outside'))
    writeFileSync(join(folder, '../outside/2.bugfix'), 'Private words.')
    symlinkSync('../../outside/2.bugfix', join(folder, 'changes/2.bugfix'))
    const review = await reviewOfFolder(folder)
    expect(pending(review).map(({ text }) => text)).toEqual(['Reconnect sooner.'])
    expect(problems(review)).toEqual([
      expect.stringMatching(/^changes\/2.bugfix: .*out of the opened folder/),
    ])

    symlinkSync('../outside', join(folder, 'linked'))
    for (const setting of ['directory = "linked"', 'filename = "linked/NEWS.md"']) {
      writeFileSync(join(folder, 'towncrier.toml'), `[tool.towncrier]\n${setting}`)
      expect(problems(await reviewOfFolder(folder))).toContainEqual(
        expect.stringMatching(/^towncrier.toml: .*leads out/),
      )
    }
  })

  it('leaves alone the settings of other tools and of test data, and a fragment that the user excluded', async () => {
    const folder = temporaryFolder({
      'lib/pyproject.toml': 'not toml at all',
      'tests/data/towncrier.toml': config(),
      'tests/data/changes/1.bugfix': 'Only a test.',
      'towncrier.toml': config(),
      'changes/2.bugfix': 'Reconnect sooner.',
      'changes/3.bugfix': 'Reconnect later.',
    })
    const review = await reviewOfFolder(folder, undefined, [{ path: 'changes/3.bugfix', included: false }])
    expect(review.catalog.entries.map(({ file }) => file)).toEqual(['changes/2.bugfix'])
    expect(problems(review)).toEqual([])
  })
})
