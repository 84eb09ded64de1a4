import { getOrCreate } from '../../../base/collections'
import { LINK, plainText } from '../../../markup/plain-text'
import { splitCode } from '../../../markup/split-code'
import { noteRequiresAction, sectionRequiresAction } from '../../../parse/notes/action-required'
import { restructuredInline } from '../../../parse/readers/restructured-text-inline'
import { isDecided } from '../../../triage/decisions'
import { refsToCredit, sourceOf } from '../../compose/note-of'
import type { DraftNote } from '../../document/document'
import type { Draft } from '../../document/drafts'
import { rebaseLinks } from '../../document/links'
import { closeFence, endsInParagraph } from '../../document/markdown-text'
import { withoutControls } from '../../formats/controls'
import { creditLike, type Definition } from '../style/credits'
import type { ChangelogLayout, ReleasePart } from '../style/layout'
import type { Shelf } from '../style/sections'
import { creditPatternOf, type Style } from '../style/style'
import { tagIn } from '../style/tags'
import { carryEdits } from '../syntax/carry-edits'
import { fromMarkdown } from '../syntax/from-markdown'
import { writeListItem } from '../syntax/list-item'
import { definedLinks } from './link-definitions'

const LINKS = new RegExp(LINK.source, 'g')
/** `` :func:`relay.send` ``. */
const ROLE = /:[\w:+-]{1,30}:`[^`]+`/g
/** A blank line, or the first bullet of a list. */
const END_OF_OPENING = /\n(?:\n|\s*[-*+] )/
const LINE_END = /\r\n?/g
const NO_BULLET = { marker: '', hanging: '' }

/** Writes notes as a file would have them, and collects the link definitions that they need. */
export class NoteWriter {
  readonly definitions = new Map<string, Definition>()
  private readonly defined: ReadonlyMap<string, string>

  constructor(
    private readonly layout: ChangelogLayout,
    private readonly style: Style,
    private readonly draft: Draft,
  ) {
    this.defined = definedLinks(layout)
  }

  /**
   * `original` is the note as this file has it already, whose very lines serve unless the draft alters them.
   * `text` is its words in the file's own markup, where a fragment has them.
   */
  linesOf(note: DraftNote, shelf: Shelf, original?: ReleasePart, text?: string): readonly string[] {
    const { style, draft } = this
    const words = this.markedWords(note, shelf)
    const refs = draft.links ? refsToCredit(note) : []
    const authors = draft.credits ? note.authors : []
    const entry = original?.entry
    const bullet = style.bulletLike(shelf.example)
    if (entry && original.lines[0]!.startsWith(bullet.marker)) {
      const isCredited = refs.every(({ id }) => entry.refs.some((ref) => ref.id === id))
      const isStripped =
        (!draft.links && entry.refs.length > 0) || (!draft.credits && entry.authors.length > 0)
      if (isCredited && !isStripped) {
        if (words === entry.markdown.trim()) return original.lines
        const carried = carryEdits(original.lines.join('\n'), style.syntax, entry.markdown, words)
        if (carried !== null) return carried.split('\n')
      }
    }

    const own = original && creditPatternOf(original)
    const unsaid = {
      refs: refs.filter(({ id }) => text === '' || !mentions(words, id)),
      authors: authors.filter(({ name }) => !mentions(words, name)),
      groups: note.groups,
    }
    const { before, after, definitions } = creditLike(own ? [own] : style.credits, unsaid, style.syntax)
    for (const definition of definitions) {
      const label = definition.label.toLowerCase()
      if (!this.defined.has(label)) getOrCreate(this.definitions, label, () => definition)
    }
    const credited = before + withClosingCredit(text?.trim() ?? this.inSyntax(words, original), after, words)
    // A fragment keeps the lines that its author gave it.
    if (text?.includes('\n'))
      return credited
        .split('\n')
        .map((line, at) => line && (at === 0 ? bullet.marker : bullet.hanging) + line)
    return writeListItem(credited.trim(), isProse(note) ? NO_BULLET : bullet, style.width, style.syntax)
  }

  paragraphs(markdown: string): string[] {
    return writeListItem(this.inSyntax(closeFence(markdown)), NO_BULLET, this.style.width, this.style.syntax)
  }

  /** The note's Markdown, with what its section does not say: its kind's tag, and that it breaks something. */
  private markedWords(note: DraftNote, { titles }: Shelf): string {
    const { origin } = note
    const source = closeFence(sourceOf(note).replace(LINE_END, '\n').trim())
    const words = origin ? relinked(source, origin.entry.file, this.layout.path) : source
    if (isProse(note)) return words
    const tagged = tagIn(words)
    const isRetagged = origin !== null && isDecided(origin.decision, 'kind') && tagged?.kind !== note.kind
    // A note that its authors left without a tag in this very file stays so.
    const isOwn = origin?.entry.file === this.layout.path && !tagIn(origin.entry.text)
    const lacksTag = !tagged && !isOwn && !tagIn(plainText(words))
    const wanted = isRetagged || lacksTag ? this.style.tagFor(note.kind) : ''
    const [tag, rest] = tagged ? [wanted || tagged.text, words.slice(tagged.text.length)] : [wanted, words]
    const saysSo =
      titles.some(({ name }) => sectionRequiresAction(name)) || noteRequiresAction(words, plainText(words))
    return tag + (note.actionRequired && !saysSo ? '**Breaking:** ' : '') + rest
  }

  /** Reading a note flattens its roles and its links by label. They are put back wherever their words remain. */
  private inSyntax(markdown: string, original?: ReleasePart): string {
    const { syntax } = this.style
    let text = fromMarkdown(withoutControls(markdown), syntax)
    if (syntax === 'markdown') {
      const byLabel = (link: string, label: string, url: string): string =>
        this.defined.get(label.toLowerCase()) === url ? `[${label}]` : link
      return text.replace(LINKS, byLabel)
    }
    const asMarkdown = restructuredInline('')
    for (const role of (syntax === 'rst' && original?.lines.join(' ').match(ROLE)) || []) {
      const flat = asMarkdown(role)
      if (flat.startsWith('`')) text = text.replace(fromMarkdown(flat, syntax), () => role)
    }
    return text
  }
}

export function isProse({ origin }: DraftNote): boolean {
  return origin?.entry.prose ?? false
}

/** Whether the words cite a number, a commit or a person themselves: `#12`, `/pull/12`, `@dev-one`. */
function mentions(words: string, id: string): boolean {
  return ['#', '/', '@'].some((mark) =>
    words
      .split(mark + id)
      .slice(1)
      .some((rest) => !/^\w/.test(rest)),
  )
}

function withClosingCredit(text: string, credit: string, markdown: string): string {
  if (credit === '') return text
  const isLast = endsInParagraph(markdown) && !splitCode(markdown).pieces.at(-1)?.fenced
  if (!isLast) {
    // After a list or an example, words would become part of it, so the credit closes the opening paragraph.
    const end = text.search(END_OF_OPENING)
    const opening = text.slice(0, Math.max(end, 0))
    if (!opening.endsWith('.')) return `${text}\n\n${credit.trimStart()}`
    return withClosingCredit(opening, credit, '') + text.slice(end)
  }
  // Where the file puts the full stop after the credit, the note's own moves there.
  if (!credit.endsWith('.')) return text + credit
  return text.endsWith('.') && !text.endsWith('..') ? text.slice(0, -1) + credit : text + credit.slice(0, -1)
}

/** Makes the relative links of a note in the file `from` hold in the file `to`. */
function relinked(markdown: string, from: string, to: string): string {
  const [source, target] = [from, to].map((path) => path.split('/').slice(0, -1)) as [string[], string[]]
  if (source.join('/') === target.join('/') || target[0] === '..') return markdown
  return rebaseLinks(markdown, from, '../'.repeat(target.length))
}
