import { membersOf, objectAt, sourceAt } from '@shared/base/json-members'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('members keep their order and their spelling', () => {
  const json = '{"9": 12345678901234567890, "1" : {"2": {"a": "}, \\""}} ,"\\u0078":[1,{}]}'
  expect(membersOf(json).map(({ key, source }) => [key, source])).toEqual([
    ['9', '12345678901234567890'],
    ['1', '{"2": {"a": "}, \\""}}'],
    ['x', '[1,{}]'],
  ])
  expect(['{}', '[{"a": 1}, "b"]', 'null', '"a"'].flatMap(membersOf)).toEqual([])
})

test('any object is taken apart and put together as JSON.stringify writes it', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.constantFrom('', '\t'), (value, indent) => {
      const members = membersOf(JSON.stringify(value, null, indent))
      const sources = members.map(({ key, source }) => [key, sourceAt(1, JSON.parse(source))] as const)
      expect(objectAt(0, sources)).toBe(JSON.stringify(value, null, 2))
    }),
  )
})
