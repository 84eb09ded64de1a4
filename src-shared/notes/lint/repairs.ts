import { groupBy } from '../../base/collections'
import type { Review } from '../../model/review'
import type { Edit } from '../../model/triage'
import { merge } from '../../triage/verdicts'
import { sourceOf } from '../compose/note-of'
import type { DraftNote } from '../document/document'
import { revise, rewordingEdits } from '../document/revise'
import { overlaps, spliceText, type TextSplice } from '../document/splices'
import type { Fix } from './rules/rule'

/** What some fixes would do to one note, to be shown before it is done. */
export interface Repair {
  readonly note: DraftNote
  readonly fixes: readonly Fix[]
  readonly before: string
  readonly after: string
}

const splicesOf = (fix: Fix): readonly TextSplice[] => ('splices' in fix ? fix.splices : [])

/** One repair for each note that these findings can fix. Of two fixes to the same words, the first stands. */
export function planRepairs(findings: readonly { note: DraftNote; fix?: Fix }[]): Repair[] {
  const fixable = findings.flatMap(({ note, fix }) => (fix ? { note, fix } : []))
  return [...groupBy(fixable, ({ note }) => note.id).values()].map((own) => {
    const fixes: Fix[] = []
    const taken: TextSplice[] = []
    for (const { fix } of own) {
      if (splicesOf(fix).some((splice) => taken.some((other) => overlaps(splice, other)))) continue
      fixes.push(fix)
      for (const splice of splicesOf(fix)) taken.push(splice)
    }
    return repairWith(own[0]!.note, fixes)
  })
}

/** Any choice among the fixes of a planned repair can be applied. */
export function repairWith(note: DraftNote, fixes: readonly Fix[]): Repair {
  const before = sourceOf(note).trim()
  const after = fixes.reduce(
    (markdown, fix) => ('rewrite' in fix ? fix.rewrite(markdown) : markdown),
    spliceText(before, fixes.flatMap(splicesOf)),
  )
  return { note, fixes, before, after }
}

/** Fixes are triage like any other, so they are undone and shared in the same way, and no file is touched. */
export function editsOfRepair(review: Review, draft: string, { note, fixes, before, after }: Repair): Edit[] {
  const rewording = after === before ? [] : rewordingEdits(review, draft, note, after)
  return rewording.concat(
    fixes.flatMap((fix) => {
      if ('revision' in fix) return revise(review, draft, note, fix.revision)
      return 'mergeWith' in fix && note.origin ? merge(review, [fix.mergeWith, note.origin.change]) : []
    }),
  )
}
