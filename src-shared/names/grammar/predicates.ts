import { CLAUSE_START, FUNCTION_WORD, MODIFIERS, NOUN, NOUNS, pattern } from './phrases'

/** `due to a rewrite `, where the comma before the subject was left out. */
const AFTER_A_REASON = pattern(
  '(?:^|[:\\]] )(?:due to|because of|as a result|as of|since) [^,;§]{0,80}(?<! ',
  FUNCTION_WORD,
  ') (?=the )',
)
/** `the deprecated `, `kubelet: support for the `. */
const OPENS_CLAUSE = pattern(
  '(?:',
  CLAUSE_START,
  '|',
  AFTER_A_REASON,
  ')',
  '(?:also |now )?(?:(?:the )?(?:support for|use of|usage of|using|passing) |[^,;:§]{1,60} via |(?:\\S+ ){0,3}(?:resources|types) (?:in|under|within) )?',
  MODIFIERS,
  '$',
)
/** `when `, `which `: the subject has ended, and the next verb is not its own. */
const OPENS_SIDE_CLAUSE =
  /(?:when|while|if|unless|because|since|so|as|that|which|whose?|where|now|no|not|can|it|they|we|you) /
/** ` flag`, or the `) flag` after a name in brackets. */
const ITS_NOUN = pattern('^(?: ?\\))?', NOUNS)
/** ` and the old §`. */
const ANOTHER_NAME = /^(?:,? and|,) (?:the )?(?:[\w-]+ ){0,2}§(?: [a-z]+(?= (?:are|were|have) ))?/
/** ` and friends`, ` and its log-serving functionality`. */
const OTHER_THINGS = pattern(
  '^(?:,? (?:and friends|etc\\.?)| and (?:(?!',
  FUNCTION_WORD,
  ')[\\w-]+ ){1,2}',
  NOUN,
  '(?= (?:is|are|were|has|have) ))',
)
/** ` of the agent`, ` member of §`. */
const ITS_OWNER = pattern(
  '^(?: (?!is |are )\\w+(?= of §))?(?: (?:of|for|in|on|from|to(?= the| §| ¤)|aka)(?: (?!',
  OPENS_SIDE_CLAUSE,
  ')[\\w§¤\'"./-]+){1,12}?(?= (?:is|are|was|were|has|have|will|renamed|marked) |, (?:which|deprecated) )| (?:of|for|in|on|to) [§¤])?',
)
/** ` that went stable in 1.2`. */
const RELATIVE_CLAUSE =
  /^ (?:that|which) [^;:]{1,120}?(?= (?:(?:has|have) been|(?:is|are) (?:now|no longer|unconditionally)) )/
/** `, deprecated since 1.2,`. */
const REMARK =
  /^,? (?:which|that|deprecated|previously|used|introduced)\b[^,;]{0,100},(?= (?:is|are|was|were|has|have|will) )/
/** What may follow the names of a subject, in this order. */
const REST_OF_SUBJECT = [OTHER_THINGS, ITS_OWNER, RELATIVE_CLAUSE, REMARK]
/** The space, or the `, which `, before the verb. */
const LEADS_TO_VERB = /^,?:? (?:which )?/
/** `: the §`: the names are a label, and what follows is said of another. */
const OTHER_SUBJECT = /^: (?:the (?:\w+ )?)?§/
/** What joins two things that are said of one subject: the ` and ` of `is deprecated and will be removed`. */
const NEXT_PREDICATE =
  /(?:,? (?:and|but|so)|[,;]) (?:(?:it|they|(?<!§, )which|the (?:feature|gate|feature gate(?: option)?|flag)) )?(?=(?:is|are|has|have|will|would|can|may|now|(?<=so )was) |(?<!will be \w+ and )[a-z]+ed\b)/
/** A sentence that goes on about the last one's names: `it will be removed`, `this flag is`. */
const PRONOUN = pattern(
  '^(?:it|they|both|(?:this|these|the) (?:feature )?',
  NOUN,
  ') (?=(?:is|are|has|have|will) )',
)

/** What a sentence says of the names between these words, if they are its subject. */
export function predicatesOf(before: string, after: string): string[] {
  if (!OPENS_CLAUSE.test(before)) return []
  let rest = after.replace(ITS_NOUN, '')
  while (ANOTHER_NAME.test(rest)) rest = rest.replace(ANOTHER_NAME, '').replace(ITS_NOUN, '')
  for (const part of REST_OF_SUBJECT) rest = rest.replace(part, '')
  return LEADS_TO_VERB.test(rest) && !OTHER_SUBJECT.test(rest)
    ? rest.replace(LEADS_TO_VERB, '').split(NEXT_PREDICATE)
    : []
}

/** What a sentence says of the names in the one before it. */
export function predicatesOfPronoun(outline: string): string[] {
  return PRONOUN.test(outline) ? [outline.replace(PRONOUN, '')] : []
}
