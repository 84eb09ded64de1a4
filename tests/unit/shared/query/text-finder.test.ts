import { textFinder } from '@shared/query/text-finder'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const text = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', ' ', '🙂'), maxLength })

test('answers the same whatever was asked before, of these texts or others', () => {
  const list = fc.array(text(8), { minLength: 3, maxLength: 3 })
  const questions = fc.array(fc.tuple(fc.nat(1), fc.nat(2), text(4)), { maxLength: 300, size: 'max' })
  fc.assert(
    fc.property(fc.tuple(list, list), questions, (lists, questions) => {
      for (const [which, at, needle] of questions)
        expect(textFinder(lists[which], needle)(at)).toBe(lists[which][at].includes(needle))
    }),
    { numRuns: 30 },
  )
})

test('reads only what typing and deleting leave in doubt, and forgets the needles used longest ago', () => {
  const read = []
  const spied = (text) => ({ includes: (needle) => read.push(text) && text.includes(needle) })
  const texts = ['kettle', 'keg', 'teapot'].map(spied) as never[]
  const readFor = (needle) => {
    const holds = textFinder(texts, needle)
    texts.forEach((_, at) => holds(at))
    return read.splice(0).join(' ')
  }
  expect(['ke', 'ket', 'kett', 'ket'].map(readFor)).toEqual(['kettle keg teapot', 'kettle keg', 'kettle', ''])

  for (let other = 0; other < 100; other++) {
    readFor(String(other))
    expect(readFor('kett')).toBe('')
  }
  expect(readFor('ke')).toBe('kettle keg teapot')
})
