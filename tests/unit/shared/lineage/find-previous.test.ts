import fc from 'fast-check'
import { expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

/** Each release's predecessor, from the release headings of each file. */
function lineageOf(...files: string[][]) {
  const texts = files.map((headings, index) => [
    `CHANGELOG-${index}.md`,
    headings.map((text) => `## ${text}\n`).join('\n'),
  ])
  const { releases } = catalogOf(Object.fromEntries(texts))
  return Object.fromEntries(releases.map(({ version, previous }) => [version, previous?.version ?? null]))
}
const since = (version, earlier) => `${version}\n### Changelog since v${earlier}`

it('trusts the release that a file names above all', () => {
  expect(lineageOf([since('1.1.0', '1.0.0'), '1.0.1', '1.0.0'])['1.1.0']).toBe('1.0.0')
})

it('falls to the nearest release below a named one that no file describes', () => {
  expect(lineageOf([since('1.2.0', '1.1.0'), '1.2.0-rc.1', '1.0.0'])['1.2.0']).toBe('1.0.0')
})

it('passes over a patch to an old branch that is dated later, or not released yet', () => {
  const headings = ['2.0.0 (2024-03-01)', '1.0.3 (TBD)', '1.0.2 (2024-04-01)', '1.0.1 (2024-02-01)']
  expect(lineageOf(headings)['2.0.0']).toBe('1.0.1')
})

it('keeps a series in order despite a mistyped year', () => {
  expect(lineageOf(['1.0.1 (2023-01-05)', '1.0.0 (2023-12-20)'])['1.0.1']).toBe('1.0.0')
})

it("starts from the previous minor's first release where each minor has a file", () => {
  expect(lineageOf(['1.1.1', '1.1.0', '1.1.0-rc.2', '1.1.0-rc.1'], ['1.0.1', '1.0.0'])).toEqual({
    '1.1.1': '1.1.0',
    '1.1.0': '1.0.0',
    '1.1.0-rc.2': '1.1.0-rc.1',
    '1.1.0-rc.1': '1.0.0',
    '1.0.1': '1.0.0',
    '1.0.0': null,
  })
})

it('otherwise takes the next lower version', () => {
  expect(lineageOf(['Unreleased', '1.1.0', '1.0.1', '1.0.0'])).toMatchObject({
    Unreleased: '1.1.0',
    '1.1.0': '1.0.1',
  })
})

it('always leads to a lower version, whatever the files claim', () => {
  const version = fc
    .tuple(fc.nat(2), fc.nat(2), fc.constantFrom('', '-rc.1'))
    .map(([a, b, stage]) => `1.${a}.${b}${stage}`)
  const heading = fc
    .tuple(version, fc.option(fc.integer({ min: 1, max: 9 })), fc.option(version))
    .map(
      ([own, month, named]) =>
        `## ${own}${month ? ` (2024-0${month}-01)` : ''}\n${named ? `### Changes since ${named}\n` : ''}`,
    )
  fc.assert(
    fc.property(fc.array(fc.array(heading), { maxLength: 3 }), (files) => {
      const { releases } = catalogOf(
        Object.fromEntries(files.map((parts, index) => [`CHANGELOG-${index}.md`, parts.join('')])),
      )
      for (const { index, previous } of releases) expect(previous?.index ?? -1).toBeLessThan(index)
    }),
  )
})

const linked = (version, range, date = '') => `[${version}](https://example.com/compare/${range}) ${date}`

it('passes over a link of the pending release that later releases have left behind', () => {
  const headings = [linked('Unreleased', 'v1.0.0...HEAD'), '2.0.0-rc.1', '1.1.0', '1.0.0']
  expect(lineageOf(headings).Unreleased).toBe('1.1.0')
})

it('takes a link that names a branch for the last release of that branch', () => {
  expect(lineageOf([linked('2.0.0', '1.1...2.0.0'), '1.1.1', '1.1.0'])['2.0.0']).toBe('1.1.1')
})

it('passes over a link that was copied from the release below', () => {
  expect(lineageOf([linked('1.2.0', 'v1.0.0...v1.1.0'), '1.1.0', '1.0.0'])['1.2.0']).toBe('1.1.0')
})
