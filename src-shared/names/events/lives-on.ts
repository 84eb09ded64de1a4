import { ownsToBreaking } from '../grammar/breaking'
import type { Mention } from '../grammar/mentions'
import { HAS_SUCCESSOR, NOUN, pattern } from '../grammar/phrases'
import type { MentionedName } from './event-rule'
import { isOnePart } from './one-part'

/** `removed unnecessary §`: work on the inside of the program, which leaves the name as it is. */
const TIDYING =
  /\b(?:unnecessary|unneeded|needless|redundant|useless|superfluous|duplicated?|extra|extraneous|spurious|stray|erroneous|incorrect|wrong|invalid|leftover|trailing|leading|empty|some|explicit|dependency|dependencies|usage|calls?|warning|check|use|tests?|references?)\b[^,;:]*$|(?:^| )(?!remov|remain|exist|mislead|confus|follow|correspond|sett)\w+ing $|^(?:deps?|tests?|docs?|ci)\b[^:]{0,20}: |¤ $/
/** `Continuous integration`, `Website`. */
const HEADS_UPKEEP = /^(?:ci|continuous integration|development|tests?|(?:web)?site)\b/
/** ` from the output`: it is taken out of one place, and may live on in others. */
const FROM_A_PLACE =
  /^ (?:(?:is|are|was|were|has been|have been) (?:removed|dropped) (?!from))?(?:from|in|on|for|when|if|as(?! the \w+ (?:is|are|was|were) | part | §)|after|before|at) (?!favou?r|an? feature |now |it |its |they |that |good|v?\d|this |(?:the )?(?:api|public (?:api|interface|scope))|(?<=from )(?:\w+ ){0,2}configuration §|(?<=from )(?:the )?§(?: (?:module|class|package|struct|trait|interface))?(?:$|[,;:]| (?:\(|as|since|because)))/
/** ` flag from the examples`: whatever the note calls it, it is still there. */
const FROM_PROSE =
  /\b(?:from|in) (?:\S+ ){0,3}(?:docs?|document(?:ation)?|readme|examples?|tests?|help|output|(?<=(?:the|from|in) )logs?|logging|messages?|manifests?|gemspec|lists?|defaults?|comments?|site|calls?)\b|^(?: \w+)? (?:at \w+ time|during|when|if)\b/
/** ` from the templates`, which may be one use of it or the place where it is defined. */
const FROM_A_DEFINITION = /\b(?:from|in) (?:\S+ ){0,3}(?:template|definition|typing)s?\b/
/** `the deprecated `, `the method `. */
const CALLED_A_NAME = pattern('\\b(?:deprecated|obsolete|legacy|support|', NOUN, ')[^,;:]*$')

/** ` feature on Windows`: it goes from one system. */
const ON_ONE_SYSTEM = /^(?: \w+){0,2} (?:in|on|for) (?:windows|linux|macos|darwin|\w+bsd)\b/

export function isTidying(mention: Mention): boolean {
  const { before, after, caption, heading, kind } = mention
  const clause = after.split(/[,;]/, 1)[0]!
  return (
    // A name whose users are sent to another one was theirs.
    (caption === '' && TIDYING.test(before) && !HAS_SUCCESSOR.test(after)) ||
    HEADS_UPKEEP.test(heading) ||
    kind === 'documentation' ||
    FROM_PROSE.test(clause) ||
    (FROM_A_DEFINITION.test(clause) && !ownsToBreaking(mention))
  )
}

/** `it is still exported`, `remains as an alias`. */
const KEEPS = /\b(?:still|remains?|alias(?:es)?)\b/

/** Whether a note that does not say "removed" goes on to say that the old name works. */
export function isKept({ note }: Mention): boolean {
  return KEEPS.test(note)
}

/** Whether a name outlives the removal that a note speaks of. */
export function livesOn(mention: Mention, subject: MentionedName): boolean {
  const { before, after } = mention
  if (isTidying(mention) || ON_ONE_SYSTEM.test(after) || isOnePart(mention, subject)) return true
  return (
    subject.type === 'symbol' &&
    !ownsToBreaking(mention) &&
    FROM_A_PLACE.test(after) &&
    !CALLED_A_NAME.test(before)
  )
}
