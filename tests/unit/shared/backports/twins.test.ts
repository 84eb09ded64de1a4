import { findTwins } from '@shared/backports/history/twins'
import { expect, test } from 'vitest'

/** A line of commits to one file, newest first. Each is given as its hash, its subject and its patch id. */
function line(...commits) {
  return commits.map(([hash, subject, patch], at) => ({
    hash,
    subject,
    patch,
    parents: commits[at + 1]?.slice(0, 1) ?? [],
    authored: hash.codePointAt(0),
    body: '',
    files: [{ path: 'core.js', status: 'modified' }],
  }))
}

const TRUNK = line(
  ['c', 'Fix the clock (#3)', 'three'],
  ['b', 'Fix the pool (#2)', 'two'],
  ['a', 'Add tabs', 'one'],
)

test.each([
  ['a pick with its subject', ['p', '[1.0] Fix the pool (#2) (#9)', 'two'], 'bp'],
  ['a pick that was reworded', ['p', 'Mend it', 'two'], 'abcp'],
  ['a commit with the subject of one and the patch of another', ['p', 'Fix the pool', 'three'], 'abcp'],
])('only the patches that could explain %s are read, each once', async (_, pick, expected) => {
  const commits = [...line(pick), ...TRUNK]
  const asked = []
  const patchIds = async (hashes) => {
    asked.push(...hashes)
    return Object.fromEntries(hashes.map((hash) => [hash, commits.find((each) => each.hash === hash).patch]))
  }
  await findTwins(commits, { trunk: 'c', tips: ['p'] }, { patchIds, async *lines() {} })
  expect(asked.sort().join('')).toBe(expected)
})
