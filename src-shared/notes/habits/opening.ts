import { VERBS, type VerbForm } from './verbs'

/** The first word of a note's first sentence. */
export interface Opening {
  readonly word: string
  readonly start: number
  /** True after a label such as `cli:`, where many projects go on in lower case. */
  readonly isAfterLabel: boolean
  /** Set where the word is a verb that says what the change does. */
  readonly verb: VerbForm | null
  /** False for what may be a name, such as `npm`, whose letter case is not ours to change. */
  readonly isEnglish: boolean
}

/** What comes before the sentence: `[BUGFIX] `, `*(cli)* `, `cli: `, `**Parser:** `, `fix(net, dns)!: `. */
const LEAD_IN =
  /^(?:\[[^[\]\n]{1,30}\]:? +|\*\([^()\n]{1,30}\)\* +|((?:[\w*`/.(),!-]{1,40} ){0,2}[\w*`/.(),!-]{1,40}:\*{0,2} +)){0,3}/
/** A whole word with more to follow: `the`, `Don't`, but not `kube-proxy`, `apiVersion` or `API`. */
const WORD = /^[A-Za-z][a-z']*(?=,?[ \n]\s*\S)/
/** `added`, `correctly`. */
const ENGLISH_ENDING = /^[a-z]{4,}(?:ed|ly)$/
const OPENERS = new Set(
  "a all also always an as by do don't for if in it no not now on only some the there these this users using we when with you".split(
    ' ',
  ),
)

/** After one of these, the first word was a noun: `Support for`, `Use of`, `Updates are`, `fix : a crash`. */
const FOLLOWS_NOUN = /^(?:,|\s*:|\s+(?:for|of|in|on|since|by|is|are|was|were|has|have|will|can|now|no)\s)/
/** The `Changes to` and `Updates from` that are nouns, unlike `Update to`. */
const FOLLOWS_PLURAL = /^\s+(?:to|from|made|that|and|related|around)\s/
/** Where a sentence's main clause ends: at punctuation, or at a word that opens another clause. */
const CLAUSE_END =
  /[.,;:!?](?:\s|$)|\s[-–—(]|\b(?:that|which|who|whose|when|whenever|where|whereby|while|if|unless|until|because|since|so|as|and|but|before|after|how|what|why|whether|sure|bugs?|issues?|regression)\b/i
/** A main clause with one of these has its own verb: `Fixed size buffers are now reused`. */
const OTHER_VERB =
  /\s(?:is|are|was|were|has|have|will|now|no longer|should|must|can|cannot|does|doesn't|do not|don't)(?:\s|$)/
/** So has one that goes on to what was done to its subject: `Deprecated options removed`, `Upgrade recommended`. */
const CLOSING_VERB =
  /\s(?:(?:added|fixed|renamed|updated|restored|improved|corrected|recommended|required)\s*$|(?:removed|dropped|deleted)(?:\s*$|\s+(?:in favou?r|from)\b))/
const STATING_VERB =
  '(?:work|fail|return|keep|cause|run|look|appear|show|parse|list|throw|raise|accept|respect|use)'
/** A subject's last word and its verb, which agree: `Renamed files keep`, `Change detection works`, `Upgrade fails`. */
const SUBJECT_AND_VERB = new RegExp(
  String.raw`^\s+(?:\w+s\s+${STATING_VERB}|(?!(?:an?|the)\s)(?:\w+\s+)?(?:${STATING_VERB}|support)s)\s`,
)

/** Where a note's first sentence starts, and whether a label stands just before it. */
export function leadInOf(markdown: string): { length: number; endsInLabel: boolean } {
  // In `Fix a crash: the file was closed`, what stands before the colon is the sentence.
  const length = VERBS.has(WORD.exec(markdown)?.[0].toLowerCase() ?? '')
    ? 0
    : LEAD_IN.exec(markdown)![0].length
  return { length, endsInLabel: LEAD_IN.exec(markdown.slice(0, length))![1] !== undefined }
}

export function openingWordOf(markdown: string, mask: string): Opening | null {
  const { length: start, endsInLabel } = leadInOf(markdown)
  const word = WORD.exec(mask.slice(start))?.[0]
  if (word === undefined) return null
  const lowerCase = word.toLowerCase()
  const form = VERBS.get(lowerCase)
  // Backticks are left out, so that a note reads the same before and after its names are set as code.
  const rest = markdown.slice(start + word.length).replaceAll('`', '')
  return {
    word,
    start,
    isAfterLabel: endsInLabel,
    verb: form && isMainVerb(form, rest) ? form : null,
    isEnglish: form !== undefined || OPENERS.has(lowerCase) || ENGLISH_ENDING.test(lowerCase),
  }
}

function isMainVerb({ tense }: VerbForm, rest: string): boolean {
  if (FOLLOWS_NOUN.test(rest) || (tense === 'present' && FOLLOWS_PLURAL.test(rest))) return false
  const clause = rest.split(CLAUSE_END, 1)[0]!
  return ![OTHER_VERB, CLOSING_VERB, SUBJECT_AND_VERB].some((verb) => verb.test(clause))
}
