import { describe, expect, it } from 'vitest'
import { fillGoTemplate } from '@shared/fragments/changie/template'
import { change, CHANGIE_CONFIG } from '../../support/fragment-text'
import { nextOfFiles, reviewOfFiles } from '../../support/pending'

const VERSION = '## v0.4.1 - 2026-01-05\n### Fixed\n* Reconnect sooner. (#1)\n'
const FILES = {
  '.changie.yaml': CHANGIE_CONFIG,
  '.changes/v0.4.1.md': VERSION,
  'CHANGELOG.md': `# Changelog\n\n${VERSION}`,
}

describe('changie', () => {
  it('reads a change with its kind, component and custom reference', async () => {
    const { catalog } = await reviewOfFiles({
      ...FILES,
      '.changes/unreleased/a.yaml': change('fix', 'Stop the stall.', 12, 'component: queue\n'),
    })
    expect(catalog.projects.map(({ id }) => id)).toEqual(['.'])
    expect(catalog.projects[0].releases.at(-1).entries).toMatchObject([
      {
        text: 'Stop the stall.',
        section: ['queue', 'Fixed'],
        groups: ['queue'],
        kind: 'fix',
        line: 3,
        refs: [{ type: 'issue', id: '12', url: 'https://github.com/acme/relay/issues/12' }],
      },
    ])
  })

  it.each([
    ['Added', { relay: '0.5.0' }],
    ['fix', { relay: '0.4.2' }],
    ['Chore', {}],
    ['Other', { relay: '0.4.2' }],
  ])('proposes a version for a change of kind %s', async (kind, expected) => {
    expect(await nextOfFiles({ ...FILES, '.changes/unreleased/a.yaml': change(kind, 'Words.') })).toEqual(
      expected,
    )
  })

  it('keeps the projects of a monorepo apart, each with its own versions', async () => {
    const projects =
      'projects:\n  - { key: ui, changelog: web/CHANGELOG.md }\n  - { key: api, changelog: api/CHANGELOG.md }\n'
    const files = {
      '.changie.yaml': CHANGIE_CONFIG + projects,
      '.changes/ui/v0.4.1.md': VERSION,
      'web/CHANGELOG.md': VERSION,
      '.changes/unreleased/a.yaml': change('fix', 'Stop the stall.', 2, 'project: ui\n'),
      '.changes/unreleased/b.yaml': change('Added', 'Listen twice.', 3, 'project: api\n'),
    }
    expect((await reviewOfFiles(files)).catalog.projects.map(({ id }) => id)).toEqual(['./api', './web'])
    expect(await nextOfFiles(files)).toEqual({ api: '0.1.0', web: '0.4.2' })
  })

  it.each([
    ['a.yaml', change('Fixd', 'Words.'), /kind is "Fixd", and must be one of Added, fix/],
    ['a.yaml', 'kind: [', /not valid YAML/],
    ['a.yaml', 'kind: fix\n', /no body/],
    ['a.yml', change('fix', 'Words.'), /does not end in ".yaml"/],
  ])('reports %s with %j', async (name, text, message) => {
    const file = `.changes/unreleased/${name}`
    const { catalog } = await reviewOfFiles({ ...FILES, [file]: text })
    expect(catalog.diagnostics).toMatchObject([{ file, message: expect.stringMatching(message) }])
  })

  it.each(['changesDir: .changes', 'headerPath: header.tpl.md', 'changelogPath: CHANGELOG.md'])(
    'refuses a path out of the folder in place of %s',
    async (setting) => {
      const config = CHANGIE_CONFIG.replace(setting, setting.replace(': ', ': ../../'))
      const { catalog } = await reviewOfFiles({ '.changie.yaml': config })
      expect(catalog.diagnostics).toMatchObject([
        { file: '.changie.yaml', message: expect.stringMatching(/leads out/) },
      ])
    },
  )

  it.each([
    ['* {{.Body}}', '* {{.Time}} $&'],
    ['a \n{{- .Custom.Issue -}}\n b', 'a7b'],
    ['{{ .Time.Format "Monday, Jan 2, 2006 (01/02/06)" }}', 'Sunday, Mar 1, 2026 (03/01/26)'],
    ['{{.Time.Format "15:04"}}', null],
    ['{{.Body | upper}}', null],
    ['{{if .Body}}a{{end}}', null],
    ['{{.Env.HOME}}', null],
  ])('fills in %j as %j', (template, expected) => {
    const values = new Map([
      ['Body', '{{.Time}} $&'],
      ['Custom.Issue', '7'],
      ['Time', '2026-03-01T23:00:00-08:00'],
    ])
    expect(fillGoTemplate(template, values)).toBe(expected)
  })
})
