import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link } from './linked'

const relationsOf = (releases) =>
  link(releases).relations.map(
    ({ type, earlier, later }) => `${later.lead.text} | ${type} | ${earlier.lead.text}`,
  )

describe('reverts', () => {
  const NOTE = 'Compress uploads with zstd by default'

  it.each([`Revert "${NOTE}"`, 'Reverts #11, which broke older mirrors'])(
    'pairs "%s" with its target',
    (revert) => {
      expect(relationsOf({ '1.5.0': [`${revert} ${credit(12)}`, `${NOTE} ${credit(11)}`] })).toEqual([
        `${revert} | reverts | ${NOTE}`,
      ])
    },
  )

  it('pairs the revert of a revert with that revert', () => {
    const [once, twice] = [`Revert "${NOTE}"`, `Revert "Revert "${NOTE}""`]
    const notes = [NOTE, once, twice].map((note, index) => `${note} ${credit(11 + index)}`)
    expect(relationsOf({ '1.5.0': notes })).toEqual([
      `${once} | reverts | ${NOTE}`,
      `${twice} | reverts | ${once}`,
    ])
  })

  it('does not cancel a change that landed again', () => {
    const releases = {
      '1.5.0-beta.1': [`${NOTE} ${credit(11)}`],
      '1.5.0-beta.2': [`Revert "${NOTE}" ${credit(12)}`],
      '1.5.0-rc.1': [`${NOTE} ${credit(13)}`],
    }
    expect(relationsOf(releases)).toEqual([])
  })

  it('does not cancel a change that its own release applies again', () => {
    expect(relationsOf({ '1.5.0': [`Reapply "${NOTE}"`, `Revert "${NOTE}"`] })).toEqual([])
  })

  it.each(['Updated the bundled zlib to 1.2.9', 'The bundled zlib is now version 1.2.9'])(
    'does not pair a return to a version with "%s"',
    (note) => {
      expect(relationsOf({ '1.4.0': [note], '1.5.0': ['Reverted the bundled zlib to 1.2.9'] })).toEqual([])
    },
  )

  it('does not pair a revert with a note that came after it', () => {
    expect(relationsOf({ '1.4.0': [`Revert "${NOTE}"`], '1.5.0': [NOTE] })).toEqual([])
  })
})

describe('successive bumps', () => {
  it('are chained by version, however they are worded and listed', () => {
    expect(relationsOf({ '1.5.0': ['Bump zlib from 1.2.9 to 1.2.10', 'zlib: upgraded to v1.2.9'] })).toEqual([
      'Bump zlib from 1.2.9 to 1.2.10 | supersedes | zlib: upgraded to v1.2.9',
    ])
  })

  it('are chained along each branch from where it forked', () => {
    const bump = (version) => [`Updated zlib to ${version}`]
    expect(relationsOf({ '1.4.0': bump('1.1'), '1.4.1': bump('1.3'), '1.5.0': bump('1.2') })).toEqual([
      'Updated zlib to 1.3 | supersedes | Updated zlib to 1.1',
      'Updated zlib to 1.2 | supersedes | Updated zlib to 1.1',
    ])
  })

  it.each([
    ['different things', 'Updated zlib to 1.2', 'Updated curl to 1.3'],
    ['a bump of two things and a bump of one', 'Updated zlib to 1.2 and curl to 8.1', 'Updated zlib to 1.3'],
    ['fixes that mention versions', 'Fixed updates from agent 1.2', 'Fixed updates from agent 1.3'],
  ])('are not seen in %s', (_, first, second) => {
    expect(relationsOf({ '1.5.0': [first], '1.5.1': [second] })).toEqual([])
  })
})

describe('placeholders', () => {
  const isPlaceholder = (note) => link({ '1.5.0': [`${note} ${credit(11)}`] }).changes[0].placeholder

  it.each([
    ...['NONE', 'None.', 'NONE NONE', 'NoneNone', 'N/A', '(empty)', 'TBD', 'Todo', '无'],
    ...['release-note', 'No user-facing changes', 'There are no known issues'],
  ])('include "%s"', (note) => {
    expect(isPlaceholder(note)).toBe(true)
  })

  it.each(['None of the mirrors is skipped', 'No changes are lost on exit', 'Nano'])(
    'exclude "%s"',
    (note) => {
      expect(isPlaceholder(note)).toBe(false)
    },
  )

  it('give way to the real note of their pull request', () => {
    const { changes } = link({
      '1.5.0-rc.1': [`Added a dark theme ${credit(11)}`],
      '1.5.0': [`NONE ${credit(11)}`],
    })
    expect(changes.map(({ lead, placeholder }) => [lead.text, placeholder])).toEqual([
      ['Added a dark theme', false],
    ])
  })
})
