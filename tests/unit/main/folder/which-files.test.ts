import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { projectsCalled } from '@shared/catalog/stored-project'
import { describe, expect, it } from 'vitest'
import { discover } from '../../../../src-main/folder/discover'
import { parseSource } from '../../../../src-main/folder/parse-source'
import { release } from '../../support/release-text'
import { temporaryFolder } from '../../support/temporary-folder'

const NOTES = [
  'Add a spool for slow peers (#3)',
  'Flush the queue on exit (#2)',
  'Keep the order of messages (#1)',
]
const OWN = release('1.1.0', NOTES[0]) + release('1.0.0', NOTES[1], NOTES[2])
const OTHER = release('7.1.0', 'Paint the door') + release('7.0.0', 'Hang the door')
const ROOT = { 'package.json': '{}', 'CHANGELOG.md': OWN }

async function catalogAt(folder, settings = []) {
  const { sources, unread } = discover(folder, settings)
  const files = await Promise.all(sources.map((source) => parseSource(source)))
  return buildCatalog([...files, ...unread], { folder, settings })
}
const open = (files, settings = []) => catalogAt(temporaryFolder(files, 'relay'), settings)
const readIn = ({ files }) => files.filter(({ status }) => status === 'read').map(({ path }) => path)
const reportOn = ({ files }, wanted) => files.find(({ path }) => path === wanted)

describe("beside a project's changelog", () => {
  it.each([
    ['CMakeLists.txt', OTHER, /build file/],
    ['requirements-dev.txt', OTHER, /build file/],
    ['UPGRADING.md', OTHER, /documentation/],
    ['docs/writing-a-changelog.md', OTHER, /documentation/],
    ['README.md', OTHER, /Neither its name nor its text/],
    ['RELEASE.md', '## Steps\n\n- Tag the commit (#12)\n', /Neither its name nor its text/],
    ['docs/history.md', '# History\n\n- It began as a script\n', /no release with notes/],
    ['docs/changelog.md', '# Changelog\n\n- Ask in the forum\n', /names no version/],
    ['changelog/12.fix.md', '- Flush twice (#12)\n', /names no version/],
    ['.github/CHANGELOG_TEMPLATE.md', OTHER, /template/],
    ['templates/app/CHANGELOG.md', OTHER, /templates/],
    ['{{cookiecutter.name}}/HISTORY.md', OTHER, /templates/],
    ['debian/changelog', 'relay (1.0.0-1) unstable; urgency=low\n\n  * Package it\n', /packaged/],
    [
      'relay.spec',
      '%changelog\n* Sat Mar 09 2024 Dev One <one@example.com> - 1.0.0-1\n- Package it\n',
      /packaged/,
    ],
    ['src/codec/ChangeLog', '2024-03-09  Dev One  <one@example.com>\n\n\t* codec.c: Tidy.\n', /logs commits/],
    ['test/CHANGELOG.md', OTHER, /tests/],
    ['packages/cli/src/__fixtures__/packages/a/CHANGELOG.md', OTHER, /tests/],
    ['examples/shop/CHANGELOG.md', OTHER, /examples/],
    ['deps/door/ChangeLog', OTHER, /another project/],
    ['.github/workflows/changelog.yml', '1.0.0:\n  - Run the job\n', /a tool/],
    ['.venv/lib/door/CHANGES.md', OTHER, /a tool/],
    ['inst/tinytest/door/NEWS', OTHER, /tests/],
    ['door_7.1.0-1_amd64.changes', OTHER, /build file/],
    ['contrib/debian/changelog', 'relay (1.1-1) unstable; urgency=low\n\n  * Rebuild\n', /packaged/],
    [
      'rpm/relay.spec',
      '%changelog\n* Tue Mar 04 2025 dev-one <a@example.com> - 1.1-1\n- Rebuild\n',
      /packaged/,
    ],
    [
      'ChangeLog',
      '2025-03-04  dev-one  <a@example.com>\n\n\t* a.c: Tidy.\n\n2025-03-01  dev-one  <a@example.com>\n\n\t* b.c: Tidy.\n',
      /logs commits/,
    ],
    [
      'CHANGELOG.zh-CN.md',
      release('1.1.0', '新增队列') + release('1.0.0', '修复退出'),
      /translation of CHANGELOG.md/,
    ],
    ['docs/fr/changelog.md', release('1.1.0', 'Ajoute une file'), /translation of CHANGELOG.md/],
    ['www/log/changelog.md', OWN.replace(/\(#\d\)/g, 'for everyone'), /repeats CHANGELOG.md/],
    ['dist/CHANGELOG.md', OWN, /repeats CHANGELOG.md/],
  ])('%s is left with its reason, until the user includes it', async (path, text, reason) => {
    const files = { ...ROOT, [path]: text }
    const catalog = await open(files)
    expect(reportOn(catalog, path)).toMatchObject({
      status: 'skipped',
      reason: expect.stringMatching(reason),
    })
    expect(catalog.entries.map(({ file }) => file)).toEqual(Array(3).fill('CHANGELOG.md'))
    expect(catalog.diagnostics).toEqual([])

    const overruled = await open(files, [{ path, included: true }])
    expect(reportOn(overruled, path)).toMatchObject({ status: 'read', readBecause: 'You included it.' })
  })

  it.each([
    'packages/build',
    'packages/test',
    'packages/docs',
    'packages/de',
    'packages/vendor',
    'crates/examples',
    'test',
    'templates',
  ])('the package %s is read, though it shares a release with the root', async (folder) => {
    const catalog = await open({ ...ROOT, [`${folder}/package.json`]: '{}', [`${folder}/CHANGELOG.md`]: OWN })
    expect(readIn(catalog)).toEqual(['CHANGELOG.md', `${folder}/CHANGELOG.md`])
  })

  it('a long history under any name is read', async () => {
    const dated = ['0.3.0', '0.2.0', '0.1.0'].map((version) =>
      release(`${version} (2020-01-02)`, `Ship ${version}`),
    )
    expect(readIn(await open({ ...ROOT, 'VERSIONS.md': dated.join('') }))).toContain('VERSIONS.md')
  })

  it('a settings file that is not valid raises no error', async () => {
    expect((await open({ ...ROOT, 'ci/check-changelog.yml': 'a: [' })).diagnostics).toEqual([])
  })

  it('each file that is read says why', async () => {
    const { files } = await open({ ...ROOT, 'lib/NEWS': OTHER, 'docs/releases/2.0.md': '- Add a lock\n' })
    expect(files.flatMap(({ readBecause }) => readBecause ?? [])).toEqual([
      'It is named like a changelog.',
      'It is in a folder of release notes.',
      'Its name suggests a changelog, and it has releases.',
    ])
  })
})

describe('a project with no changelog by name', () => {
  it.each(['README.md', 'RELEASE.md'])('has its history in %s read', async (path) => {
    expect(readIn(await open({ Makefile: '', [path]: OWN }))).toEqual([path])
  })

  it('has a NEWS with no version read, and beside a changelog left, each time with a warning', async () => {
    const news = { Makefile: '', NEWS: 'Spring edition\n\n- Add a lock\n- Add a key\n' }
    const [alone, beside] = [await open(news), await open({ ...news, ...ROOT })]
    expect([readIn(alone), readIn(beside)]).toEqual([['NEWS'], ['CHANGELOG.md']])
    for (const { diagnostics } of [alone, beside]) expect(diagnostics).toMatchObject([{ file: 'NEWS' }])
  })

  it('gives no notes from its other documents', async () => {
    expect((await open({ Makefile: '', 'DESIGN.md': '- Keep it small (#4)\n' })).entries).toEqual([])
  })
})

it('reads a pasted scrap beside a changelog in a folder that is no project', async () => {
  expect(readIn(await open({ 'CHANGELOG.md': OWN, 'pasted.txt': '- Add a lock (#9)\n' }))).toContain(
    'pasted.txt',
  )
})

it('marks a translation and a copy, so that no export replaces them unasked', async () => {
  const { files } = await open({ ...ROOT, 'CHANGELOG.zh.md': OWN, 'docs/changelog.md': OWN })
  expect(files.filter(({ setAside }) => setAside).map(({ path }) => path)).toEqual([
    'CHANGELOG.zh.md',
    'docs/changelog.md',
  ])
})

describe('a copy', () => {
  it('still gives the notes, releases and dates that only it has', async () => {
    const page =
      release('1.1.0 (2025-03-04)', 'Add a spool for slow peers, by dev-one', 'Rename the lock file') +
      release('1.0.0', NOTES[1], NOTES[2]) +
      release('0.9.0', 'Start')
    const { releases, projects } = await open({ ...ROOT, 'website/content/changelog.md': page })
    expect(projects).toHaveLength(1)
    expect(releases.map(({ version, date, entries }) => [version, date, entries.length])).toEqual([
      ['0.9.0', null, 1],
      ['1.0.0', null, 2],
      ['1.1.0', '2025-03-04', 2],
    ])
  })

  it('does not repeat under a pre-release what the original has under the release', async () => {
    const data = `1.1.0-rc.1:\n  - ${NOTES[0]}\n1.0.0:\n  - ${NOTES[1]}\n  - ${NOTES[2]}\n0.9.0:\n  - Start it\n`
    const files = {
      ...ROOT,
      'CHANGELOG.md': OWN + release('0.9.0', 'Start it'),
      'changelog.yml': data.replaceAll(' (#', ' (GH-'),
    }
    expect(readIn(await open(files))).toEqual(['CHANGELOG.md'])
  })

  it('is not seen in two projects that share only their first note', async () => {
    const log = (note) => release('1.1.0', note) + release('1.0.0', 'Initial release')
    const catalog = await open({
      'docs/client/changelog.md': log('Retry'),
      'docs/server/changelog.md': log('Queue'),
    })
    expect(catalog.entries).toHaveLength(4)
  })
})

it.each([
  ['docs/build/changelog.md', 'build'],
  ['src/changes/CHANGES.md', 'src'],
  ['website/docs/changelog.md', 'website'],
])(
  "takes %s for the root's changelog, and still finds it as %s for stored triage",
  async (path, formerName) => {
    const catalog = await open({ [path]: OWN })
    expect(catalog.projects).toMatchObject([{ name: 'relay' }])
    expect(projectsCalled(catalog, formerName)).toEqual(catalog.projects)
  },
)

describe('what .gitignore lists', () => {
  const FILES = { ...ROOT, '.gitignore': 'build/\n', 'build/NEWS': OTHER, 'tools/build/NEWS': OTHER }
  const git = (folder, ...args) => execFileSync('git', args, { cwd: folder, stdio: 'ignore' })

  it('is read where git tracks it', async () => {
    const folder = temporaryFolder(FILES)
    git(folder, 'init')
    git(folder, 'add', '--force', 'tools')
    expect(readIn(await catalogAt(folder))).toEqual(['CHANGELOG.md', 'tools/build/NEWS'])
  })

  it('is read outside a checkout if it is one of the packages', async () => {
    const catalog = await open({
      ...FILES,
      'packages/build/package.json': '{}',
      'packages/build/NEWS': OTHER,
      'libs/build/NEWS': OTHER,
    })
    expect(readIn(catalog)).toEqual(['CHANGELOG.md', 'packages/build/NEWS'])
  })

  it.skipIf(process.platform === 'win32')(
    "is looked up without running the checkout's file monitor",
    async () => {
      const folder = temporaryFolder(FILES)
      git(folder, 'init')
      git(folder, 'add', '.')
      git(folder, 'config', 'core.fsmonitor', 'touch monitor-ran')
      await catalogAt(folder)
      expect(existsSync(join(folder, 'monitor-ran'))).toBe(false)
    },
  )
})

it('leaves a repository inside a checkout, but reads clones that lie side by side', async () => {
  const clone = { 'door/.git': 'gitdir: elsewhere', 'door/CHANGELOG.md': OTHER }
  expect(readIn(await open({ ...ROOT, '.git/HEAD': '', ...clone }))).toEqual(['CHANGELOG.md'])
  expect(readIn(await open(clone))).toEqual(['door/CHANGELOG.md'])
})

describe('code from another project, under an ordinary name', () => {
  it.each([
    ['lib/door', 'COPYING'],
    ['src/door-7.1.0', 'LICENSE.txt'],
    ['src/door', '.gitrepo'],
  ])('is told in %s by its %s', async (folder, sign) => {
    const catalog = await open({ ...ROOT, [`${folder}/NEWS.md`]: OTHER, [`${folder}/${sign}`]: 'Text' })
    expect(reportOn(catalog, `${folder}/NEWS.md`).reason).toMatch(/another project/)
  })

  it('is not a Python package under src, whose manifest is at the root', async () => {
    const door = { 'src/door/NEWS.md': OTHER, 'src/door/LICENSE': 'Text', 'src/door/__init__.py': '' }
    expect(readIn(await open({ ...ROOT, ...door }))).toContain('src/door/NEWS.md')
  })

  it("is not a package with a licence and a manifest, which is the project's own", async () => {
    const door = { 'lib/door/NEWS.md': OTHER, 'lib/door/LICENSE': 'Text', 'lib/door/mix.exs': '' }
    expect(readIn(await open({ ...ROOT, ...door }))).toContain('lib/door/NEWS.md')
  })
})

it.each([
  ['docs/2023-news.md', release('0.9.0', 'Start the spool')],
  ['inst/NEWS.Rd', '\\section{Version 0.9.0}{\\itemize{\\item Start the spool}}'],
  ['com.acme.doc/docroot/changes.md', release('0.9.0', 'Start the spool')],
])("reads %s as a part of the root's project", async (path, text) => {
  const { projects } = await open({ ...ROOT, [path]: text })
  expect(projects.map(({ releases }) => releases.map(({ version }) => version))).toEqual([
    ['0.9.0', '1.0.0', '1.1.0'],
  ])
})

it('reads Markdown rather than the longer page that stands beside it', async () => {
  const page = `<h2>1.1.0</h2><ul><li>${NOTES[0]}</ul><h2>1.0.0</h2><ul><li>${NOTES[1]}<li>${NOTES[2]}</ul><h2>0.9.0</h2><ul><li>Start</ul>`
  const { releases } = await open({
    ...ROOT,
    'docs/changes.html': page,
    'CHANGELOG.md': '',
    'docs/changes.md': OWN,
  })
  expect(releases.at(-1).file).toBe('docs/changes.md')
})

it("reads an edition's changelog at the root, but not a guide to breaking changes", async () => {
  const catalog = await open({ ...ROOT, 'Pro-Changes.md': OTHER, 'BREAKING_CHANGES.md': OTHER })
  expect(readIn(catalog)).toEqual(['CHANGELOG.md', 'Pro-Changes.md'])
})

it('leaves an introduction that is named like release notes, although it has a bullet', async () => {
  const text =
    'Relay is a queue.\n\n* Try our other tools\n\nIt needs Java.\n\nHelp\n----\nAsk in the forum.\n'
  expect(readIn(await open({ ...ROOT, 'RELEASE-NOTES.txt': text }))).toEqual(['CHANGELOG.md'])
})

it('does not warn of an essay on the history of a project that has a changelog', async () => {
  expect((await open({ ...ROOT, 'doc/history.txt': 'It began long ago.\n'.repeat(20) })).diagnostics).toEqual(
    [],
  )
})

it('reads a page of versions, where it is the only changelog', async () => {
  const page = { 'docs/versions.md': release('1.1.0', 'Add a quota') + release('1.0.0', 'Add a spool') }
  expect(readIn(await open({ 'package.json': '{}', ...page }))).toEqual(['docs/versions.md'])
  expect(readIn(await open({ ...ROOT, ...page }))).toEqual(['CHANGELOG.md'])
})

it('leaves a list of tasks that is named for releases', async () => {
  const plan = release('2.0.0', '[x] Add a quota', '[ ] Add a spool')
  expect(readIn(await open({ ...ROOT, 'docs/releases.md': plan }))).toEqual(['CHANGELOG.md'])
})

it('leaves a library with a licence of its own among native code', async () => {
  const library = { 'native/ffi/LICENSE': 'MIT', 'native/ffi/NEWS': release('3.0.0', 'Add a port') }
  expect(readIn(await open({ ...ROOT, ...library }))).toEqual(['CHANGELOG.md'])
})

describe('a summary beside a ChangeLog', () => {
  const VERSIONS = ['1.2.0', '1.1.0', '1.0.0']
  const ChangeLog = VERSIONS.map((version) => release(version, ...NOTES)).join('')
  const NEWS = VERSIONS.map((version) => release(version, 'Delivery is safer')).join('')

  it('is left with its reason, until the user includes it', async () => {
    expect(reportOn(await open({ ChangeLog, NEWS }), 'NEWS').reason).toMatch(/sums up what ChangeLog/)
    expect((await open({ ChangeLog, NEWS }, [{ path: 'NEWS', included: true }])).entries).toHaveLength(12)
  })

  it('gives no remark for a release that the log has, and that is still to come', async () => {
    const files = { ChangeLog: `## 1.3.0\n\n${ChangeLog}`, NEWS: `## 1.3.0\n\nHelp is welcome.\n\n${NEWS}` }
    expect(readIn(await open(files))).toEqual(['ChangeLog'])
  })

  it('still gives the releases that only it has', async () => {
    const { entries } = await open({ ChangeLog, NEWS: NEWS + release('0.9.0', 'Hang the door') })
    expect(entries.filter(({ file }) => file === 'NEWS').map(({ text }) => text)).toEqual(['Hang the door'])
  })

  it.each([
    ['2.0.1-alpha', ['ChangeLog']],
    ['2.0.1', ['ChangeLog', 'whatsnew-2.0.txt']],
  ])('is a guide to a series only if the log has its start (%s)', async (first, read) => {
    const files = { ChangeLog: release(first, ...NOTES), 'whatsnew-2.0.txt': '- Delivery is safer\n' }
    expect(readIn(await open(files))).toEqual(read)
  })
})

describe('beside a long history', () => {
  const history = ['1.4.0', '1.3.0', '1.2.0', '1.1.0'].map((version) => release(version, `Spool ${version}`))
  const files = { 'package.json': '{}', 'CHANGELOG.md': history.join('') }

  it('leaves a guide to one of its releases, but not the changelog of a part', async () => {
    const catalog = await open({
      ...files,
      'docs/api-changelog.md': release('1.4.0', 'Call flush before you close'),
      'docs/plugin-changelog.md': OTHER,
    })
    expect(readIn(catalog)).toEqual(['CHANGELOG.md', 'docs/plugin-changelog.md'])
    expect(reportOn(catalog, 'docs/api-changelog.md').reason).toMatch(/guide to releases/)
  })

  it("leaves a site's announcements of its releases", async () => {
    const news = ['1.4.0', '1.3.0', '1.2.0'].map(
      (version) => `## ${version} (2024-03-09)\n\nFetch it from a mirror.\n`,
    )
    const catalog = await open({ ...files, 'docs/news.md': `${news.join('')}## 0.1.0\n\n- We have a site\n` })
    expect(readIn(catalog)).toEqual(['CHANGELOG.md'])
  })

  it("does not warn of a program's own page of news", async () => {
    const catalog = await open({ ...files, 'app/assets/whatsnew.html': '<ul><li>Bug fixes</li></ul>' })
    expect(catalog.diagnostics).toEqual([])
  })

  it('takes an archive under misc for the same project', async () => {
    const catalog = await open({ ...files, 'misc/CHANGELOG-archive.md': release('0.9.0', 'Lock') })
    expect(catalog.projects).toHaveLength(1)
    expect(catalog.releases).toHaveLength(5)
  })
})

it('leaves a library with a licence of its own among the sources', async () => {
  expect(readIn(await open({ ...ROOT, 'src/door/LICENSE': 'MIT', 'src/door/NEWS': OTHER }))).toEqual([
    'CHANGELOG.md',
  ])
})

it('reads a legacy changelog as part of the same project, which answers to its former id', async () => {
  const catalog = await open({ ...ROOT, 'CHANGELOG_LEGACY.md': release('0.9.0', 'Hang the door') })
  expect(catalog.projects).toHaveLength(1)
  expect(projectsCalled(catalog, '.#legacy')).toEqual(catalog.projects)
})

it('reads the file of one note only until the changelog has that note', async () => {
  const catalog = await open({
    ...ROOT,
    'changelog/1.1.0_2024-03-09/issue-3': 'Enhancement: Add a spool for slow peers\n',
    'changelog/unreleased/issue-4': 'Bugfix: Close the spool\n',
  })
  expect(readIn(catalog)).toEqual(['CHANGELOG.md', 'changelog/unreleased/issue-4'])
  expect(catalog.projects).toHaveLength(1)
})

describe('a page for each release', () => {
  const versions = ['1.2.0', '1.1.0', '1.0.0']
  const log = {
    'package.json': '{}',
    'CHANGELOG.md': versions.map((each) => release(each, NOTES[0])).join(''),
  }
  const pages = (text) =>
    Object.fromEntries(
      versions.map((each) => [`doc/release_notes/${each}.md`, text.replaceAll('it\n', `${each}\n`)]),
    )

  it('is left if it retells the changelog', async () => {
    expect(readIn(await open({ ...log, ...pages('- Slow peers get a spool in it\n') }))).toEqual([
      'CHANGELOG.md',
    ])
  })

  it('is read if it has much more', async () => {
    expect(readIn(await open({ ...log, ...pages('- Paint it\n- Hang it\n- Lock it\n') }))).toHaveLength(4)
  })
})

describe('where no version is found', () => {
  it('warns of a changelog in a format that is not read', async () => {
    const files = { 'package.json': '{}', 'CHANGES.textile': 'h2. 1.0.0\n\n* Flush on exit\n' }
    expect((await open(files)).diagnostics).toMatchObject([{ file: 'CHANGES.textile', severity: 'warning' }])
    expect((await open({ ...files, ...ROOT })).diagnostics).toEqual([])
  })

  it("says once that only git knows the releases of reno's notes", async () => {
    const { diagnostics } = await open({
      'setup.cfg': '',
      'releasenotes/notes/flush-0123456789abcdef.yaml': 'fixes:\n  - Flush on exit.\n',
      'releasenotes/notes/python-3.9-fedcba9876543210.yaml': 'fixes:\n  - Keep the order.\n',
    })
    expect(diagnostics).toMatchObject([{ message: expect.stringMatching(/only git knows/) }])
  })
})
