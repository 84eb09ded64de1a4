import { findSimilar } from '@shared/duplicates/find-similar'
import { expect, it } from 'vitest'
import { reviewOf } from '../../support/review-builder'

it('finds the changes that read most like one, best first, in any project', () => {
  const review = reviewOf({
    'a/CHANGELOG.md':
      '## 1.0.0\n\n- Enabled checksums for resumed uploads\n- Added a dark theme\n- Resumed uploads show progress\n',
    'b/CHANGELOG.md': '## 7.0.0\n\n- Disabled checksums for resumed uploads\n',
  })
  const found = findSimilar(review, review.clustering.changes[0])
  expect(found.map(({ change }) => change.lead.text)).toEqual([
    'Disabled checksums for resumed uploads',
    'Resumed uploads show progress',
  ])
})
