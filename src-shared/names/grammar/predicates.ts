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
/** The rest of a subject: ` flag of kubelet`, ` option, deprecated since 1.2,`. */
const REST_OF_SUBJECT = pattern(
  '^(?: ?\\))?',
  NOUNS,
  '(?:(?:,? and|,) (?:the )?(?:[\\w-]+ ){0,2}§',
  NOUNS,
  '){0,4}(?:,? (?:and friends|etc)| and (?:(?!',
  FUNCTION_WORD,
  ')[\\w-]+ ){1,2}',
  NOUN,
  '(?= (?:is|are|were|have) ))?(?: (?!is |are )\\w+(?= of §))?',
  '(?: (?:of|for|in|on|from|to(?= the| §| ¤)|aka)(?: (?!',
  OPENS_SIDE_CLAUSE,
  ')[\\w§¤\'"./-]+){1,12}?(?= (?:is|are|was|were|has|have|will|renamed|marked) |, (?:which|deprecated) )| (?:of|for|in|on|to) [§¤])?',
  '(?: (?:that|which) [^;:]{1,120}?(?= (?:(?:has|have) been|(?:is|are) (?:now|no longer|unconditionally)) ))?',
  '(?:,? (?:which|that|deprecated|previously|used|introduced)\\b[^,;]{0,100},(?= (?:is|are|was|were|has|have|will) ))?,?:? (?:which )?',
)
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
  const rest = OPENS_CLAUSE.test(before) ? REST_OF_SUBJECT.exec(after) : null
  return rest ? after.slice(rest[0].length).split(NEXT_PREDICATE) : []
}

/** What a sentence says of the names in the one before it. */
export function predicatesOfPronoun(outline: string): string[] {
  return PRONOUN.test(outline) ? [outline.replace(PRONOUN, '')] : []
}
