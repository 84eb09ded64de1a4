import { expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

/** The releases of a changelog with these headings, lowest first, with a star on each pre-release. */
function orderOf(headings) {
  const text = headings.split(', ').map((heading) => `## ${heading}\n\n- A note\n`)
  const { releases } = catalogOf({ 'CHANGELOG.md': text.join('\n') })
  return releases.map(({ version, prerelease }) => version + (prerelease ? '*' : '')).join(' ')
}

it.each([
  ['0.2, 0.19, 0.18', '0.18 0.19 0.2'],
  ['0.17, 0.18, 0.19, 0.2', '0.17 0.18 0.19 0.2'],
  ['0.19 (2021-03-01), 0.2 (2021-06-01)', '0.19 0.2'],
  ['1.1, 1.0901, 1.09_01, 1.09, 1.002003', '1.002003 1.09 1.09_01* 1.0901 1.1'],
  ['1.11, 1.10, 1.9', '1.9 1.10 1.11'],
  ['1.9, 1.10', '1.9 1.10'],
  ['1.10, 1.9, 0.3, 0.2.1, 0.2, 0.12, 0.11, 0.1', '0.1 0.11 0.12 0.2 0.2.1 0.3 1.9 1.10'],
  ['1.3.1, 1.3, 0.9, 0.81, 0.8, 0.71', '0.71 0.8 0.81 0.9 1.3 1.3.1'],
  ['1.0, 0.9.1, 0.11, 0.10, 0.9', '0.9 0.9.1 0.10 0.11 1.0'],
  ['0.19, 0.2', '0.2 0.19'],
  ['1.1-19, 1.1-18-1, 1.1-18', '1.1-18 1.1-18-1 1.1-19'],
  ['1.0.0, r100, r99', 'r99 r100 1.0.0'],
  ['2.0.0, 2.0.0-1, 2.0.0-0, 1.4.0', '1.4.0 2.0.0-0* 2.0.0-1* 2.0.0'],
  ['2.0.0-beta.1, 2.0.0-0, 1.4.0', '1.4.0 2.0.0-0* 2.0.0-beta.1*'],
  ['2.0.0-1, 1.4.0', '1.4.0 2.0.0-1*'],
  ['2.0.0-1, 2.0.0, 1.4.0', '1.4.0 2.0.0 2.0.0-1'],
  ['2.0.0-2, 2.0.0-1, 1.4.0-1', '1.4.0-1 2.0.0-1 2.0.0-2'],
  ['1!0.1, 2024.3.post1, 2024.3, 2024.3.dev1', '2024.3.dev1* 2024.3 2024.3.post1 1!0.1'],
])('puts the headings %s in the order %s', (headings, order) => {
  expect(orderOf(headings)).toBe(order)
})

it("follows a compare link in the project's own order", () => {
  const link = '[2.0.1](https://example.com/compare/v2.0.0...v2.0.1)'
  const { releases } = catalogOf({ 'CHANGELOG.md': `## ${link}\n## 2.0.0\n## 2.0.0-1\n## 2.0.0-0\n` })
  expect(releases.at(-1).previous.version).toBe('2.0.0')
})
