import type { Mention } from '../grammar/mentions'
import { NOUN, pattern } from '../grammar/phrases'
import type { MentionedName } from './event-rule'

/** `removed unnecessary §`: work on the inside of the program, which leaves the name as it is. */
const TIDYING =
  /\b(?:unnecessary|unneeded|needless|redundant|useless|superfluous|duplicated?|extra|extraneous|spurious|stray|erroneous|incorrect|wrong|invalid|leftover|trailing|leading|empty|some|explicit|dependency|dependencies|usage|calls?|warning|check|use|tests?|references?)\b[^,;:]*$|(?:^| )(?!remov|remain|exist|mislead|confus|follow|correspond|sett)\w+ing $|^(?:deps?|tests?|docs?|ci)\b[^:]{0,20}: |¤ $/
/** ` in favour of §`: users are sent to another name, so this one was theirs. */
const HAS_SUCCESSOR = /^[^;§]{0,30} in favou?r of §/
/** `Continuous integration`, `Website`. */
const HEADS_UPKEEP = /^(?:ci|continuous integration|development|tests?|(?:web)?site)\b/
/** ` from the output`: it is taken out of one place, and may live on in others. */
const FROM_A_PLACE =
  /^ (?:(?:is|are|was|were|has been|have been) (?:removed|dropped) (?!from))?(?:from|in|on|for|when|if|as|after|before|at) (?!favou?r|an? feature |now |it |its |they |that |good|v?\d|this |the (?:public )?api|(?<=from )(?:the )?§(?: (?:module|class|package|struct|trait|interface))?(?:$|[,;:]| (?:\(|as|since|because)))/
/** ` flag from the examples`: whatever the note calls it, it is still there. */
const FROM_PROSE =
  /\b(?:from|in) (?:\S+ ){0,3}(?:docs?|document(?:ation)?|readme|examples?|tests?|help|output|(?<=(?:the|from|in) )logs?|logging|messages?|manifests?|lists?|defaults?|templates?|definitions?|typings?|comments?|site|calls?)\b|^(?: \w+)? (?:at \w+ time|during|when|if)\b/
/** `the deprecated `, `the method `. */
const CALLED_A_NAME = pattern('\\b(?:deprecated|obsolete|legacy|support|', NOUN, ')[^,;:]*$')

/** ` feature on Windows`: it goes from one system. */
const ON_ONE_SYSTEM = /^(?: \w+){0,2} (?:in|on|for) (?:windows|linux|macos|darwin|\w+bsd)\b/
/** ` signature`, ` method for lists`: one form of it goes. */
const ONE_FORM = /^ (?:\w+ )?(?:signature|overload|syntax|form)s?\b|^ methods? for /
/** The `fast` of `--mode=fast` or the `'back'` of `go('back')` or the `host =` of `open(host =)`, as against a placeholder such as `FILE` or `<n>`. */
const LITERAL_VALUE = /^(?!true|false)[a-z][\w-]*$/
const LITERAL_ARGUMENT = /^["'\d]|^\w+ =(?:$|,)/
/** "The `--gates` flags" are several, so they are what one flag takes. */
const VALUES_OF_A_FLAG = /^ (?:flags|options|values?)\b/
/** The ` methods:` of "removed `Pool` methods:". */
const LISTS_MEMBERS = /^ \w+s:(?:$| §)/
/** In "removed the `PoolConfig` argument" or "the `PoolConfig` methods", the class stays. */
const CLASS_NAME = /^[A-Z][a-z]+(?:[A-Z][a-z]+)+$/
const OF_A_CLASS = /^ (?:argument|methods|functions|constants|properties)\b/
/** A call that is spelled with its parameters, and replaced, is one overload among others. */
const REPLACED = /\breplaced (?:by|with) §/

/** Whether what goes is only a value, a member or an argument that the name describes. */
function isOnePart({ candidates, after, note }: Mention, { type, place }: MentionedName): boolean {
  const { text, called, value = '' } = candidates[place]!
  if (called) return LITERAL_ARGUMENT.test(value) || (value.includes(',') && REPLACED.test(note))
  const isAlone = candidates.length === 1
  if (type === 'flag') return LITERAL_VALUE.test(value) || (isAlone && VALUES_OF_A_FLAG.test(after))
  if (type === 'symbol' && LITERAL_VALUE.test(value)) return true
  return isAlone && (LISTS_MEMBERS.test(after) || (CLASS_NAME.test(text) && OF_A_CLASS.test(after)))
}

export function isTidying({ before, after, caption, heading, kind }: Mention): boolean {
  return (
    (caption === '' && TIDYING.test(before) && !HAS_SUCCESSOR.test(after)) ||
    HEADS_UPKEEP.test(heading) ||
    kind === 'documentation' ||
    FROM_PROSE.test(after.split(/[,;]/, 1)[0]!)
  )
}

/** Whether a name outlives the removal that a note speaks of. */
export function livesOn(mention: Mention, subject: MentionedName): boolean {
  const { before, after } = mention
  if (isTidying(mention) || ONE_FORM.test(after) || ON_ONE_SYSTEM.test(after) || isOnePart(mention, subject))
    return true
  return (
    subject.type === 'symbol' &&
    mention.kind !== 'removal' &&
    FROM_A_PLACE.test(after) &&
    !CALLED_A_NAME.test(before)
  )
}
