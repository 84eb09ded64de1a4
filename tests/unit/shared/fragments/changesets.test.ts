import { describe, expect, it } from 'vitest'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { changeset, monorepo } from '../../support/fragment-text'
import { nextOfFiles, reviewOfFiles } from '../../support/pending'

const next = (files, levels) => nextOfFiles({ ...files, '.changeset/one.md': changeset(levels) })

describe('reading Changesets', () => {
  it('gives each package that a changeset names an entry, whether or not it has a changelog', async () => {
    const { catalog, clustering } = await reviewOfFiles({
      ...monorepo(
        { '@acme/core': {}, '@acme/cli': {} },
        { changelog: ['@changesets/changelog-github', { repo: 'acme/relay' }] },
      ),
      'packages/core/CHANGELOG.md': '# @acme/core\n\n## 1.0.0\n\n### Major Changes\n\n- First release.\n',
      '.changeset/README.md': '# Changesets',
      '.changeset/one.md': changeset(
        { '@acme/core': 'minor', '@acme/cli': 'patch' },
        'Retry a failed delivery three times.\n\npr: #12\nauthor: @dev-one',
      ),
    })
    const entries = catalog.entries.filter(({ file }) => file === '.changeset/one.md')
    expect(
      entries.map(({ release, kind }) => [release.projectId, release.project, release.version, kind]),
    ).toEqual([
      ['./packages/cli', '@acme/cli', 'Unreleased', 'fix'],
      ['./packages/core', '@acme/core', 'Unreleased', 'feature'],
    ])
    expect(entries[0]).toMatchObject({
      text: 'Retry a failed delivery three times.',
      line: 6,
      authors: ['dev-one'],
      refs: [{ id: '12', url: 'https://github.com/acme/relay/pull/12' }],
    })
    expect(clustering.changeOf(entries[0])).toBe(clustering.changeOf(entries[1]))
    expect(catalog.diagnostics).toEqual([])
  })

  it('takes one changeset for one change, though it has no reference and few words', async () => {
    const files = {
      ...monorepo({ a: {}, b: {} }),
      '.changeset/one.md': changeset({ a: 'patch', b: 'patch' }, 'Fix types'),
    }
    expect((await reviewOfFiles(files)).clustering.changes).toHaveLength(1)
  })

  it('reads a lone package with no settings, and a pnpm workspace', async () => {
    const manifest = '{ "name": "relay", "version": "0.3.1" }'
    expect(await next({ 'package.json': manifest }, { relay: 'minor' })).toEqual({ relay: '0.4.0' })
    const pnpm = { 'package.json': '{}', 'pnpm-workspace.yaml': 'packages:\n  - ./libs/**\n  - "!libs/old"' }
    const old = { 'libs/old/package.json': manifest.replace('0.3.1', '0.1.0') }
    expect(
      await next({ ...pnpm, 'libs/net/relay/package.json': manifest, ...old }, { relay: 'major' }),
    ).toEqual({
      relay: '1.0.0',
    })
  })

  it.each([
    ['Only words.', /two lines of "---"/],
    [changeset({ a: 'huge' }), /Line 2 must give a one of major, minor, patch, none/],
    [changeset({ gone: 'patch' }), /"gone", which is no package/],
    [changeset({ a: 'patch', b: 'patch' }), /names b, which Changesets does not release/],
    ['---\n"a: patch\n---\nWords.', /not valid YAML/],
    [changeset({ a: 'patch' }, ''), /has no words/],
  ])('reports the changeset %j', async (text, message) => {
    const files = { ...monorepo({ a: {}, b: {} }, { ignore: ['b'] }), '.changeset/bad.md': text }
    expect((await reviewOfFiles(files)).catalog.diagnostics).toMatchObject([
      { file: '.changeset/bad.md', message: expect.stringMatching(message) },
    ])
  })

  it('names the file that keeps the workspace from being read', async () => {
    const { catalog } = await reviewOfFiles({ ...monorepo({ a: {} }), 'packages/a/package.json': '{' })
    expect(catalog.diagnostics[0].message).toMatch(/^packages\/a\/package.json: It is not valid JSON/)
  })
})

describe('the next versions by Changesets', () => {
  it('releases the dependents whose range is left, and says why', async () => {
    const review = await reviewOfFiles({
      ...monorepo({
        core: {},
        exact: { dependencies: { core: 'workspace:*' } },
        far: { dependencies: { exact: '1.0.0' } },
        loose: { dependencies: { core: '^1.0.0' } },
        tagged: { dependencies: { core: 'latest' } },
        tests: { devDependencies: { core: '1.0.0' } },
      }),
      '.changeset/one.md': changeset({ core: 'minor' }),
      '.changeset/two.md': changeset({ core: 'patch' }, 'Mend another.'),
    })
    expect(nextReleases(review).map(({ project, version, reason }) => [project, version, reason])).toEqual([
      ['core', '1.1.0', 'minor: 1 minor changeset'],
      ['exact', '1.0.1', 'patch: it depends on core'],
      ['far', '1.0.1', 'patch: it depends on exact'],
    ])
    expect(review.catalog.projects[1].releases[0].dependencies).toMatchObject([
      { name: 'core', from: '1.0.0', to: '1.1.0' },
    ])
  })

  it('breaks a peer only before version 3 of the tool', async () => {
    const packages = { core: {}, plugin: { peerDependencies: { core: '^1.0.0' } } }
    expect(await next(monorepo(packages, {}, '^2.29.0'), { core: 'minor' })).toEqual({
      core: '1.1.0',
      plugin: '2.0.0',
    })
    expect(await next(monorepo(packages), { core: 'minor' })).toEqual({ core: '1.1.0' })
    expect(await next(monorepo(packages), { core: 'major' })).toEqual({ core: '2.0.0', plugin: '1.0.1' })
  })

  it('releases all of a fixed group, and only the changed of a linked one', async () => {
    const packages = { 'ui-a': {}, 'ui-b': { version: '1.4.2' }, 'ui-c': {} }
    const levels = { 'ui-a': 'minor', 'ui-c': 'patch' }
    expect(await next(monorepo(packages, { fixed: [['ui-*']] }), levels)).toEqual({
      'ui-a': '1.5.0',
      'ui-b': '1.5.0',
      'ui-c': '1.5.0',
    })
    expect(await next(monorepo(packages, { linked: [['ui-*']] }), levels)).toEqual({
      'ui-a': '1.5.0',
      'ui-c': '1.5.0',
    })
  })

  it('takes a workspace range from the version that a linked package steps from', async () => {
    const packages = { a: {}, b: { version: '2.0.0' }, app: { dependencies: { a: 'workspace:^' } } }
    expect(await next(monorepo(packages, { linked: [['a', 'b']] }), { a: 'minor' })).toEqual({ a: '2.1.0' })
  })

  it('releases nothing that is ignored or private, and settles a cycle', async () => {
    const needs = { dependencies: { a: '1.0.0' } }
    const packages = {
      a: { dependencies: { b: '1.0.0' } },
      b: needs,
      site: needs,
      own: { ...needs, private: true },
    }
    const files = monorepo(packages, { ignore: ['site'] })
    expect(await next(files, { a: 'patch' })).toEqual({ a: '1.0.1', b: '1.0.1' })
    expect(await next(files, { site: 'major' })).toEqual({})
  })

  it.each([
    ['listed in pre.json', { changesets: ['old'] }, '.changeset/old.md'],
    ['moved to pre/', {}, '.changeset/pre/old.md'],
  ])('counts on in pre mode, with the announced changesets %s', async (_, state, path) => {
    const files = (mode) => ({
      ...monorepo({ a: { version: '2.0.0-next.1' }, b: { version: '1.0.1-next.0' } }),
      '.changeset/pre.json': JSON.stringify({ mode, tag: 'next', ...state }),
      [path]: changeset({ a: 'major' }, 'Break the thing.'),
    })
    expect(await next(files('pre'), { a: 'patch' })).toEqual({ a: '2.0.0-next.2' })
    expect((await reviewOfFiles(files('pre'))).catalog.entries).toEqual([])
    expect(await nextOfFiles(files('exit'))).toEqual({ a: '2.0.0', b: '1.0.1' })
  })
})
