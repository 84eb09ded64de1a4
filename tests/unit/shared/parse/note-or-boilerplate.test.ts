import { describe, expect, it } from 'vitest'
import { catalogOf, textsOf, under } from './from-blocks'

describe('a note that resembles boilerplate', () => {
  it.each([
    'Fixed a regression.',
    'Added pull requests.',
    'Users can add tags.',
    'The following options were dropped from the spool because they leak memory.',
    'Relay requires Node 20 and has these new features:',
    'The default port changed to 8080 after many issues with proxies, so see to these:',
    'The spool is no longer flushed on exit:',
  ])('is kept above a list: %s', (sentence) => {
    expect(under(sentence, '- Flush on exit')).toEqual([sentence, 'Flush on exit'])
  })

  it('is kept above a heading', () => {
    expect(
      under('The spool crashes on the following platforms:', '### Fixed', '- Flush on exit'),
    ).toHaveLength(2)
  })

  it.each(['Windows support', 'Update dependencies', 'Performance'])(
    'is kept although it names a group in another release: %s',
    (name) => {
      const texts = under(
        `- ${name}\n- Flush on exit`,
        '## 1.1.0',
        `- ${name}\n  - Find the spool\n  - Keep the order`,
      )
      expect(texts).toContain(name)
    },
  )

  it('is kept above credited bullets if it has several sentences', () => {
    expect(
      under('- Change the seed. Numbers will differ.\n  - Use new constants (#8)\n  - Drop a step (#7)'),
    ).toHaveLength(3)
  })

  it('keeps a title with the one line that explains it', () => {
    expect(under('- New retries\n  - off by default')).toEqual(['New retries off by default'])
  })

  it('stays apart from the paragraph or bullet above it', () => {
    const notes = [
      'The spool leaked.',
      'Previously deleted files came back.',
      'This library works on Windows.',
    ]
    expect(under('### Bug fixes', ...notes)).toEqual(notes)
    expect(under('- Add a spool\n- Flush on exit', 'This will be the last to run on Node 16.')).toHaveLength(
      3,
    )
  })

  it('is one of two lines of plain text that each open with a verb', () => {
    expect(textsOf('NEWS', '1.2.0 (2024-03-09)', '  Fix the spool\n  Add retries')).toHaveLength(2)
  })

  it('is no appendix below a rule', () => {
    const older = ['## 1.1.0', '- Add retries', '## 1.0.0', '- Add a spool', '---', 'One.', 'Two.', 'Three.']
    expect(under('- Flush on exit', ...older, '- Add a router')).toContain('Add a router')
  })

  it('is read from a page for each release that tells of other changes than the changelog', () => {
    const versions = ['1.3.0', '1.2.0', '1.1.0']
    const { entries } = catalogOf({
      'CHANGELOG.md': versions.map((version) => `## ${version}\n\n- Flush the spool sooner\n`).join('\n'),
      ...Object.fromEntries(
        versions.map((version) => [
          `docs/releases/${version}.md`,
          `# ${version}\n\n- Drop a flag of the router\n`,
        ]),
      ),
    })
    expect(entries).toHaveLength(6)
  })
})

describe('a bullet or line that tells of no change', () => {
  it.each([
    '- [Full changelog](https://example.com/compare/a...b)',
    '- More details at https://example.com',
    '- Read the [upgrade guide](https://example.com)',
    '- Release notes: https://example.com',
    '- The "Blue Heron" release',
    'Codename: Blue Heron',
    '- This release brings two new features in a compatible way:',
  ])('is passed over: %s', (block) => {
    expect(under(block, '- Flush on exit')).toEqual(['Flush on exit'])
  })

  it.each([
    'More details in the log',
    'Read the [settings](https://example.com) from the environment',
    'Full list of [routes](https://example.com) in the dashboard',
    'Codename is shown in the title',
  ])('is told from a note that opens alike: %s', (note) => {
    expect(under(`- ${note}`, '- Flush on exit')).toHaveLength(2)
  })

  it('stays with its note if it brings an example', () => {
    expect(
      under('- Add retries', 'This feature sends a message again.', 'Syntax:', '```\nretry()\n```'),
    ).toHaveLength(1)
  })
})

describe('a line that names a section', () => {
  it('may stand above "None"', () => {
    expect(under('**Backwards incompatible changes**', 'None', '**Fixes**', '- Flush on exit')).toEqual([
      'Flush on exit',
    ])
  })

  it('may be in brackets in plain text', () => {
    expect(textsOf('Changes', '1.2 2024-03-09', '    [Work by Dev One]', '    - Flush on exit')).toEqual([
      'Flush on exit',
    ])
  })
})
