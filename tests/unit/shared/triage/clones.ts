import { findLinks } from '@shared/duplicates/find-links'
import { decide } from '@shared/triage/decisions'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { catalogOf } from '../../support/builders'
import { changeWith } from '../../support/review-builder'

const EARLIER = '## 1.0.0\n\n- Initial release\n'

/** A root changelog whose newest heading is `heading`, and a package with the same versions. */
export const monorepo = (heading = 'Unreleased') => ({
  'CHANGELOG.md': `## ${heading}\n\n- Fixed typos\n- Added a secret mode for the staff\n- Added a cache\n\n${EARLIER}`,
  'packages/cli/CHANGELOG.md': `## 1.1.0\n\n- Added a quiet flag to every command\n- Ran faster\n\n${EARLIER}`,
})

/** These files in a clone of this name, under triage that was made anywhere. */
export function clone(name, files, triage = EMPTY_TRIAGE) {
  const catalog = catalogOf(files, { folder: `/home/ci/${name}`, settings: fileSettingsOf(triage) })
  return buildReview(catalog, findLinks(catalog), triage)
}

export const projectOf = ({ catalog }, file) =>
  catalog.projects.find(({ releases }) => releases.some((release) => release.file === file))

export const deciding = (words, patch) => (review) => decide(review, [changeWith(review, words)], patch)

/** The edits as format 1 made them, with each project under its name in that clone. */
export const inFormat1 = (editsOf) => (review) =>
  JSON.parse(JSON.stringify(editsOf(review)), (key, value) =>
    key === 'project' ? (review.catalog.projects.find(({ id }) => id === value)?.name ?? value) : value,
  )
