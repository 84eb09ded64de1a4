import { distinct, distinctBy } from '../../base/collections'
import type { ParsedEntry, Ref } from '../../model/file'
import type { Span } from '../../parse/blocks/block'
import { buildEntry } from '../../parse/notes/build-entry'
import { kindOfSection } from '../../parse/notes/kinds'
import { openSection, rootSection } from '../../parse/notes/section'
import { groupSplitter } from '../../parse/notes/signature'
import { readMarkdown } from '../../parse/readers/markdown'
import { readRestructuredText } from '../../parse/readers/restructured-text'
import { hanging } from './bullet'

export type Markup = 'markdown' | 'rst'

/** A pending note, with what its tool knows about it. */
export interface PendingNote extends Span {
  readonly body: string
  readonly markup: Markup
  /** The heading that its type will have in the changelog. */
  readonly heading: string
  /** What the tool calls its type, which tells the kind where the heading does not. */
  readonly type: string
  /** The part of the product under which it will stand. */
  readonly component?: string
  readonly refs: readonly Ref[]
  readonly authors: readonly string[]
}

/** The lines of `text` that `body` takes up, given where in it the body starts. */
export function spanOfBody(text: string, start: number, body: string): Span {
  const line = text.slice(0, start).split('\n').length
  return { line, endLine: line + body.split('\n').length - 1 }
}

/** Reads a note as the bullet that it will become, so that it has the same text before and after its release. */
export function entryOf(note: PendingNote): ParsedEntry {
  const { body, heading, type, component, line, endLine } = note
  const read = note.markup === 'rst' ? readRestructuredText : readMarkdown
  const blocks = read(`- ${hanging(body)}\n`, () => {}).flatMap((block) =>
    block.type === 'item' ? block.children : block,
  )
  const headed = heading ? openSection(rootSection(), 1, heading) : rootSection()
  const section = {
    ...headed,
    path: component ? [component, ...headed.path] : headed.path,
    kind: headed.kind ?? kindOfSection(type),
    group: component || null,
  }
  const entry = buildEntry({ blocks, section, prose: false, line, endLine }, { groupsIn: groupSplitter() })
  return {
    ...entry,
    refs: distinctBy([...note.refs, ...entry.refs], (ref) => ref.id),
    authors: distinct([...note.authors, ...entry.authors]),
  }
}
