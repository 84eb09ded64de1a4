import { expect, test } from 'vitest'
import { crowdedOut, type ShownColumn } from '../../../src-renderer/views/changes/fit-columns'

const columns = (...chosen: string[]): ShownColumn[] =>
  (['note', 'kind', 'versions', 'date', 'authors'] as const).map((id) => ({
    id,
    size: 100,
    isChosen: chosen.includes(id),
  }))

test('no more columns give way than must, the least telling first', () => {
  expect(crowdedOut(columns(), 500)).toEqual([])
  expect(crowdedOut(columns(), 499)).toEqual(['authors'])
  expect(crowdedOut(columns(), 300)).toEqual(['authors', 'date'])
})

test('the note, its versions and what the user chose stay at any width', () => {
  expect(crowdedOut(columns('authors'), 400)).toEqual(['date'])
  expect(crowdedOut(columns('authors'), 0)).toEqual(['date', 'kind'])
})
