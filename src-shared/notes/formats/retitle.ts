import { groupBy } from '../../base/collections'
import type { Kind } from '../../model/kind'
import type { NotesDocument, DraftSection } from '../document/document'
import { groupingOf } from '../document/drafts'

/** A convention's sections, in its order, each with the kinds that it takes. */
export type Titles = readonly (readonly [string, readonly Kind[]])[]

/**
 * The sections under a convention's own titles for kinds. Those that get one title become one section, and
 * stand in the order of `titles` unless the user has ordered them.
 */
export function retitle({ sections, draft }: NotesDocument, titles: Titles): DraftSection[] {
  const rankOf = ({ kind }: DraftSection): number =>
    titles.findIndex(([, kinds]) => kind && kinds.includes(kind))
  const merged = [
    ...groupBy(sections, (section) => (section.kind ? rankOf(section) : section.key)).values(),
  ].map((own): DraftSection => ({
    ...own[0]!,
    title: titles[rankOf(own[0]!)]?.[0] ?? own[0]!.title,
    notes: own.flatMap((section) => section.notes),
  }))
  if (draft.sectionOrder.length > 0 || groupingOf(draft) !== 'kind') return merged
  const kinds = merged.filter((section) => section.kind).sort((a, b) => rankOf(a) - rankOf(b))
  return merged.map((section) => (section.kind ? kinds.shift()! : section))
}
