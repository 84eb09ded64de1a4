import { describe, expect, it } from 'vitest'
import { catalogOf, parse, textsOf, under } from './from-blocks'

describe('a log of commits that marks its releases', () => {
  const day = (minor: number): string =>
    `2024-03-0${minor}  Dev One  <one@example.com>\n\n\t* Release 1.${minor}\n\t* src/spool.c: Tidy part ${minor}\n`
  const ChangeLog = [3, 2, 1].map(day).join('\n')
  const readWith = (newest: number): string[] =>
    catalogOf({ ChangeLog, NEWS: `relay 1.${newest}\n\n* Flush on exit\n\nrelay 1.1\n\n* Add retries\n` })
      .files.filter(({ status }) => status === 'read')
      .map(({ path }) => path)

  it('yields to news that have its newest release', () => {
    expect(readWith(3)).toEqual(['NEWS'])
  })

  it('is read beside news that stop earlier', () => {
    expect(readWith(2)).toContain('ChangeLog')
  })
})

describe('a release line', () => {
  it('may stand straight above the next one', () => {
    const { releases } = parse(
      'ChangeLog',
      'relay (1.3)\n  - Flush on exit',
      'relay (1.2)\nrelay (1.1)\n  - Add retries',
    )
    expect(releases.map(({ version }) => version)).toEqual(['1.3', '1.2', '1.1'])
  })

  it('may be the term of a definition list, straight below the notes of the next release', () => {
    const { releases } = parse(
      'CHANGELOG.rst',
      '1.2\n  * Flush on exit\n1.1\n  * Add retries\n1.0\n  * Add a spool',
    )
    expect(releases.map(({ version, entries }) => [version, entries[0]!.text])).toEqual([
      ['1.2', 'Flush on exit'],
      ['1.1', 'Add retries'],
      ['1.0', 'Add a spool'],
    ])
  })

  it('may have its date and several authors below it', () => {
    const { releases } = parse('CHANGES.md', '## 1.2.0', '2024-03-09 dev-one, dev2', '- Flush on exit')
    expect(releases).toMatchObject([{ date: '2024-03-09', entries: [{ text: 'Flush on exit' }] }])
    expect(under('2024-03-09 fixes, docs', '- Flush on exit')).toHaveLength(2)
  })
})

describe('the newest release of a file', () => {
  it('is Unreleased if both its last number and its date are left open', () => {
    const { releases } = parse(
      'NEWS.md',
      '## relay 3.X (202X-XX-XX)',
      '- Flush on exit',
      '## relay 3.1.0',
      '- Add a spool',
    )
    expect(releases.map(({ version }) => version)).toEqual(['Unreleased', '3.1.0'])
  })

  it('has no version under "Changes since" once another file has later releases', () => {
    const ChangeLog = 'Changes since 1.1:\n- Flush on exit\n\nChanges since 1.0:\n- Add a spool\n'
    const versionsOf = (files: Record<string, string>) =>
      catalogOf(files).releases.map(({ version }) => version)
    expect(versionsOf({ ChangeLog })).toEqual(['1.1', 'Unreleased'])
    expect(versionsOf({ ChangeLog, 'CHANGELOG.md': '## 1.3\n\n- Add retries\n' })).toEqual([
      null,
      '1.1',
      '1.3',
    ])
  })
})

describe('two dashes', () => {
  it('are a bullet in a file that has no other, beside a version or below it', () => {
    const { releases } = parse(
      'changes.txt',
      'Mar 9th, 2024\nv1.2\n      -- Flush on exit\n      -- Keep the order\n         of messages',
      'Jan 9th, 2024\nv1.1  -- Add retries\n      -- Add a spool\n      -- Add a router',
    )
    expect(
      releases.map(({ version, date, entries }) => [version, date, entries.map(({ text }) => text)]),
    ).toEqual([
      ['1.2', '2024-03-09', ['Flush on exit', 'Keep the order of messages']],
      ['1.1', '2024-01-09', ['Add retries', 'Add a spool', 'Add a router']],
    ])
  })

  it('stay among the words of a wrapped note elsewhere', () => {
    expect(textsOf('NEWS', '1.2 (2024-03-09)', '* Flush on exit\n  -- at last')).toHaveLength(1)
  })
})

it('names a project for its root, where the changelog lies among the sources of its documentation', () => {
  const { projects } = catalogOf({ 'src/docs/asciidoc/en/changelog.adoc': '== 1.2.0\n\n* Flush on exit\n' })
  expect(projects.map(({ name }) => name)).toEqual(['relay'])
})
