import fc from 'fast-check'
import { findProject } from '@shared/catalog/find-project'
import { findUpgrade } from '@shared/compare/upgrade'
import { findRelease } from '@shared/lineage/find-release'
import { reviewOf } from '../../support/review-builder'

/** A note credited to a pull request. */
export const note = (text, number) =>
  `- ${text} ([#${number}](https://github.com/acme/relay/pull/${number}), [@dev-one](https://github.com/dev-one))`

/** A release that names the one it follows. */
export const release = (version, follows, ...lines) =>
  [`# v${version}`, '', ...(follows ? [`## Changelog since v${follows}`, ''] : []), ...lines, '', ''].join(
    '\n',
  )

/** One changelog of these releases, given oldest first. */
export const history = (...releases) => reviewOf({ 'CHANGELOG.md': releases.toReversed().join('') })

export function upgradeOf(review, from, to, name = undefined) {
  const project = findProject(review.catalog, name)
  return findUpgrade(review, project, findRelease(project, from), findRelease(project, to))
}

export const texts = (changes) => changes.map((change) => change.lead.text)
export const versions = (releases) => [...releases].map((each) => each.version)

const NOTES = [
  'Fixed a leak of sockets after a failed handshake.',
  'Added a dark theme to the dashboard.',
  'Removed the legacy spool directory.',
  'Queue names may now contain dots.',
  'Retries back off exponentially.',
  'Enabled the `Batching` feature gate by default.',
  'Revert "Enabled the `Batching` feature gate by default."',
  'Relay is now built with Go 1.21.1',
  'Relay is now built with Go 1.21.2',
  'Relay is now built with Go 1.22.0',
  'NONE',
].map((text, index) => note(text, 100 + index))

const notes = fc.subarray(NOTES, { maxLength: 4 })
const branch = fc.record({
  candidates: fc.array(notes, { maxLength: 2 }),
  stable: notes,
  patches: fc.array(notes, { maxLength: 3 }),
})

function releasesOf({ candidates, stable, patches }, minor) {
  const base = minor === 0 ? null : `1.${minor - 1}.0`
  const candidate = (number) => `1.${minor}.0-rc.${number}`
  return [
    ...candidates.map((lines, index) =>
      release(candidate(index + 1), index ? candidate(index) : base, ...lines),
    ),
    release(`1.${minor}.0`, base, note(`Shipped milestone ${'ABCD'[minor]}.`, 900 + minor), ...stable),
    ...patches.map((lines, index) => release(`1.${minor}.${index + 1}`, `1.${minor}.${index}`, ...lines)),
  ]
}

/** A project with branches, pre-releases and notes repeated anywhere, and two of its releases. */
export const comparisons = fc
  .tuple(fc.array(branch, { minLength: 1, maxLength: 4 }), fc.nat(), fc.nat())
  .map(([branches, first, second]) => {
    const review = history(...branches.flatMap(releasesOf))
    const project = findProject(review.catalog)
    const [a, b] = [first, second].map((index) => project.releases[index % project.releases.length])
    return { review, project, a, b }
  })
