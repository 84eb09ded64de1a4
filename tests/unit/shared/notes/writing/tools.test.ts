import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { composeDraft } from '@shared/notes/compose/compose'
import { fieldsToJoin, moveToSection } from '@shared/notes/compose/move'
import { place } from '@shared/notes/compose/placements'
import { notesOf } from '@shared/notes/document/document'
import { unsavedDraft } from '@shared/notes/document/drafts'
import { proposedRange } from '@shared/notes/scope/ranges'
import { planWrite } from '@shared/notes/writing/plan-write'
import { planToFragments } from '@shared/notes/writing/tools/to-fragments'
import { decide } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { change, CHANGIE_CONFIG, changeset, monorepo } from '../../../support/fragment-text'
import { reviewOfFolder } from '../../../support/pending'
import { changeWith, edited } from '../../../support/review-builder'
import { temporaryFolder, writeFiles } from '../../../support/temporary-folder'

const TODAY = '2026-03-09'

/** A real folder with a draft of every proposed release, which a test edits and writes. */
async function desk(files) {
  const folder = temporaryFolder(files, 'relay')
  const text = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null)
  const read = (path) => Promise.resolve(text(path))
  const review = await reviewOfFolder(folder)
  const self = {
    folder,
    text,
    review,
    draft: { ...unsavedDraft(nextReleases(review).map(proposedRange)), id: 'draft' },
    notes: () => notesOf(composeDraft(self.review, self.draft)),
    edit: (edits) => void (self.review = edited(self.review, edits)),
    decide: (words, patch) => self.edit(decide(self.review, [changeWith(self.review, words)], patch)),
    add: (markdown, kind) =>
      self.edit(editsOf('note', { draft: 'draft', note: markdown }, { markdown, kind })),
    reopen: async () => void (self.review = await reviewOfFolder(folder, self.review.triage)),
    async apply(plan) {
      for (const { path, after } of plan.edits)
        if (after === null) rmSync(join(folder, path))
        else writeFiles(folder, { [path]: after })
      await self.reopen()
      return plan
    },
    write: async (removeFragments = false) =>
      self.apply(await planWrite(self.review, self.draft, { read, today: TODAY, removeFragments })),
    toFragments: async () =>
      self.apply(await planToFragments(self.review, self.draft, { read, today: TODAY })),
  }
  return self
}

const towncrier = (more = '', file = 'NEWS.rst') =>
  `[tool.towncrier]\nname = "Relay"\ndirectory = "changes"\nfilename = "${file}"\n${more}`
const OLD =
  'Relay 1.2.0 (2026-01-05)\n========================\n\nFeatures\n--------\n\n- Add retries. (#1)\n'
const TOP = 'News\n####\n\n.. towncrier release notes start\n\n'
const TOWNCRIER = {
  'towncrier.toml': towncrier(),
  'NEWS.rst': TOP + OLD,
  'changes/10.bugfix.rst': 'Stop :func:`relay.send` from\nstalling on an empty queue.\n',
  'changes/9.bugfix.rst': 'Close the socket after a timeout.\n',
  'changes/11.bugfix.rst': 'Close the socket after a timeout.\n',
  'changes/+port.feature.rst': 'Listen on two ports at once.\n',
  'changes/7.misc.rst': '',
  'changes/8.misc.rst': 'Tidy the build scripts.\n',
}

describe('writing as towncrier', () => {
  it('writes its default template below the marker, once', async () => {
    const { write, text } = await desk(TOWNCRIER)
    await write()
    expect(text('NEWS.rst')).toBe(`${TOP}Relay 1.3.0 (2026-03-09)
========================

Features
--------

- Listen on two ports at once.


Bugfixes
--------

- Close the socket after a timeout. (#9, #11)
- Stop :func:\`relay.send\` from
  stalling on an empty queue. (#10)


Misc
----

- #7, #8

${OLD}`)
    expect((await write()).edits).toEqual([])
  })

  it('starts a Markdown changelog with sections, wrapping and defined links', async () => {
    const settings = `title_format = "## v{version} - {project_date}"\nissue_format = "[#{issue}]: https://example.com/{issue}"\nwrap = true
[[tool.towncrier.section]]\nname = "Web"\npath = "web"`
    const { write, text } = await desk({
      'towncrier.toml': towncrier(settings, 'NEWS.md'),
      'changes/web/4.feature.md': `Show ${'many '.repeat(16)}pages.`,
    })
    await write()
    expect(text('NEWS.md')).toContain(
      `## v0.1.0 - 2026-03-09\n\n### Web\n\n#### Features\n\n- Show ${'many '.repeat(13)}many\n  many many pages. ([#4])\n\n[#4]: https://example.com/4\n`,
    )
  })

  it('gives each version its file where the settings ask for that', async () => {
    const { write } = await desk({
      'towncrier.toml': towncrier('single_file = false', 'docs/releases/{version}.rst'),
      'docs/releases/1.2.0.rst': OLD,
      'changes/2.bugfix': 'Reconnect sooner.',
    })
    expect((await write()).edits).toMatchObject([{ path: 'docs/releases/1.2.1.rst', before: null }])
  })

  it('follows the earlier releases in place of a template of its own, and says so', async () => {
    const link = (id) => `\`#${id} <https://github.com/acme/relay/issues/${id}>\`_`
    const { write, text } = await desk({
      'towncrier.toml': towncrier('template = "changes/page.jinja"'),
      'changes/page.jinja': '{{ anything }}',
      'NEWS.rst': `1.2.0 / 2026-01-05\n==================\n\nFeatures\n~~~~~~~~\n\n* ${link(1)}: Add retries.\n`,
      'changes/2.bugfix.rst': 'Mend :class:`~relay.Queue`.',
    })
    expect((await write()).warnings).toEqual([expect.stringContaining('In place of changes/page.jinja')])
    expect(text('NEWS.rst')).toContain(
      `1.2.1 / 2026-03-09\n==================\n\nBugfixes\n~~~~~~~~\n\n* ${link(2)}: Mend :class:\`~relay.Queue\`.\n`,
    )
  })

  it('lists no wordless fragments where the releases of its own template have no such list', async () => {
    const files = { ...TOWNCRIER, 'towncrier.toml': towncrier('template = "page.jinja"'), 'page.jinja': '' }
    const { write, text } = await desk(files)
    await write()
    expect(text('NEWS.rst')).not.toMatch(/Misc|#7|#8/)
    expect((await write()).edits).toEqual([])

    const listing = await desk({ ...files, 'NEWS.rst': `${TOP}${OLD}\nMisc\n----\n\n- Tidy up. (#2)\n` })
    await listing.write()
    expect(listing.text('NEWS.rst')).toContain('Misc\n----\n\n- (#7)\n- (#8)\n')
  })

  it('proposes the written version again while its fragments are there, so a second run doubles nothing', async () => {
    const own = await desk(TOWNCRIER)
    await own.write()
    const written = own.text('NEWS.rst')
    expect(nextReleases(own.review).map(proposedRange)).toEqual(own.draft.scope)
    await own.write(true)
    expect([own.text('NEWS.rst'), own.text('changes/9.bugfix.rst')]).toEqual([written, null])
  })

  it('proposes a new version where a patch has taken only some of the fragments', async () => {
    const patch = OLD.replace('1.2.0', '1.2.1').replace(
      'Add retries. (#1)',
      'Close the socket after a timeout. (#9)',
    )
    const { review } = await desk({ ...TOWNCRIER, 'NEWS.rst': `${TOP}${patch}\n${OLD}` })
    expect(nextReleases(review)).toMatchObject([{ version: '1.3.0' }])
  })

  it('moves a hand-written Unreleased note in, and does not repeat a pre-release', async () => {
    const own = await desk({
      'towncrier.toml': towncrier('', 'NEWS.md'),
      'NEWS.md':
        '# Unreleased\n\n- Fix the *slow* start. (#3)\n\n# Relay 2.0.0rc1 (2026-01-05)\n\n### Features\n\n- Add retries. (#1)\n',
      'changes/2.bugfix': 'Reconnect sooner.',
    })
    expect(composeDraft(own.review, own.draft).warnings).toEqual([
      expect.stringContaining('1 note that a pre-release has announced'),
    ])
    await own.write()
    expect(own.text('NEWS.md')).toContain(
      '# Unreleased\n\n# Relay 2.0.0 (2026-03-09)\n\n### Bugfixes\n\n- Reconnect sooner. (#2)\n- Fix the *slow* start. (#3)\n\n# Relay 2.0.0rc1',
    )
    expect((await own.write()).edits).toEqual([])
  })

  it('carries triage into the release, and keeps the fragment of a note that is left out', async () => {
    const own = await desk(TOWNCRIER)
    own.decide('two ports', { wording: 'Serve `http` and `https` together.' })
    own.decide('Tidy', { status: 'drop' })
    own.decide('stalling', { status: 'keep', kind: 'feature' })
    for (const note of own.notes().filter(({ text }) => text.startsWith('Close')))
      own.edit(place(own.review, 'draft', note, { leftOut: true }))
    const { warnings } = await own.write(true)

    expect(own.text('NEWS.rst')).toContain(
      'empty queue. (#10)\n- Serve ``http`` and ``https`` together.\n\n\nMisc\n----\n\n- #7\n',
    )
    expect([...own.review.catalog.fragments.keys()]).toEqual([
      'changes/11.bugfix.rst',
      'changes/9.bugfix.rst',
    ])
    expect(warnings).toEqual([expect.stringContaining('2 fragments of Relay will stay')])
    expect(own.review.decisionOf(changeWith(own.review, 'stalling')).status).toBe('keep')
    expect(own.review.decisionOf(changeWith(own.review, 'Serve')).reviewedText).toBeNull()
    expect(unmatchedTriage(own.review.catalog, own.review.triage)).toEqual([])
  })

  it('deletes no fragment that has changed since it was read', async () => {
    const { write, folder } = await desk(TOWNCRIER)
    writeFiles(folder, { 'changes/9.bugfix.rst': 'Newer words.' })
    await expect(write(true)).rejects.toThrow('changes/9.bugfix.rst has changed since it was read')
  })
})

const CHANGESETS = {
  ...monorepo({ core: {}, cli: { dependencies: { core: '1.0.0' } }, ui: {} }),
  'packages/core/CHANGELOG.md':
    '# core\n\n## 1.0.0\n\n### Major Changes\n\n- 1a2b3c4: First release of all.\n',
  '.changeset/a.md': changeset(
    { core: 'minor', ui: 'patch' },
    'Retry a failed delivery.\n\nIt waits a second first.',
  ),
  '.changeset/b.md': changeset({ core: 'patch' }, 'Close the socket after a timeout.'),
}

describe('writing as Changesets', () => {
  it('writes every package, with the dependencies that moved', async () => {
    const { write, text } = await desk(CHANGESETS)
    await write(true)
    const retry = '- Retry a failed delivery.\n\n  It waits a second first.\n'
    expect(text('packages/core/CHANGELOG.md')).toContain(
      `# core\n\n## 1.1.0\n\n### Minor Changes\n\n${retry}\n### Patch Changes\n\n- Close the socket after a timeout.\n\n## 1.0.0`,
    )
    expect(text('packages/ui/CHANGELOG.md')).toBe(`# ui\n\n## 1.0.1\n\n### Patch Changes\n\n${retry}`)
    expect(text('packages/cli/CHANGELOG.md')).toBe(
      '# cli\n\n## 1.0.1\n\n### Patch Changes\n\n- Updated dependencies\n  - core@1.1.0\n',
    )
    expect([text('.changeset/a.md'), text('.changeset/b.md')]).toEqual([null, null])
    expect((await write(true)).edits).toEqual([])
  })

  it.each(['write', 'toFragments'])(
    'gives a note by hand to the package that was chosen for it: %s',
    async (act) => {
      const own = await desk(CHANGESETS)
      const last = own.review.catalog.projects.find(({ id }) => id === own.draft.scope.at(-1).project)
      const first = own.review.catalog.projects.find(({ id }) => id === own.draft.scope[0].project)
      own.add('Chosen.', 'fix')
      own.edit(editsOf('note', { draft: 'draft', note: 'Chosen.' }, { project: last.id }))
      own.add('Unassigned.', 'fix')
      expect(
        own
          .notes()
          .filter(({ origin }) => !origin)
          .map(({ packages }) => packages),
      ).toEqual([[last.name], []])
      await own[act]()
      const projectsWith = (words) =>
        own.review.catalog.entries.filter(({ text }) => text === words).map(({ release }) => release.project)
      expect(last).not.toBe(first)
      expect([projectsWith('Chosen.'), projectsWith('Unassigned.')]).toEqual([[last.name], [first.name]])
    },
  )

  it('keeps a changeset that also names a package which is not written', async () => {
    const own = await desk(CHANGESETS)
    own.draft.scope = own.draft.scope.filter(({ project }) => project === './packages/core')
    await own.write(true)
    expect([...own.review.catalog.fragments.keys()]).toEqual(['.changeset/a.md'])
  })

  it('writes the links of the generator for GitHub', async () => {
    const { write, text } = await desk({
      ...monorepo({ core: {} }, { changelog: ['@changesets/changelog-github', { repo: 'acme/relay' }] }),
      '.changeset/a.md': changeset({ core: 'patch' }, 'Mend what #3 broke in `#4`.\npr: 12\nauthor: dev-one'),
    })
    await write()
    expect(text('packages/core/CHANGELOG.md')).toContain(
      '- [#12](https://github.com/acme/relay/pull/12) Thanks [@dev-one](https://github.com/dev-one)! - Mend what [#3](https://github.com/acme/relay/issues/3) broke in `#4`.\n',
    )
  })

  it.each([
    [
      '^2.29.0',
      { '.changeset/pre.json': expect.stringContaining('"a"'), '.changeset/a.md': expect.any(String) },
    ],
    ['^3.0.0', { '.changeset/pre/a.md': expect.stringContaining('Mend'), '.changeset/a.md': null }],
  ])('keeps a changeset for the stable release in the pre mode of %s', async (cli, expected) => {
    const own = await desk({
      ...monorepo({ core: {} }, {}, cli),
      '.changeset/pre.json': '{\n  "mode": "pre",\n  "tag": "next"\n}\n',
      '.changeset/a.md': changeset({ core: 'patch' }),
    })
    await own.write(true)
    expect(own.text('packages/core/CHANGELOG.md')).toContain('## 1.0.1-next.0')
    expect(Object.fromEntries(Object.keys(expected).map((path) => [path, own.text(path)]))).toEqual(expected)
    expect(nextReleases(own.review)).toEqual([])
  })

  it.each([
    ['auto', ['Listen on two ports.']],
    [true, ['Listen on two ports.', 'Close the socket.']],
  ])(
    'writes the notes that the draft of a later pre-release shows, with pre-releases %s',
    async (prereleases, shown) => {
      const own = await desk({
        ...monorepo({ core: { version: '1.0.1-next.0' } }),
        'packages/core/CHANGELOG.md':
          '# core\n\n## 1.0.1-next.0\n\n### Patch Changes\n\n- Close the socket.\n\n## 1.0.0\n\n- Begin.\n',
        '.changeset/pre.json': JSON.stringify({ mode: 'pre', tag: 'next', changesets: ['a'] }),
        '.changeset/a.md': changeset({ core: 'patch' }, 'Close the socket.'),
        '.changeset/b.md': changeset({ core: 'patch' }, 'Listen on two ports.'),
      })
      own.draft.prereleases = prereleases
      own.decide('Close the socket', { status: 'keep' })
      const texts = (notes) => notes.map(({ text }) => text).sort()
      expect(texts(own.notes())).toEqual(shown.toSorted())
      await own.write(true)
      const written = own.review.catalog.entries.filter(({ release }) => release.version === '1.0.1-next.1')
      expect([texts(written), texts(own.notes())]).toEqual([shown.toSorted(), shown.toSorted()])
    },
  )

  it('keeps triage on a note that the tool itself published, with its prefix and links', async () => {
    const own = await desk(CHANGESETS)
    own.decide('Close the socket', { status: 'drop' })
    own.decide('Retry', { wording: 'Deliveries are tried again.' })
    const credit =
      '[#12](https://github.com/acme/relay/pull/12) [`9f8e7d6`](https://github.com/acme/relay/commit/9f8e7d6) Thanks [@dev-one](https://github.com/dev-one)! -'
    const retry = `- ${credit} Retry a failed delivery.\n\n  It waits a second first.\n`
    await own.apply({
      edits: [
        { path: '.changeset/a.md', after: null },
        { path: '.changeset/b.md', after: null },
        { path: 'packages/ui/CHANGELOG.md', after: `# ui\n\n## 1.0.1\n\n${retry}` },
        {
          path: 'packages/core/CHANGELOG.md',
          after: `# core\n\n## 1.1.0\n\n${retry}- 5d6e7f8: Close the socket after a timeout.\n`,
        },
      ],
    })
    expect(own.review.decisionOf(changeWith(own.review, 'Close the socket')).status).toBe('drop')
    expect(own.review.decisionOf(changeWith(own.review, 'Retry'))).toMatchObject({
      text: 'Deliveries are tried again.',
      reviewedText: null,
    })
    expect(unmatchedTriage(own.review.catalog, own.review.triage)).toEqual([])
  })
})

const VERSION =
  '## v0.4.1 - 2026-01-05\n### Fixed\n* Reconnect sooner. ([#1](https://github.com/acme/relay/issues/1))\n'
const CHANGIE = {
  '.changie.yaml': CHANGIE_CONFIG,
  '.changes/v0.4.1.md': VERSION,
  'CHANGELOG.md': `# Changelog\n\n${VERSION}`,
  '.changes/unreleased/a.yaml': change('fix', 'Stop the stall.', 5),
  '.changes/unreleased/b.yaml': change('fix', 'Close the socket.', 3),
  '.changes/unreleased/c.yaml': change('Added', 'Listen twice.', 8),
}
const line = (text, id) => `* ${text} ([#${id}](https://github.com/acme/relay/issues/${id}))\n`

describe('writing as changie', () => {
  const SECTION = `## v0.5.0 - 2026-03-09\n### Added\n${line('Listen twice.', 8)}### Fixed\n${line('Close the socket.', 3)}${line('Stop the stall.', 5)}`

  it("writes the changelog and the version's own file", async () => {
    const { write, text } = await desk(CHANGIE)
    expect((await write(true)).warnings).toEqual([])
    expect(text('.changes/v0.5.0.md')).toBe(SECTION)
    expect(text('CHANGELOG.md')).toBe(`# Changelog\n\n${SECTION}\n${VERSION}`)
    expect((await write(true)).edits).toEqual([])
  })

  it('follows the earlier releases where a format has logic in it, and says so', async () => {
    const config = CHANGIE_CONFIG.replace("'* {{.Body}}", "'* {{.Body | trim}}")
    const { write, text } = await desk({ ...CHANGIE, '.changie.yaml': config })
    expect((await write()).warnings).toEqual([expect.stringContaining('follows the earlier releases')])
    expect(text('.changes/v0.5.0.md')).toBe(SECTION.replace('### Fixed', '\n### Fixed'))
  })

  it('lets no format name a file in another folder', async () => {
    const { write } = await desk({
      ...CHANGIE,
      '.changie.yaml': `${CHANGIE_CONFIG}versionFileFormat: "../../{{.Version}}"`,
    })
    await expect(write()).rejects.toThrow('plain file name')
  })
})

describe('writing a draft back to fragments', () => {
  it('replaces only the note, with the line ends of its file', async () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n')
    const own = await desk({
      ...CHANGESETS,
      '.changeset/b.md': crlf(changeset({ core: 'patch' }, 'pr: 4\nClose the\nsocket.')),
    })
    own.decide('Close the', { wording: 'Sockets close.' })
    own.decide('Retry', { status: 'drop' })
    const { warnings } = await own.toFragments()
    expect(own.text('.changeset/b.md')).toBe(crlf(changeset({ core: 'patch' }, 'Sockets close.\n\npr: 4')))
    expect(warnings).toEqual([expect.stringContaining('will still publish 1 fragment that the draft omits')])
  })

  const SECTIONED = {
    towncrier: {
      'towncrier.toml': towncrier(
        '[[tool.towncrier.section]]\nname = ""\npath = ""\n[[tool.towncrier.section]]\nname = "Web"\npath = "web"',
      ),
      'changes/3.bugfix.rst': 'Stop the stall.\n',
      'changes/web/4.feature.rst': 'Show more pages.\n',
    },
    changie: {
      ...CHANGIE,
      '.changie.yaml': `${CHANGIE_CONFIG}components: [Core, Web]\ncomponentFormat: '### {{.Component}}'\n`,
      '.changes/unreleased/a.yaml': `component: Core\n${change('fix', 'Stop the stall.', 5)}`,
      '.changes/unreleased/b.yaml': `component: Core\n${change('fix', 'Close the socket.', 3)}`,
      '.changes/unreleased/c.yaml': `component: Web\n${change('Added', 'Show more pages.', 8)}`,
    },
  }
  const sectionWith = ({ review, draft }, words) =>
    composeDraft(review, draft).sections.find(({ notes }) => notes.some(({ text }) => text.includes(words)))

  it.each([
    ['towncrier', SECTIONED.towncrier, 'Stop the stall', 'Show more', 'changes/3.bugfix.rst'],
    ['changie', SECTIONED.changie, 'Stop the stall', 'Show more', '.changes/unreleased/a.yaml'],
    ['Changesets', CHANGESETS, 'Close the socket', 'Retry', '.changeset/b.md'],
  ])('says that %s will not follow a move to another heading', async (_, files, moved, beside, path) => {
    const own = await desk(files)
    const [from, to] = [sectionWith(own, moved), sectionWith(own, beside)]
    own.edit(
      moveToSection(
        own.review,
        'draft',
        from.notes.find(({ text }) => text.includes(moved)),
        from,
        to,
        0,
      ),
    )
    expect(await own.toFragments()).toEqual({
      edits: [],
      warnings: [
        expect.stringContaining(`1 fragment under another heading than the draft has, such as ${path}`),
      ],
    })
  })

  it.each(Object.entries(SECTIONED))(
    'files a new fragment of %s under the heading of its note',
    async (_, files) => {
      const own = await desk(files)
      const fields = fieldsToJoin(sectionWith(own, 'Show more'))
      own.edit(editsOf('note', { draft: 'draft', note: 'new' }, { ...fields, markdown: 'Print a page.' }))
      await own.toFragments()
      const headingsOf = (words) => changeWith(own.review, words).lead.section
      expect(headingsOf('Print a page')).toEqual(headingsOf('Show more'))
      expect(headingsOf('Print a page')).toContain('Web')
    },
  )

  const words = fc.constantFrom('relay', '`a: b`', '"quoted"', "it's", '#', 'é', '*now*', 'x:', '\n\nNext')
  const wording = fc
    .array(words, { maxLength: 5 })
    .map((list) => `Reword ${list.join(' ')} it.`.replaceAll(' \n', '\n'))

  it.each([
    ['towncrier', TOWNCRIER, 'two ports'],
    ['Changesets', CHANGESETS, 'Close the socket'],
    ['changie', CHANGIE, 'Stop the stall'],
  ])('reads back from %s as the same draft, and changes nothing the second time', (_, files, target) =>
    fc.assert(
      fc.asyncProperty(wording, async (markdown) => {
        const own = await desk(files)
        own.decide(target, { wording: markdown })
        own.add('Mend the clock of the dashboard.', 'fix')
        const summary = () =>
          own
            .notes()
            .map(({ text, kind }) => `${kind} ${text}`)
            .sort()
        const before = summary()
        expect((await own.toFragments()).edits).toHaveLength(2)
        expect(summary()).toEqual(before)
        expect(own.notes().every(({ origin }) => origin.entry.text === origin.decision.text)).toBe(true)
        expect(unmatchedTriage(own.review.catalog, own.review.triage)).toEqual([])
        expect((await own.toFragments()).edits).toEqual([])
      }),
      { numRuns: 10 },
    ),
  )
})
