import { rowFinder } from '@shared/backports/matrix/find-rows'
import { verdictsFromGit } from '@shared/backports/tracing/verdicts-from-git'
import { findLinks } from '@shared/duplicates/find-links'
import { parseQuery } from '@shared/query/parse-query'
import { search } from '@shared/query/search'
import { judgePair } from '@shared/triage/verdicts'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { edited } from '../../support/review-builder'
import { branched, matrixOf } from './branched'

const NOTE = 'Fixed a crash when the parser reads an empty configuration file.'

/** #12 and #13 are on `main`, and #15 is a backport of #12. The notes of 1.0.1 and of 1.2.0 are given. */
async function weighed(patchNote, minorNote) {
  const { folder, commit, on } = branched()
  const original = commit('Guard the tokenizer (#12)')
  commit('Guard the loader (#13)')
  on('release-1.0', () => commit(`Check the length (#15)\n\n(cherry picked from commit ${original})`))
  const older = release('1.1.0 (2025-02-01)', 'Colours.') + release('1.0.0 (2025-01-01)', 'The first.')
  commit('Write the notes', {
    'CHANGELOG.md':
      release('1.2.0 (2025-03-02)', minorNote) + release('1.0.1 (2025-03-01)', patchNote) + older,
  })
  const { review, survey } = await matrixOf(folder)
  const entries = review.catalog.entries.slice(0, 2)
  const ofGit = (state) => verdictsFromGit(state, findLinks(review.catalog), survey)
  const areOne = ({ clustering }) => clustering.changeOf(entries[0]) === clustering.changeOf(entries[1])
  const accepted = edited(
    review,
    ofGit(review).flatMap((verdict) => judgePair(...verdict.entries, verdict.same)),
  )
  return {
    byNotes: areOne(review),
    byGit: areOne(accepted),
    leftAfterRuling: [true, false].flatMap((same) => ofGit(edited(review, judgePair(...entries, same)))),
  }
}

test('git merges notes on a fix and its backport, however worded, unless a person has ruled', async () => {
  const result = await weighed('Lengths are checked first. (#15)', `${NOTE} (#12)`)
  expect(result).toEqual({ byNotes: false, byGit: true, leftAfterRuling: [] })
})

test('git keeps apart equal notes on different work, unless a person has ruled', async () => {
  const result = await weighed(`${NOTE} (#15)`, `${NOTE} (#13)`)
  expect(result).toEqual({ byNotes: true, byGit: false, leftAfterRuling: [] })
})

test('work with no note is found by its words, kind and reference', async () => {
  const { folder, commit } = branched()
  commit('Fix a leak in the pool (#12)')
  const { review, row } = await matrixOf(folder)
  const finds = (query) => rowFinder(search(review, parseQuery(query)))(row('leak'))
  expect(['', 'LEAK kind:fix', '#12', '-crash'].filter((query) => !finds(query))).toEqual([])
  expect(['crash', 'kind:feature', '-kind:fix', '#1', 'version:1.0'].filter(finds)).toEqual([])
})
