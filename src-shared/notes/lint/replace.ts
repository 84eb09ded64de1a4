import { escapePattern } from '../../base/escape-pattern'
import type { Review } from '../../model/review'
import type { Edit } from '../../model/triage'
import { sourceOf } from '../compose/note-of'
import { type DraftNote, type NotesDocument, notesOf } from '../document/document'
import { editDraft } from '../document/drafts'
import { canReword, rewordingEdits } from '../document/revise'
import { spliceText } from '../document/splices'
import { withoutAddresses, withoutCode } from '../habits/mask'

/** Both texts are taken letter for letter: neither is a pattern. */
export interface Replacing {
  readonly find: string
  readonly replaceWith: string
  readonly matchCase: boolean
  readonly wholeWord: boolean
  /** Whether to look in code too, where the same word is often part of a name that must stay. */
  readonly inCode: boolean
  /** Whether to look in the addresses of links too, which a change of wording would break. */
  readonly inAddresses: boolean
}

/** One text of a draft in which something was found. */
export interface TextReplacement {
  /** The note's id, or `title` or `introduction`. */
  readonly id: string
  readonly place: DraftNote | 'title' | 'introduction'
  readonly before: string
  readonly after: string
  readonly matches: number
  /** Why it is left as it is. */
  readonly obstacle: string | null
}

const WORD_CHARACTER = '[\\p{L}\\p{N}\\p{M}_]'
const STARTS_IN_WORD = new RegExp(`^${WORD_CHARACTER}`, 'u')
const ENDS_IN_WORD = new RegExp(`${WORD_CHARACTER}$`, 'u')
/** A space between two words, where a file may have wrapped the line instead. */
const INNER_SPACE = /(?<=\S) (?=\S)/g

function patternOf({ find, matchCase, wholeWord }: Replacing): RegExp {
  const literal = escapePattern(find).replace(INNER_SPACE, '(?: | ?\\n *)')
  const before = wholeWord && STARTS_IN_WORD.test(find) ? `(?<!${WORD_CHARACTER})` : ''
  const after = wholeWord && ENDS_IN_WORD.test(find) ? `(?!${WORD_CHARACTER})` : ''
  return new RegExp(before + literal + after, matchCase ? 'gu' : 'giu')
}

/** What replacing would do to a draft's title, its introduction and the notes that it publishes, in their order. */
export function planReplacements(document: NotesDocument, replacing: Replacing): TextReplacement[] {
  if (replacing.find === '') return []
  const pattern = patternOf(replacing)
  const replaceIn = (place: TextReplacement['place'], before: string): TextReplacement[] => {
    if (before.search(pattern) < 0) return []
    const worded = replacing.inCode ? before : withoutCode(before)
    const searched = replacing.inAddresses ? worded : withoutAddresses(worded)
    const splices = Array.from(searched.matchAll(pattern), ({ 0: found, index }) => ({
      start: index,
      endExclusive: index + found.length,
      text: replacing.replaceWith,
    }))
    if (splices.length === 0) return []
    const after = spliceText(before, splices).trim()
    const id = typeof place === 'string' ? place : place.id
    return [{ id, place, before, after, matches: splices.length, obstacle: obstacleTo(place, before, after) }]
  }
  return [
    ...replaceIn('title', document.title),
    ...replaceIn('introduction', document.draft.introduction.trim()),
    ...notesOf(document).flatMap((note) => replaceIn(note, sourceOf(note).trim())),
  ]
}

function obstacleTo(place: TextReplacement['place'], before: string, after: string): string | null {
  if (after === before) return 'It reads so already.'
  if (after === '' && place !== 'introduction') return 'No words would be left.'
  return typeof place === 'string' || canReword(place) ? null : 'Its wording is in doubt. Settle that first.'
}

export function editsOfReplacement(review: Review, draft: string, { place, after }: TextReplacement): Edit[] {
  return typeof place === 'string'
    ? editDraft(draft, { [place]: after })
    : rewordingEdits(review, draft, place, after)
}
