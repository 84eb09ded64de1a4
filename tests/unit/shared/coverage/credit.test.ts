import { creditFor } from '@shared/coverage/triage/work-edits'
import { expect, test } from 'vitest'

test.each([
  ['a handle', { author: 'Dev One', handle: 'dev-one' }, ['dev-one']],
  ['a full name', { author: 'Dev One', handle: null }, ['Dev One']],
  ['no one, where a name would pass for a handle', { author: 'Dev', handle: null }, []],
  ['no one, where git has no author', { author: '', handle: null }, []],
])('a note written from git credits %s', (_title, who, expected) => {
  const { authors } = creditFor({ pull: '7', commits: [], ...who }, 'https://example.com/acme/app')
  expect(authors.map(({ name }) => name)).toEqual(expected)
})
