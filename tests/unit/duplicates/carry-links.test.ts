import { carryLinks } from '@shared/duplicates/carry-links'
import { clusterEntries } from '@shared/duplicates/cluster'
import { finish } from '@shared/model/steps'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalogOf } from '../builders'
import { branchFiles, credit } from './branch-files'
import { link } from './linked'

const UPLOAD = 'Fixed a crash in the uploader when the mirror is unreachable.'
const TUNNEL = 'Added a flag that closes idle tunnels.'
const BEFORE = { '1.4.2': [`${UPLOAD} ${credit(11)}`], '1.5.0': [TUNNEL, `${UPLOAD} ${credit(12)}`] }

/** The second state of a folder, clustered by the links of the first. */
function carried(before, after) {
  const from = link(before)
  const catalog = catalogOf(branchFiles(after))
  const linkage = finish(carryLinks(from.linkage, from.catalog, catalog))
  return { from, linkage, ...clusterEntries(catalog, linkage, []) }
}

const textsOf = ({ changes }) => changes.map((change) => change.entries.map((entry) => entry.text))

describe('links carried over an edit', () => {
  it('follow notes that a new one has pushed down, and leave the new one alone', () => {
    const after = { ...BEFORE, '1.4.2': [TUNNEL, ...BEFORE['1.4.2']] }
    expect(textsOf(carried(BEFORE, after))).toEqual([[TUNNEL], [UPLOAD, UPLOAD], [TUNNEL]])
  })

  it('stay with a note that was reworded', () => {
    const reworded = 'The uploader survives a missing mirror.'
    const after = { ...BEFORE, '1.4.2': [`${reworded} ${credit(11)}`] }
    expect(textsOf(carried(BEFORE, after))).toEqual([[reworded, UPLOAD], [TUNNEL]])
  })

  it('do not pass to the note that takes the place of a deleted one', () => {
    const other = 'Removed the legacy socket.'
    expect(textsOf(carried(BEFORE, { ...BEFORE, '1.4.2': [other] }))).toEqual([[other], [TUNNEL], [UPLOAD]])
  })

  it('go with a release that is deleted', () => {
    expect(carried(BEFORE, { '1.5.0': BEFORE['1.5.0'] }).linkage.merges).toEqual([])
  })

  const word = fc.constantFrom(...'Fixed Revert Updated none the uploader mirror tunnel 1.2 1.3'.split(' '))
  const note = fc
    .tuple(fc.array(word, { minLength: 1, maxLength: 5 }), fc.option(fc.nat(4)))
    .map(([words, number]) => `${words.join(' ')} ${number === null ? '' : credit(number)}`)
  const releases = fc.dictionary(fc.constantFrom('1.3.1', '1.4.1', '1.5.0'), fc.array(note, { maxLength: 6 }))

  it('are unchanged when nothing was edited', () => {
    fc.assert(
      fc.property(releases, (same) => {
        const { from, linkage } = carried(same, same)
        expect(linkage).toEqual(from.linkage)
      }),
    )
  })

  it('put every entry in one change, whatever was edited', () => {
    fc.assert(
      fc.property(releases, releases, (before, after) => {
        const places = carried(before, after).changes.flatMap(({ entries }) =>
          entries.map(({ index }) => index),
        )
        expect(places.sort((a, b) => a - b)).toEqual([...catalogOf(branchFiles(after)).entries.keys()])
      }),
    )
  })
})
