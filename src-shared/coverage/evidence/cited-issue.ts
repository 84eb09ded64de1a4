import { issuesOf } from '../work/citations'
import { type NoteEvidence, notesByNumber, openNotes, openWork } from './evidence'

export const citedIssue: NoteEvidence = (search) => {
  const byNumber = notesByNumber(search.notes)
  const open = new Set(openNotes(search))
  const unnoted = new Set(openWork(search))
  // "Follow-up to #12" is other work than #12, and the note on #12 may say nothing of it.
  const pulls = new Set(search.works.map(({ pull }) => pull))
  return (open.size > 0 ? search.works : [...unnoted]).flatMap((work) =>
    issuesOf(work)
      .filter((issue) => !pulls.has(issue))
      .flatMap((issue) =>
        (byNumber.get(issue) ?? [])
          .filter((note) => open.has(note) || unnoted.has(work))
          .map((note) => ({ work, note, how: `cites #${issue}, which this work addresses` })),
      ),
  )
}
