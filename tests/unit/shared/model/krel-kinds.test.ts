import { filingOf } from '@shared/model/krel-kinds'
import { parseFile } from '@shared/parse/parse-file'
import { expect, it } from 'vitest'

it("files a note under the first of its labels in krel's order", () => {
  expect(filingOf(['bug', 'api-change'])).toMatchObject({ heading: 'API Change', kind: 'api' })
  expect(filingOf(['unheard-of', null, 7])).toEqual({ heading: 'Uncategorized', kind: 'other' })
})

it.each(['feature', 'Feature', ' FEATURE '])("reads the label '%s' in krel's JSON", (label) => {
  const json = JSON.stringify({
    12: { pr_number: 12, markdown: 'Batching for the sink. (#12)', kinds: [label] },
  })
  const [entry] = parseFile('draft.json', json).releases[0].entries
  expect(entry).toMatchObject({ section: ['Feature'], kind: 'feature' })
})
