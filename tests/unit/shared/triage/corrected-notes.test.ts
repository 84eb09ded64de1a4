import { findEntry } from '@shared/triage/anchors'
import { expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

/** The text of the entry that an anchor finds, if it was stored when its note was read as `text`. */
function found(path, body, text, rival?) {
  const catalog = catalogOf({ [path]: `${path === 'NEWS' ? 'Version' : '##'} 1.0.0\n\n${body}\n` })
  return findEntry(catalog, { project: 'relay', version: '1.0.0', refs: [], text, occurrence: 0, rival })
    ?.text
}

it('finds a note whose character references are now decoded', () => {
  expect(found('CHANGELOG.md', '- It&#x27;s a &rarr; b', 'It&#x27;s a &rarr; b')).toBe("It's a → b")
})

it('finds a note that has gained its heading', () => {
  const body = '### Features\n\n#### Allow one quota for each peer\n\nIt is off by default.'
  expect(found('CHANGELOG.md', body, 'It is off by default.')).toBe(
    'Allow one quota for each peer It is off by default.',
  )
})

it('finds the first of the notes that were once read as one', () => {
  const notes = [
    'The spool starts twice as quickly.',
    'Logs take up much less room.',
    'Peers are named in errors.',
  ]
  expect(found('NEWS', `** Improvements\n\n  ${notes.join('\n\n  ')}`, notes.join(' '))).toBe(notes[0])
})

it('does not take a shorter neighbour for a note that was deleted', () => {
  const text = 'Flush the spool on exit, unless a peer still holds its lock'
  expect(found('CHANGELOG.md', '- Flush the spool on exit', text, 59)).toBeUndefined()
})
