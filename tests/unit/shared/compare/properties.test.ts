import fc from 'fast-check'
import { expect, test } from 'vitest'
import { advisoriesPassed } from '@shared/compare/advisories'
import { alignSides, sidesOf } from '@shared/compare/alignment'
import { GROUPINGS } from '@shared/compare/grouping'
import { buildGuide } from '@shared/compare/guide'
import { netResult } from '@shared/compare/net-result'
import { findUpgrade } from '@shared/compare/upgrade'
import { containedIn, previousStable, releasesSinceStable } from '@shared/lineage/ancestry'
import { changesIn } from '@shared/query/changes-in'
import { comparisons } from './histories'

const ids = (changes) => changes.map((change) => change.id).sort()
const holds = (check) => fc.assert(fc.property(comparisons, check))

test('an upgrade from a version to itself is empty', () =>
  holds(({ review, project, a }) => {
    const upgrade = findUpgrade(review, project, a, a)
    expect(
      [upgrade.gained, upgrade.shared, upgrade.missing, upgrade.dependencies, upgrade.gaps].flat(),
    ).toEqual([])
    expect(upgrade.ancestor).toBe(a)
  }))

test('swapping the versions swaps gained and missing, and keeps shared', () =>
  holds(({ review, project, a, b }) => {
    const [there, back] = [findUpgrade(review, project, a, b), findUpgrade(review, project, b, a)]
    expect(ids(there.gained)).toEqual(ids(back.missing))
    expect(ids(there.missing)).toEqual(ids(back.gained))
    expect(ids(there.shared)).toEqual(ids(back.shared))
  }))

test('no change is in two groups', () =>
  holds(({ review, project, a, b }) => {
    const { gained, shared, missing } = findUpgrade(review, project, a, b)
    const all = [...gained, ...shared, ...missing]
    expect(new Set(all).size).toBe(all.length)
  }))

test('what a version contains, less missing and plus gained, is what the other contains', () =>
  holds(({ review, project, a, b }) => {
    const { gained, missing } = findUpgrade(review, project, a, b)
    const contents = (release) => changesIn(review, [...containedIn(project, release)])
    expect(ids([...contents(a).filter((change) => !missing.includes(change)), ...gained])).toEqual(
      ids(contents(b)),
    )
  }))

test('a guide accounts for every change once, however it is grouped', () =>
  holds(({ review, project, a, b }) => {
    const upgrade = findUpgrade(review, project, a, b)
    for (const grouping of GROUPINGS) {
      const lines = buildGuide(review, upgrade, advisoriesPassed(review, upgrade), grouping)
        .flatMap((part) => part.sections)
        .flatMap((section) => section.lines)
      const shown = lines.flatMap((line) => [line, ...line.folded]).map(({ change }) => change)
      expect(ids(shown)).toEqual(ids([...upgrade.gained, ...upgrade.shared, ...upgrade.missing]))
    }
  }))

test('folding loses nothing, whatever relations the changes have', () => {
  const relation = fc.tuple(fc.constantFrom('reverts', 'supersedes'), fc.nat(), fc.nat())
  fc.assert(
    fc.property(comparisons, fc.array(relation), ({ review }, triples) => {
      const { changes } = review.clustering
      const pick = (index) => changes[index % changes.length]
      const relations = triples.map(([type, earlier, later]) => ({
        type,
        earlier: pick(earlier),
        later: pick(later),
      }))
      const net = netResult({ ...review, clustering: { ...review.clustering, relations } }, changes)
      const kept = net.outcomes.flatMap((outcome) => [outcome.change, ...outcome.folded])
      expect(ids([...kept, ...net.cancelled.flat(), ...net.placeholders])).toEqual(ids(changes))
    }),
  )
})

test('side by side, each change has one row, and swapping mirrors the rows', () =>
  holds(({ review, project, a, b }) => {
    const mirror = {
      leftOnly: 'rightOnly',
      rightOnly: 'leftOnly',
      reworded: 'reworded',
      identical: 'identical',
    }
    const sides = sidesOf(project, a, b, true)
    const [pairs, swapped] = [alignSides(review, sides), alignSides(review, sidesOf(project, b, a, true))]
    expect(
      ids([...new Set(pairs.flatMap(({ change, counterpart }) => [change, counterpart ?? change]))]),
    ).toEqual(ids(changesIn(review, [...sides.left, ...sides.right])))
    expect(new Map(swapped.map((pair) => [pair.change.id, mirror[pair.difference]]))).toEqual(
      new Map(pairs.map((pair) => [pair.change.id, pair.difference])),
    )
  }))

test('a version’s notes cover what it contains and the previous stable release does not', () =>
  holds(({ project, a }) => {
    const stable = previousStable(project, a)
    const [own, earlier] = [containedIn(project, a), stable ? containedIn(project, stable) : new Set()]
    const expected = project.releases.filter((release) => own.has(release) && !earlier.has(release))
    expect(releasesSinceStable(project, a.version).map(({ index }) => index)).toEqual(
      expected.map(({ index }) => index),
    )
  }))
