import { type NoteEvidence, notesByNumber } from './evidence'

export const citedPull: NoteEvidence = ({ works, notes }) => {
  const byNumber = notesByNumber(notes)
  return works.flatMap((work) =>
    (byNumber.get(work.pull ?? '') ?? []).map((note) => ({ work, note, how: `cites #${work.pull}` })),
  )
}
