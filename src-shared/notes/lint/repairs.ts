import { groupBy } from '../../base/collections'
import type { Review } from '../../model/review'
import type { Edit } from '../../model/triage'
import { merge } from '../../triage/verdicts'
import { sourceOf } from '../compose/note-of'
import type { DraftNote } from '../document/document'
import { revise } from '../document/revise'
import type { Finding } from './lint'
import type { Fix } from './rules/rule'

/** What some fixes would do to one note, to be shown before it is done. */
export interface Repair {
  readonly note: DraftNote
  readonly fixes: readonly Fix[]
  readonly before: string
  readonly after: string
}

export function planRepairs(findings: readonly Finding[]): Repair[] {
  const fixable = findings.flatMap(({ note, fix }) => (fix ? { note, fix } : []))
  return [...groupBy(fixable, ({ note }) => note.id).values()].map((own) => {
    const { note } = own[0]!
    const fixes = own.map(({ fix }) => fix)
    const before = sourceOf(note).trim()
    const after = fixes.reduce(
      (markdown, fix) => ('rewrite' in fix ? fix.rewrite(markdown) : markdown),
      before,
    )
    return { note, fixes, before, after }
  })
}

/** Fixes are triage like any other, so they are undone and shared in the same way, and no file is touched. */
export function editsOfRepair(review: Review, draft: string, { note, fixes, before, after }: Repair): Edit[] {
  const rewording = after === before ? [] : revise(review, draft, note, { wording: after })
  return rewording.concat(
    fixes.flatMap((fix) => {
      if ('revision' in fix) return revise(review, draft, note, fix.revision)
      return 'mergeWith' in fix && note.origin ? merge(review, [fix.mergeWith, note.origin.change]) : []
    }),
  )
}
