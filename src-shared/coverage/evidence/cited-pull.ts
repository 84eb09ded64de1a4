import { type Evidence, notesByNumber } from './evidence'

export const citedPull: Evidence = ({ works, notes }) => {
  const byNumber = notesByNumber(notes)
  return works.flatMap((work) =>
    (byNumber.get(work.pull ?? '') ?? []).map((note) => ({ work, note, how: `cites #${work.pull}` })),
  )
}
