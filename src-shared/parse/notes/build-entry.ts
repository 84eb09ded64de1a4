import { distinct, distinctBy } from '../../base/collections'
import { digest } from '../../base/digest'
import { plainText } from '../../markup/plain-text'
import type { ParsedEntry, Ref } from '../../model/file'
import { type Block, fenced, type Span, toMarkdown } from '../blocks/block'
import { noteRequiresAction } from './action-required'
import { readCredits } from './credit'
import { readKind } from './entry-kind'
import { findMarks, type Mark } from './marks'
import { creditsEachBullet, withBulletsOf } from './nested-credits'
import { readPrefix } from './prefix'
import { advisoryUrl } from './repository'
import type { Section } from './section'
import type { GroupsIn } from './signature'
import { takeTicketTag } from './ticket-tag'

/** The blocks that make one entry. */
export interface Note extends Span {
  readonly blocks: readonly Block[]
  readonly section: Section
  readonly prose: boolean
  readonly titled?: true
}

interface Found {
  readonly credits: Mark[]
  readonly mentions: Mark[]
  groupList: string | null
}

/** What the notes of one file have in common. */
export interface NoteContext {
  readonly groupsIn: GroupsIn
}

export function buildEntry(note: Note, { groupsIn }: NoteContext): ParsedEntry {
  const { section } = note
  const found: Found = { credits: [], mentions: [], groupList: null }
  const tagged = takeTicketTag(note.blocks)
  const bare = withoutCredits(tagged?.blocks ?? note.blocks, found, true, true)
  if (tagged) found.credits.push(tagged.credit)
  // A note that is only its credit shows that, rather than nothing.
  const markdown = toMarkdown(bare) || toMarkdown(note.blocks)
  const text = plainText(markdown)
  const prefix = readPrefix(markdown, text)
  // Two words above a story are its title, whereas above a list they are a component.
  const isTitle = note.prose && section.group === section.name && section.name.includes(' ')
  const group = (isTitle ? null : section.group) ?? prefix.scope
  return {
    digest: digest(text.toLowerCase(), ' '),
    section: section.path,
    kind: readKind(text, section.kind, tagged?.kind ?? prefix.kind, note.prose),
    prose: note.prose,
    text,
    markdown: creditsEachBullet(note.blocks) ? toMarkdown(withBulletsOf(note.blocks, bare)) : markdown,
    refs: refsOf(found, note.prose),
    authors: authorsOf(found, text),
    groups: found.groupList !== null ? groupsIn(found.groupList) : group ? [group] : [],
    actionRequired: section.actionRequired || noteRequiresAction(markdown, text),
    ...(note.titled && { titled: true }),
    line: note.line,
    endLine: note.endLine,
  }
}

/** `*Dev One*, *Dev Two*`, as the last paragraph of a note. */
export const BYLINE =
  /^\*(\p{Lu}[\p{L}'-]*\.?(?: |\*?(?:,| and| &) \*?)[\p{L}*,&'. -]{1,200}\p{L}|[\p{L}\d-]{2,30})\*$/u
const NAME_SEPARATOR = /\*?(?:,| and| &) \*?/

/** Cuts the credits from a note's first and last paragraphs. Those of a bullet in between are that bullet's own. */
function withoutCredits(blocks: readonly Block[], found: Found, hasStart: boolean, hasEnd: boolean): Block[] {
  const last = blocks.findLastIndex((block) => block.type !== 'markup')
  return blocks.map((block, index) => {
    const isStart = hasStart && index === 0
    const isEnd = hasEnd && index === last
    if (block.type === 'item')
      return { ...block, children: withoutCredits(block.children, found, false, isEnd) }
    if (block.type === 'markup') return block
    const byline = isEnd && !isStart ? BYLINE.exec(block.text)?.[1] : undefined
    if (byline) {
      for (const id of byline.split(NAME_SEPARATOR))
        found.credits.push({ type: 'author', id, url: null, form: 'bare', start: 0, end: 0 })
      return { ...block, type: 'markup' }
    }
    const credited = readCredits(
      block.type === 'code' ? block.text.slice(block.text.indexOf('\n'), -4) : block.text,
    )
    const isSigned = credited.credits.some((mark) => mark.type === 'author' && mark.form === 'link')
    if (block.type === 'code' && !isSigned) return block
    if (!isStart && !isSigned && !(isEnd && found.credits.length === 0)) {
      for (const mark of findMarks(block.text)) found.mentions.push(mark)
      return block
    }
    for (const mark of credited.credits) found.credits.push(mark)
    for (const mark of credited.mentions) found.mentions.push(mark)
    found.groupList = credited.groupList ?? found.groupList
    const text = block.type === 'code' && credited.markdown ? fenced(credited.markdown) : credited.markdown
    return { type: text ? 'paragraph' : 'markup', text, line: block.line, endLine: block.endLine }
  })
}

function refsOf({ credits, mentions }: Found, prose: boolean): Ref[] {
  const refs: Ref[] = []
  const add = ({ type, id, url }: Mark, credited: boolean): void => {
    if (type !== 'author')
      refs.push({ type, id, url: url ?? (type === 'advisory' ? advisoryUrl(id) : null), credited })
  }
  for (const mark of credits) add(mark, true)
  // With no credit, a note that links its own words to a pull request is about that pull request.
  const ownLink =
    refs.length > 0 || prose ? null : mentions.find((mark) => mark.form === 'words' && mark.type === 'pull')
  if (ownLink) add(ownLink, true)
  for (const mark of mentions) if (mark.type !== 'commit' || mark.url) add(mark, false)
  return refs.length > 1 ? distinctBy(refs, (ref) => ref.id) : refs
}

/** `Thanks to @dev-one for the report`, `contributed by @dev-one`. */
const THANKED = /\b(?:thanks(?: to)?|by),? @([\w-]+)/gi

/** A handle in the text names an author if it is linked or thanked. Any other may be a decorator or an annotation. */
function authorsOf({ credits, mentions }: Found, text: string): string[] {
  const authors: string[] = []
  for (const mark of credits) if (mark.type === 'author') authors.push(mark.id)
  const handles = mentions.filter((mark) => mark.type === 'author')
  if (handles.length > 0) {
    const thanked = new Set([...text.matchAll(THANKED)].map(([, handle]) => handle))
    for (const { id, form } of handles) if (form === 'link' || thanked.has(id)) authors.push(id)
  }
  return authors.length > 1 ? distinct(authors) : authors
}
