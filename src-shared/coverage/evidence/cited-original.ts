import { copiedPullsOf } from '../work/citations'
import { type NoteEvidence, notesByNumber, openWork } from './evidence'

/** A backport's note often cites the pull request that it was copied from. */
export const citedOriginal: NoteEvidence = (search) => {
  const byNumber = notesByNumber(search.notes)
  return openWork(search).flatMap((work) =>
    copiedPullsOf(work).flatMap((pull) =>
      (byNumber.get(pull) ?? []).map((note) => ({
        work,
        note,
        how: `cites #${pull}, as the message of this work does`,
      })),
    ),
  )
}
