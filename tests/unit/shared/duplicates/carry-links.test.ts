import { finish } from '@shared/base/steps'
import { carryLinks } from '@shared/duplicates/clustering/carry-links'
import { clusterInSteps } from '@shared/duplicates/clustering/cluster'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'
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
  return { from, linkage, ...finish(clusterInSteps(catalog, linkage, [])) }
}

const textsOf = ({ changes }) => changes.map((change) => change.entries.map((entry) => entry.text))

describe('links carried over an edit', () => {
  it('follow notes that a new one has pushed down, and leave the new one alone', () => {
    const after = { ...BEFORE, '1.4.2': [TUNNEL, ...BEFORE['1.4.2']] }
    expect(textsOf(carried(BEFORE, after))).toEqual([[TUNNEL], [UPLOAD, UPLOAD], [TUNNEL]])
  })

  it('leave a note that was reworded, as it may now say something else', () => {
    const reworded = 'Removed the legacy socket.'
    const after = { ...BEFORE, '1.4.2': [`${reworded} ${credit(11)}`] }
    expect(textsOf(carried(BEFORE, after))).toEqual([[reworded], [TUNNEL], [UPLOAD]])
  })

  const bump = (number) => `Updated dependencies ${credit(number)}`
  const pullsOf = ({ changes }) => changes.map(({ entries }) => entries.map(({ refs }) => refs[0].id).join())

  it('do not pass to a new note with the same words and another credit', () => {
    const before = { '1.4.2': [bump(11)], '1.5.0': [bump(11)] }
    expect(pullsOf(carried(before, { ...before, '1.5.0': [bump(20), bump(11)] }))).toEqual(['11,11', '20'])
  })

  it('do not join two changes when one of two notes with the same words is deleted', () => {
    const before = { '1.3.1': [bump(11)], '1.4.2': [bump(20)], '1.5.0': [bump(11), bump(20)] }
    expect(pullsOf(carried(before, { ...before, '1.5.0': [bump(20)] }))).toEqual(['11', '20,20'])
  })

  it('are not carried into other projects', () => {
    const { linkage, catalog } = link(BEFORE)
    const renamed = {
      ...catalog,
      projects: catalog.projects.map((project) => ({ ...project, name: 'other' })),
    }
    expect(finish(carryLinks(linkage, catalog, renamed))).toBeNull()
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

  it('join only notes that were one change, whatever was added or deleted', () => {
    const said = ({ release, digest, refs }) => `${release.version} ${digest} ${refs[0]?.id}`
    const edits = fc.record({ added: fc.array(note, { maxLength: 2 }), deleted: fc.nat(2) })
    fc.assert(
      fc.property(releases, edits, (others, { added, deleted }) => {
        const before = { ...others, '1.6.0': [...(others['1.4.1'] ?? []), TUNNEL, TUNNEL, UPLOAD] }
        const after = { ...before, '1.6.0': [...added, ...before['1.6.0'].slice(deleted)] }
        const { from, changes } = carried(before, after)
        const earlier = finish(clusterInSteps(from.catalog, from.linkage, [])).changes.map(({ entries }) =>
          entries.map(said),
        )
        for (const { entries } of changes.filter((change) => change.entries.length > 1))
          expect(earlier).toContainEqual(expect.arrayContaining(entries.map(said)))
      }),
    )
  })
})
