import { findEntry } from '@shared/triage/anchors'
import { decide } from '@shared/triage/decisions'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { judgePair } from '@shared/triage/verdicts'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { edited, reviewOf, reviewUnder } from '../../support/review-builder'

const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

test.for([
  { state: 'v1.32.0-beta.0', name: 'CHANGELOG-1.32.md', leastReworded: 50, deleted: 1 },
  { state: 'v1.33.1', name: 'CHANGELOG-1.33.md', leastReworded: 0, deleted: 0 },
])(
  'triage of Kubernetes at $state applies to the later file',
  ({ state, name, leastReworded, deleted }, { skip }) => {
    skip(!hasCorpus, NO_CORPUS)
    const read = (...folder) => ({ [name]: readFileSync(corpusPath(...folder, name), 'utf8') })

    // Four verdicts on notes far apart, then a decision on every change: drop each third, keep the rest.
    const judged = reviewOf(read('kubernetes-earlier', state), ({ clustering: { changes } }) =>
      [0, 1, 2, 3].flatMap((index) =>
        judgePair(changes[10 + index].lead, changes[100 + index].lead, index < 2),
      ),
    )
    const statusOf = (change) => (change.index % 3 === 0 ? 'drop' : 'keep')
    const earlier = edited(judged, (review) =>
      review.clustering.changes.flatMap((change) => decide(review, [change], { status: statusOf(change) })),
    )
    const later = reviewUnder(read('kubernetes'), earlier.triage)
    const laterChange = (anchor) => later.clustering.changeOf(findEntry(later.catalog, anchor))

    // Only a note that the later file no longer has, by its pull request, is unmatched.
    const laterText = read('kubernetes')[name]
    const unmatched = unmatchedTriage(later.catalog, later.triage)
    expect(
      unmatched.map(({ subject }) => subject.anchor.refs.filter((id) => !laterText.includes(id)).length),
    ).toEqual(Array(deleted).fill(1))
    for (const { subject, value } of earlier.triage.verdict.values()) {
      expect(laterChange(subject.anchor) === laterChange(subject.other)).toBe(value)
    }
    let reworded = 0
    for (const change of earlier.clustering.changes) {
      const record = earlier.decisionOf(change).records.find((each) => !unmatched.includes(each))
      if (!record) continue
      const now = laterChange(record.subject.anchor)
      const { status, conflicts, reviewedText, records } = later.decisionOf(now)
      // A stable note can show that two earlier notes were one change; then both decisions are shown.
      expect([
        status,
        ...conflicts.flatMap((conflict) => conflict.records.map(({ value }) => value)),
      ]).toContain(statusOf(change))
      const reviewed = records.map(({ subject }) => subject.anchor.text)
      if (reviewed.includes(now.lead.text)) expect(reviewedText).toBeNull()
      if (reviewed.map(letters).includes(letters(now.lead.text))) continue
      expect(reviewed).toContain(reviewedText)
      reworded++
    }
    expect(reworded).toBeGreaterThanOrEqual(leastReworded)
  },
)
