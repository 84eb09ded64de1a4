import { CLAUSE_START, FUNCTION_WORD, MODIFIERS, NOUN, pattern } from './phrases'
import type { PossibleName, Sentence } from './sentences'

/** One list of names at one place in a note, with the words around it. All text is in the form of an outline. */
export interface Mention {
  readonly candidates: readonly PossibleName[]
  readonly before: string
  readonly after: string
  /** False where the names only describe the next word, as in "removed the `--quiet` warning". */
  readonly isHead: boolean
  /** What the sentence, or the next one, says of the names as its subject: `is deprecated`, `will be removed`. */
  readonly predicates: readonly string[]
  /** The lists on either side of it in its sentence. */
  readonly previous: readonly PossibleName[]
  readonly next: readonly PossibleName[]
  /** All the note's sentences, as far as rules look. */
  readonly note: string
  /** The heading that the note stands under, for the names that open it. Otherwise empty. */
  readonly heading: string
}

/** Rules look no further from a name than this, so that a long sentence costs no more than its length. */
const REACH = 200
const NOTE_REACH = 1500

/** What may follow a name and still speak of it: ` command line flag`, ` feature-gate (beta)`. */
const NOUNS = pattern(
  '(?: \\([^()]{0,80}\\))?(?:(?: (?!',
  FUNCTION_WORD,
  ')[\\w-]+){0,2}[ -]',
  NOUN,
  ')?(?: \\([^()]{0,80}\\))?',
)
/** The phrase ends there, or a verb follows: ` flag from`, ` option, which`, ` graduated`. */
const HEAD_ENDS = pattern(
  '^',
  NOUNS,
  '(?:$|[,;:.)]| [-–—(#[→=]| ',
  FUNCTION_WORD,
  '| [a-z]{3,}(?:ed|ly)\\b| (?:allow|enabl|let|control|availabl)\\w*)',
)
/** ` flag §`: the name after the noun is the one that is meant. */
const OWNS_NEXT = pattern('^ (?:[\\w-]+ )?', NOUN, ':? §')
/** `the deprecated `, `kubelet: support for the `. */
const OPENS_CLAUSE = pattern(
  CLAUSE_START,
  '(?:(?:the )?(?:support for|use of|usage of|using) )?',
  MODIFIERS,
  '$',
)
/** The rest of a subject: ` flag of kubelet`, ` option, deprecated since 1.2,`. */
const REST_OF_SUBJECT = pattern(
  '^',
  NOUNS,
  '(?: (?:of|for|in|on|from|to)(?: (?!',
  FUNCTION_WORD,
  ")[\\w§¤'./-]+){1,4}(?= (?:is|are|was|were|has|have|will) )| (?:of|for|in|on|to) [§¤])?",
  '(?:,? (?:which|that|deprecated|previously|used|introduced)\\b[^,;]{0,100},(?= (?:is|are|was|were|has|have|will) ))?,?:? (?:which )?',
)
/** What joins two things that are said of one subject: the ` and ` of `is deprecated and will be removed`. */
const NEXT_PREDICATE =
  /(?:,? (?:and|but)|[,;]) (?:(?:it|they|which|the (?:feature|gate|feature gate|flag)) )?(?=(?:is|are|has|have|will|may|now|[a-z]+ed) )/
/** A sentence that goes on about the last one's names: `it will be removed`, `this flag is`. */
const PRONOUN = pattern(
  '^(?:it|they|both|(?:this|these|the) (?:feature )?',
  NOUN,
  ') (?=(?:is|are|has|have|will) )',
)
/** `the following flags are removed:`, whose names come after what is said of them. */
const ANNOUNCES_LIST = pattern(
  '^(.*?\\b(?:following|these|below)\\b.*?',
  NOUN,
  ')( .*\\b(?:is|are|were|have|has|will) [^:]*| (?:is|are|were|have|has|will) [^:]*): $',
)
/** `removed these flags from the kubelet: `, which reads as `removed these flags `. */
const INTRODUCES_LIST = pattern(
  '^(.*?',
  NOUN,
  ')( (?:from|to|in|for|of|that|which) [^:§]*)(?<!',
  NOUN,
  '): $',
)

/** ` is now`, ` flag no longer`: names with a verb of their own owe nothing to a heading or to the line above them. */
const OWN_VERB =
  /^[^,;:(]{0,60}?(?<!which|that) (?:is|are|was|were|has|have|will|can|now|no longer|does|should|must)\b/

export function mentionsOf(sentences: readonly Sentence[], heading: string): Mention[] {
  const note = sentences
    .map(({ outline }) => outline)
    .join('. ')
    .slice(0, NOTE_REACH)
  let leadIn = ''
  return sentences.flatMap(({ outline, lists, opensItem }, place) => {
    const lead = opensItem ? leadIn : ''
    if (outline.endsWith(':')) leadIn = `${outline.slice(-REACH)} `
    const following = sentences[place + 1]?.outline.slice(0, REACH) ?? ''
    let at = -1
    return lists.map((candidates, index): Mention => {
      at = outline.indexOf('§', at + 1)
      const ownBefore = at > REACH ? `…${outline.slice(at - REACH, at)}` : outline.slice(0, at)
      const ownAfter = outline.slice(at + 1, at + 1 + REACH)
      const { before, after } = inReadingOrder(
        at === 0 && !OWN_VERB.test(ownAfter) ? lead : ownBefore,
        ownAfter,
      )
      const isHead = HEAD_ENDS.test(after) && !OWNS_NEXT.test(after)
      const rest = OPENS_CLAUSE.test(before) && !OWNS_NEXT.test(after) ? REST_OF_SUBJECT.exec(after) : null
      const predicates = rest ? after.slice(rest[0].length).split(NEXT_PREDICATE) : []
      if (index === 0 && isHead && PRONOUN.test(following)) predicates.push(following.replace(PRONOUN, ''))
      return {
        candidates,
        before,
        after,
        isHead,
        predicates,
        previous: lists[index - 1] ?? [],
        next: lists[index + 1] ?? [],
        note,
        heading: place === 0 && index === 0 ? heading : '',
      }
    })
  })
}

/** Puts the names of a list where they would stand in a plain sentence. */
function inReadingOrder(before: string, after: string): { before: string; after: string } {
  if (!before.endsWith(': ') || RENAMES.test(after)) return { before, after }
  const [, subject, said] = ANNOUNCES_LIST.exec(before) ?? INTRODUCES_LIST.exec(before) ?? []
  return subject === undefined ? { before, after } : { before: `${subject} `, after: `${said};${after}` }
}

/** The ` -> §` of an item in a list of renamings. */
export const RENAMES = /^ ?(?:->|=>|→|-->) ?§/

/** `you need to set it and remove the `: what the reader is to do, and not what the release does. */
const ADVICE =
  /\b(?:you|should|must|needs? to|please)\b[^;:]*(?:,|and) (?:remove|delete|drop|add|rename) [^,;]*$/

/** Makes the test of whether a mention is what one of these verbs acts on: "removed the old `--quiet` flag". */
export function objectOf(verbs: RegExp): (mention: Mention) => boolean {
  const governed = pattern(
    '(?:',
    CLAUSE_START,
    "|\\b(?:we|we've|we have|this|this (?:release|version|change|pr|patch|commit)) |\\w (?<!\\b(?:is|are|was|were|be|been|not|that|which|never|when|if|it|ly) )(?=\\w+ed the ))(?:(?:also|now|finally|officially|formally|fully|completely|soft|hard)[ -])?",
    verbs,
    '(?:(?<!s):)? ',
    MODIFIERS,
    '$',
  )
  const hasVerb = pattern(verbs)
  return ({ before, isHead }) =>
    isHead && hasVerb.test(before) && governed.test(before) && !ADVICE.test(before)
}

/** Makes the test of whether something that starts like this is said of a mention. */
export function subjectOf(...parts: readonly RegExp[]): (mention: Mention) => boolean {
  const said = pattern('^', ...parts)
  return ({ predicates }) => predicates.some((predicate) => said.test(predicate))
}

/** The words before a name that opens a note and is all that the note is about: `the `, `cli: deprecated `. */
const OPENS_NOTE = /^(?:[\w -]{1,20}: )?(?:(?:the|a|an|new|deprecated|method|class|function|option|flag) )*$/
/** All that follows a listed name: nothing, ` option (#12)`, `, use §` or ` to set the level`. */
const ENDS_LISTING = pattern(
  '^',
  NOUNS,
  '(?:$|[,;]|(?::| [-–—]) (?:use|replaced|superseded)\\b| ',
  FUNCTION_WORD,
  ')',
)

/** Makes the test of whether a mention is listed, without a verb, under such a heading: "Removed". */
export function listedUnder(headings: RegExp): (mention: Mention) => boolean {
  return ({ heading, before, after }) =>
    headings.test(heading) && OPENS_NOTE.test(before) && ENDS_LISTING.test(after) && !OWN_VERB.test(after)
}
