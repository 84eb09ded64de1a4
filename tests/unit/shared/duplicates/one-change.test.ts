import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link, linkFiles, outcome, outcomeOf } from './linked'

const LEAK = 'Fixed a socket leak in the uploader when a mirror closes the tunnel early'

describe('a backport', () => {
  it.each([
    ['the same words', LEAK],
    ['another tense', 'Fixes socket leaks in the uploader when mirrors closed the tunnel early.'],
    ['a synonym', 'Resolved a socket leak in the uploader when a mirror closes the tunnel early'],
    ['a misspelling', 'Fixed a socket leak in the uplaoder when a mirror closes the tunnel early'],
    ['another order', 'Uploader: when a mirror closes the tunnel early, a socket leak is fixed'],
    ['an added sentence', `${LEAK}. Long transfers used to exhaust file descriptors.`],
  ])('is merged with %s', (_, text) => {
    expect(outcome(LEAK, text)).toBe('merged')
  })

  it('is merged when each branch names its own regression', () => {
    const text = (version) => `Fixed a ${version} regression where the uploader skipped hidden files`
    expect(outcome(text('1.4.1'), text('1.5.2'), ['1.4.2', '1.5.3'])).toBe('merged')
  })

  it('is merged under another author, and says why in plain words', () => {
    const { changes, linksOf } = link({
      '1.4.2': [`${LEAK} ${credit(12, 'dev-two')}`],
      '1.4.0': [],
      '1.5.1': [`${LEAK} ${credit(13)}`],
      '1.6.0': [`${LEAK} again ${credit(11)}`],
    })
    expect(changes).toHaveLength(1)
    expect(linksOf(changes[0]).map((each) => each.reason)).toEqual([
      'Backport: the same wording, 1.4.2 and 1.5.1',
      expect.stringMatching(/^Backport: same author, 9\d% the same wording, 1\.5\.1 and 1\.6\.0$/),
    ])
  })

  it('is merged when patches repeat it under the same pull requests', () => {
    const [older, newer] = [[`${LEAK} ${credit(13)}`], [`${LEAK} ${credit(12)}`]]
    const patches = { '1.3.1': older, '1.3.2': older, '1.4.1': newer, '1.4.2': newer }
    expect(outcomeOf(link({ ...patches, '1.5.0': [`${LEAK} ${credit(11)}`] }))).toBe('merged')
  })

  it('reads as its minor release words it', () => {
    const { changes } = link({
      '1.4.2': [LEAK.replace('Fixed', 'Fix')],
      '1.5.0': [LEAK],
      '1.5.1': [LEAK.replace('Fixed', 'Fixes')],
    })
    expect(changes.map((change) => change.lead.text)).toEqual([LEAK])
  })

  it('is merged by its dates where one file holds every branch', () => {
    const text = `## 3.4.0 - 2025-06-01\n\n- ${LEAK} again (#11)\n\n## 2.9.2 - 2025-06-02\n\n- ${LEAK} (#12)\n\n## 3.0.0 - 2025-01-10\n\n## 2.9.0 - 2024-11-01\n`
    expect(outcomeOf(linkFiles({ 'CHANGELOG.md': text }))).toBe('merged')
  })

  it('is merged in a script without spaces', () => {
    expect(outcome('修复了上传大文件时连接被提前关闭的问题', '修复上传大文件时连接被提前关闭问题。')).toBe(
      'merged',
    )
    expect(
      outcome(
        '大きなファイルの送信中に接続が切れる問題を修正しました',
        '大きなファイルの送信中に接続が切れる問題を修正',
      ),
    ).toBe('merged')
  })

  it('is merged when it names the pull request that it picks, whatever else it says', () => {
    const releases = {
      '1.4.2': [`Cherry-pick of #11: close sockets ${credit(12)}`],
      '1.5.0': [`${LEAK} ${credit(11)}`],
    }
    expect(outcomeOf(link(releases))).toBe('merged')
  })

  it('is only suggested for each of several pull requests that it picks', () => {
    const { changes, suggestions } = link({
      '1.4.2': [`Cherry-pick of #10 and #11 ${credit(12)}`],
      '1.5.0': [`${LEAK} ${credit(11)}`, `Added a dark theme ${credit(10)}`],
    })
    expect([changes.length, suggestions.length]).toEqual([3, 2])
  })
})

describe('a repeat', () => {
  it('is merged when the stable release rewrites a pre-release note under its pull request', () => {
    const { changes } = link({
      '1.5.0-rc.1': [`close fds ${credit(11)}`],
      '1.5.0': [`${LEAK} ${credit(11)}`],
    })
    expect(changes.map((change) => change.lead.text)).toEqual([LEAK])
  })

  it('is matched by its words where one pull request has several notes', () => {
    const notes = [LEAK, 'Added a dark theme to the settings page']
    const { changes } = link({
      '1.5.0-rc.1': notes.map((note) => `${note}, finally ${credit(11)}`),
      '1.5.0': notes.map((note) => `${note} ${credit(11)}`),
    })
    expect(changes.map((change) => [change.lead.text, change.entries.length])).toEqual(
      notes.map((note) => [note, 2]),
    )
  })

  it('is merged within one release', () => {
    expect(outcome(LEAK, LEAK.replace('Fixed', 'Fix'), ['1.5.0', '1.5.0'])).toBe('merged')
  })

  it.each([`${LEAK.slice(0, 52)}...`, LEAK.slice(0, 52), `${LEAK}.`])(
    'is merged when cut short: %s',
    (copy) => {
      const whole = `${LEAK}. Long transfers used to exhaust every file descriptor of the host.`
      const { changes } = link({ '1.5.0': [copy, `${whole} ${credit(11)}`] })
      expect(changes.map((change) => change.lead.text)).toEqual([whole])
    },
  )

  it('is only suggested many releases later', () => {
    expect(outcome(LEAK, LEAK, ['1.4.2', '1.12.0'])).toBe('suggested')
  })
})

describe('several projects', () => {
  const projects = (a, b) =>
    outcomeOf(
      linkFiles({ 'a/CHANGELOG.md': `## 1.0.0\n\n- ${a}\n`, 'b/CHANGELOG.md': `## 2.0.0\n\n- ${b}\n` }),
    )

  it('share a change when its reference and its words agree', () => {
    expect(projects(`${LEAK} ${credit(11)}`, `${LEAK}. ${credit(11)}`)).toBe('merged')
  })

  it('share none on words alone, or on a reference alone', () => {
    expect(projects(LEAK, LEAK)).toBe('apart')
    expect(projects(`${LEAK} ${credit(11)}`, `Added a dark theme ${credit(11)}`)).toBe('apart')
  })

  it('share none on a number that belongs to two repositories', () => {
    expect(projects(`${LEAK} ${credit(11)}`, `${LEAK} ${credit(11).replace('relay', 'other')}`)).toBe('apart')
  })
})

it('joins a pre-release note to a stable release that prints its pull request twice', () => {
  const { changes } = link({
    '1.5.0-rc.1': [
      `Resumable mirror uploads (gate ResumeUploads) are enabled by default. Please check the node requirements. ${credit(11)}`,
    ],
    '1.5.0': [
      `Enabled resumable mirror uploads (gate ResumeUploads) by default. ${credit(11)}`,
      `Resumable mirror uploads (gate ResumeUploads) are now enabled by ${credit(11)}`,
    ],
  })
  expect(changes).toHaveLength(1)
})
