import type { Steps } from '../../base/steps'
import type { Kind } from '../../model/kind'
import { isAside } from './asides'
import { captionOf, hasOwnVerb, introductionOf } from './captions'
import { FUNCTION_WORD, NOUN, NOUNS, pattern } from './phrases'
import type { PossibleName } from './possible-names'
import { predicatesOf, predicatesOfPronoun } from './predicates'
import type { Sentence } from './sentences'

/** One list of names at one place in a note, with the words around it. All text is in the form of an outline. */
export interface Mention {
  readonly candidates: readonly PossibleName[]
  readonly before: string
  readonly after: string
  /** False where the names only describe the next word, as in "removed the `--quiet` warning". */
  readonly isHead: boolean
  /** True where the names only explain the news, as in "use `--new` instead". */
  readonly isAside: boolean
  /** True in the sentence that opens the note or one of its items. Later sentences explain it. */
  readonly isNews: boolean
  /** The place of its sentence in the note. */
  readonly sentence: number
  /** What the sentence, or the next one, says of the names as its subject: `is deprecated`, `will be removed`. */
  readonly predicates: readonly string[]
  /** The next few lists in its sentence. */
  readonly later: readonly (readonly PossibleName[])[]
  /** All the note's sentences, as far as rules look. */
  readonly note: string
  /** For names that are listed with no verb of their own, the words that they are listed under. Otherwise empty. */
  readonly caption: string
  /** The heading that the note stands under. */
  readonly heading: string
  readonly kind: Kind
}

/** Rules look no further from a name than this, so that a long sentence costs no more than its length. */
const REACH = 200
const NOTE_REACH = 1500

/** The phrase ends there, or a verb follows: ` flag from`, ` option, which`, ` graduated`. */
const HEAD_ENDS = pattern(
  '^',
  NOUNS,
  '(?:$|[,;:.()]| [-–—(#[→=]| ',
  FUNCTION_WORD,
  '| (?:[a-z]{3,}(?:ed|ly)|used)\\b| [\\da-f]{7,}$| (?:allow|enabl|let|control|availabl)\\w*)',
)
/** ` flag §`: the name after the noun is the one that is meant. */
export const OWNS_NEXT = pattern('^ (?:[\\w-]+ )?', NOUN, ':? §')
/** `the following flags are removed:`, whose names come after what is said of them. */
const ANNOUNCES_LIST = pattern(
  '^(.*?',
  NOUN,
  '(?! ',
  NOUN,
  '))(?: (?:previously|that|which) [^:]*?(?= (?:are|have) ))?( .*\\b(?:is|are|were|have|has|will) [^:]*| (?:is|are|were|have|has|will) [^:]*): $',
)
/** `removed these flags from the kubelet: `, which reads as `removed these flags `. */
const INTRODUCES_LIST = pattern('^(.*?', NOUN, ')( (?:from|to|in|for|of|that|which) [^:]*)(?<!', NOUN, '): $')

/** `the flag is removed and replaced by: `. */
const LISTS_SUCCESSORS = /\b(?:by|with|instead|use): $/
/** A sentence whose names are a list for the one before it. */
const CONTINUES_LIST = /^(?:this|these) includes?:? (?=[§¤])/

/** A sentence that leads into a list, though it has no colon. */
const POINTS_TO_LIST = /^the following\b/

/** `this fixes`, `also changed`, `now`: a later sentence that brings news of its own. */
const OPENS_NEWS =
  /^(?:this |also )*(?:fix(?:e[sd])?|changed?|improved?|add(?:ed)?|removed|corrected|revised|updated|made|now|breaking(?=:))\b/
/** ` option and the `: what parts two objects of one verb. */
const SIBLING = pattern('[§¤]', NOUNS, '(?:,? and|,) (?:(?:the|an?|its|their) )?(?=(?:', NOUN, ' )?$)')

/** `§ from ¤ and `: an object with the command that it belongs to, before another of that form. */
const SIBLING_WITH_OWNER = /§ (?:for|from|in) ¤,? and $/
const HAS_OWNER = /^ (?:for|from|in) ¤/

/** In "added the `a` option and the `b` method", `b` is read as if it stood in the place of `a`. */
function withoutSiblings(before: string, after: string): string {
  const shorter = (HAS_OWNER.test(after) ? before.replace(SIBLING_WITH_OWNER, '') : before).replace(
    SIBLING,
    '',
  )
  return shorter === before ? before : withoutSiblings(shorter, after)
}

/** It pauses between the parts of its grammar, since each compiles long patterns when it is first used. */
export function* mentionsOf(sentences: readonly Sentence[], heading: string, kind: Kind): Steps<Mention[]> {
  const mentions: Mention[] = []
  const note = sentences
    .map(({ outline }) => outline)
    .join('. ')
    .slice(0, NOTE_REACH)
  let leadIn = ''
  const opening = sentences[0]?.outline.slice(0, REACH) ?? ''
  let introduction = opening
  for (const [place, { outline, lists, opensItem }] of sentences.entries()) {
    const lead = opensItem ? leadIn : ''
    if (outline.endsWith(':')) leadIn = `${outline.slice(-REACH)} `
    else if (!opensItem && POINTS_TO_LIST.test(outline)) leadIn = `${outline.slice(-REACH)}: `
    const above = place === 0 ? heading : opensItem ? introduction : ''
    if (outline.endsWith(':') || POINTS_TO_LIST.test(outline))
      introduction = introductionOf(outline.slice(-REACH), opensItem ? opening : '')
    const following = sentences[place + 1]?.outline.slice(0, REACH) ?? ''
    const isNews = place === 0 || opensItem || OPENS_NEWS.test(outline)
    let at = -1
    for (const [index, candidates] of lists.entries()) {
      at = outline.indexOf('§', at + 1)
      const ownBefore = at > REACH ? `…${outline.slice(at - REACH, at)}` : outline.slice(0, at)
      const ownAfter = outline.slice(at + 1, at + 1 + REACH)
      const { before, after } = inReadingOrder(
        hasOwnVerb(ownAfter) ? ownBefore : at === 0 ? lead : withoutSiblings(ownBefore, ownAfter),
        ownAfter,
      )
      const isHead = HEAD_ENDS.test(after) && !OWNS_NEXT.test(after)
      yield
      const predicates = OWNS_NEXT.test(after) ? [] : predicatesOf(before, after)
      if (index === 0 && isHead && (isNews || predicates.length > 0))
        predicates.push(...predicatesOfPronoun(following))
      yield
      const caption = CONTINUES_LIST.test(outline)
        ? introduction
        : captionOf(ownBefore, ownAfter, above, following)
      yield
      mentions.push({
        isAside: isAside(before, after, candidates),
        isNews,
        sentence: place,
        kind,
        heading,
        candidates,
        before,
        after,
        isHead,
        predicates,
        later: lists.slice(index + 1, index + 4),
        note,
        caption,
      })
    }
  }
  return mentions
}

/** Puts the names of a list where they would stand in a plain sentence. */
function inReadingOrder(before: string, after: string): { before: string; after: string } {
  if (!before.endsWith(': ') || LISTS_SUCCESSORS.test(before) || RENAMES.test(after)) return { before, after }
  const [, subject, said] = ANNOUNCES_LIST.exec(before) ?? INTRODUCES_LIST.exec(before) ?? []
  return subject === undefined ? { before, after } : { before: `${subject} `, after: `${said};${after}` }
}

/** The ` -> §` of an item in a list of renamings. */
export const RENAMES = /^ ?(?:--?>|=>|→) ?§/
