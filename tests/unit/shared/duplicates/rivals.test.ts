import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link, linkFiles } from './linked'

const TAIL = 'for uploads that resume after the mirror closes an idle tunnel during nightly replication'
const about = (subject) => `Added retries to the ${subject} ${TAIL}`
const SHARED = `Added retries ${TAIL}`

describe('notes that one release tells apart', () => {
  const subjects = ['indexer', 'gateway', 'scheduler']
  const triplets = {
    '1.5.0-rc.1': subjects.map((_, at) => `${SHARED} ${credit(11 + at)}`),
    '1.5.0': subjects.map((subject, at) => `${about(subject)} ${credit(11 + at)}`),
  }

  it('stay apart though a pre-release gave them the same words', () => {
    expect(link(triplets).changes.map((change) => [change.lead.text, change.entries.length])).toEqual(
      subjects.map((subject) => [about(subject), 2]),
    )
  })

  it('are suggested, with the release that tells them apart', () => {
    const { suggestions } = link({
      ...triplets,
      '1.5.0': subjects.map((subject, at) => `The ${subject} now retries ${credit(11 + at)}`),
    })
    expect(suggestions[0].reason).toContain('it would join two notes that 1.5.0 tells apart')
  })

  it('stay apart when it is a later pre-release that shows one to be a revert', () => {
    const { changes } = link({
      '1.5.0-rc.1': [`${SHARED} ${credit(11)}`, `${SHARED} ${credit(12)}`],
      '1.5.0-rc.2': [`${SHARED} ${credit(11)}`, `Partially revert: ${SHARED} ${credit(12)}`],
    })
    expect(changes).toHaveLength(2)
  })

  it('stay apart when their commits close one issue', () => {
    const closing = (hash) =>
      `([#7](https://example.com/acme/relay/issues/7)) ([${hash}](https://example.com/acme/relay/commit/${hash}))`
    const { changes } = link({
      '1.5.0': [`${SHARED} ${closing('a1b2c3d')}`, `${SHARED} over proxies ${closing('e4f5a6b')}`],
    })
    expect(changes).toHaveLength(2)
  })

  it('stay apart when another project has one change under both pull requests', () => {
    const [first, second] = [`${about('indexer')} ${credit(11)}`, `${SHARED} ${credit(12)}`]
    const { catalog, changeOf } = linkFiles({
      'a/CHANGELOG.md': `## 1.0.0\n\n- ${first}\n- ${second}\n`,
      'b/CHANGELOG.md': `## 2.0.0\n\n- ${SHARED} ${credit(11)}\n- ${second}\n\n## 2.0.0-rc.1\n\n- ${first}\n`,
    })
    expect(changeOf(catalog.entries[0])).not.toBe(changeOf(catalog.entries[1]))
  })

  it('are never one change, whatever the other releases say', () => {
    const wordings = [SHARED, ...subjects.map(about), `Cherry-pick of #1: ${SHARED}`]
    const pulls = fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { maxLength: 2 })
    const note = fc
      .tuple(fc.constantFrom(...wordings), pulls)
      .map(([text, numbers]) => [text, ...numbers.map((number) => credit(number))].join(' '))
    const releases = fc.dictionary(
      fc.constantFrom('1.3.1', '1.4.1', '1.5.0-beta.1', '1.5.0-rc.1', '1.5.0', '1.5.1'),
      fc.array(note, { minLength: 1, maxLength: 4 }),
      { minKeys: 2 },
    )
    const pullsOf = (entry) => entry.refs.filter((ref) => ref.credited).map((ref) => ref.id)
    const areRivals = (a, b) =>
      a.release === b.release &&
      a.text !== b.text &&
      [a, b].every((entry) => pullsOf(entry).length > 0) &&
      !pullsOf(a).some((id) => pullsOf(b).includes(id))
    fc.assert(
      fc.property(releases, (each) => {
        for (const { entries } of link(each).changes)
          expect(entries.filter((a) => entries.some((b) => areRivals(a, b))).map(({ id }) => id)).toEqual([])
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})
