import { groupBy } from '../../base/collections'
import { hashesOf } from '../work/citations'
import type { NoteEvidence } from './evidence'

/** Git shortens no hash further. */
const SHORTEST_HASH = 7

export const citedCommit: NoteEvidence = ({ works, notes }) => {
  const citations = groupBy(
    notes.flatMap((note) =>
      note.refs.filter(({ type }) => type === 'commit').map(({ id }) => ({ note, id: id.toLowerCase() })),
    ),
    ({ id }) => id.slice(0, SHORTEST_HASH),
  )
  if (citations.size === 0) return []
  return works.flatMap((work) =>
    hashesOf(work).flatMap((hash) => {
      const short = hash.slice(0, SHORTEST_HASH)
      return (citations.get(short) ?? [])
        .filter(({ id }) => hash.startsWith(id) || id.startsWith(hash))
        .map(({ note }) => ({ work, note, how: `cites the commit ${short}` }))
    }),
  )
}
