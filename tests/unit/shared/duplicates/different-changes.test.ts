import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link, linkFiles, outcome, outcomeOf } from './linked'

const TAIL = 'for uploads that resume after the mirror closes an idle tunnel during nightly replication'

describe('notes that read alike, even where a backport could explain them', () => {
  it.each([
    [
      'bumps to different versions',
      'Updated the archive library to 2.4.1',
      'Updated the archive library to 2.4.2',
    ],
    ['stages of a feature', `Checksums are beta ${TAIL}`, `Checksums are stable ${TAIL}`],
    ['a deprecation and a removal', `Deprecated checksums ${TAIL}`, `Removed checksums ${TAIL}`],
    ['opposites', `Enabled checksums ${TAIL}`, `Disabled checksums ${TAIL}`],
    ['parts of a series', `Checksums ${TAIL} (1/2)`, `Checksums ${TAIL} (2/2)`],
    ['advisories', `Fixed CVE-2031-1001 ${TAIL}`, `Fixed CVE-2031-1002 ${TAIL}`],
    [
      'advisories that cite each other',
      `CVE-2031-1001: like CVE-2031-1002 ${TAIL}`,
      `CVE-2031-1002: like CVE-2031-1001 ${TAIL}`,
    ],
    ['a change and its revert', `Checksums ${TAIL}`, `Revert "Checksums ${TAIL}"`],
    ['placeholders', 'NONE', 'NONE'],
    ['vague words', 'Fixed typos in the docs', 'Fixed typos in the docs'],
    ['vague Chinese words', '修复若干小问题', '修复了若干小问题'],
    ['vague Japanese words', '軽微な不具合を修正しました', '軽微な不具合の修正'],
    ['opposites in Chinese', '默认启用上传大文件时的断点续传校验', '默认禁用上传大文件时的断点续传校验'],
  ])('are neither merged nor suggested when they are %s', (_, first, second) => {
    expect(outcome(first, second)).toBe('apart')
  })

  it.each([
    [
      'components',
      `Fixed the indexer retry ${TAIL}`,
      `Fixed the gateway retry ${TAIL}`,
      '“indexer” and the other “gateway”',
    ],
    ['a partial revert', `Checksums ${TAIL}`, `Partially revert checksums ${TAIL}`, 'speaks of a revert'],
    [
      'naming a version',
      'Updated the bundled archive library',
      'Updated the bundled archive library to 2.4',
      'only one says “2.4”',
    ],
    [
      'which of two names they announce',
      `Added the queue_depth gauge, to read with queue_limit_in_bytes, ${TAIL}`,
      `Added the queue_limit_in_bytes gauge, to read with queue_depth, ${TAIL}`,
      '“queue_depth” and the other “queue_limit_in_bytes”',
    ],
    [
      'adding and fixing',
      'Added the mirror failover example',
      'Fixed the mirror failover example',
      '“Added” and the other “Fixed”',
    ],
    ['a negation', `Retry ${TAIL}`, `Never retry ${TAIL}`, 'only one says “Never”'],
    [
      'a direction',
      `Renamed hosts to peers ${TAIL}`,
      `Renamed peers to hosts ${TAIL}`,
      '“hosts” and the other “peers”',
    ],
  ])('are left to a person, with the reason, when they differ in %s', (_, first, second, reason) => {
    const { suggestions } = link({
      '1.4.2': [`${first} ${credit(11)}`],
      '1.5.0': [`${second} ${credit(12)}`],
    })
    expect(suggestions.map((suggestion) => suggestion.reason)).toEqual([expect.stringContaining(reason)])
  })
})

it('does not merge two notes by one author that share only an area', () => {
  expect(
    outcome('Fixed a panic in the archive mirror gateway', 'Archive mirror gateway: tidier startup'),
  ).not.toBe('merged')
})

describe('on one line of releases', () => {
  it('the same edit to another component is not even suggested', () => {
    expect(
      outcome(`Fixed the indexer retry ${TAIL}`, `Fixed the gateway retry ${TAIL}`, ['1.5.0', '1.5.0']),
    ).toBe('apart')
  })

  it('a follow-up in the next patch is not merged', () => {
    expect(outcome(`Fixed retries ${TAIL}`, `Fixed retries ${TAIL} over proxies`, ['1.5.1', '1.5.2'])).toBe(
      'suggested',
    )
  })

  it('one more word in a long note is enough to leave it to a person', () => {
    const note = (client) =>
      `The ${client} lists archives ${TAIL}. Servers must support paging, or listing falls back to a single request that holds everything in memory`
    expect(outcome(note('client'), note('dynamic client'), ['1.5.0', '1.5.0'])).toBe('suggested')
  })

  it('different notes from one pull request stay apart', () => {
    expect(
      outcomeOf(
        link({ '1.5.0': [`Added a dark theme ${credit(11)}`, `Dropped the tray icon ${credit(11)}`] }),
      ),
    ).toBe('apart')
  })

  it('two fixes for one issue stay apart', () => {
    const issue = '([#7](https://example.com/acme/relay/issues/7))'
    const releases = {
      '1.5.0-rc.1': [`Added a dark theme ${issue}`],
      '1.5.0': [`Dropped the tray icon ${issue}`],
    }
    expect(outcomeOf(link(releases))).toBe('apart')
  })

  it('a line that every release carries is a change in each', () => {
    const text = ['1.3.0', '1.2.0', '1.1.0'].map(
      (version) => `## ${version}\n\n- Refreshed the bundled time zone tables\n`,
    )
    const { changes, suggestions } = linkFiles({ 'CHANGELOG.md': text.join('\n') })
    expect([changes.length, suggestions.length]).toEqual([3, 0])
  })
})

describe('a chain of links', () => {
  it('does not join notes that conflict through one that fits both', () => {
    const { changes, suggestions } = link({
      '1.3.4': [`Checksums ${TAIL} on port 8080 ${credit(11)}`],
      '1.4.2': [`Checksums ${TAIL} on a port ${credit(12)}`],
      '1.5.0': [`Checksums ${TAIL} on port 9090 ${credit(13)}`],
    })
    expect(changes).toHaveLength(2)
    expect(suggestions[0].reason).toMatch(
      /among the entries that it would join, one says “\d+” and the other “\d+”/,
    )
  })

  it('does not join a backport to a later fix when its own original is known', () => {
    const { changes } = link({
      '1.3.4': [`Fixed retries ${TAIL} ${credit(11)}`],
      '1.4.0': [`Fixed retries ${TAIL} ${credit(11)}`],
      '1.6.0': [`Fixed retries ${TAIL} over proxies ${credit(12)}`],
    })
    expect(changes.map((change) => change.entries.length)).toEqual([2, 1])
  })

  it('does not join two fixes through a backport that carries both', () => {
    const fixes = [
      'Closed the socket that leaked when a mirror timed out',
      'Kept hidden files out of nightly archive listings',
    ]
    const { catalog, changeOf } = link({
      '1.4.2': [`${fixes.join('. ')} ${credit(13)}`],
      '1.5.0': fixes.map((fix, index) => `${fix} ${credit(11 + index)}`),
    })
    const [first, second] = catalog.entries.filter((entry) => entry.release.version === '1.5.0')
    expect(changeOf(first)).not.toBe(changeOf(second))
  })
})
