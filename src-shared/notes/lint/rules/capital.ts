import { eachWording, type Rule } from './rule'
import { PAST_TENSES } from './verbs'

/** A whole first word in lower case: `the` or `don't`, but not `kube-proxy`, `apiVersion` or the label `cli:`. */
const LOWER_CASE_START = /^[a-z][a-z']*(?=,? )/
/** `added`, `handling`, `correctly`. */
const ENGLISH_ENDING = /^[a-z]{3,}(?:ed|ing|ly)$/

const OPENERS = new Set(
  "a all also always an as by do don't for if in it new no not now on only set some the there these this use users we when with you".split(
    ' ',
  ),
)

/** A name such as `npm` or `kubectl` is rightly in lower case, so only words known to be English count. */
function isEnglish(word: string): boolean {
  return OPENERS.has(word) || PAST_TENSES.has(word) || ENGLISH_ENDING.test(word)
}

const capitalized = (markdown: string): string => markdown.charAt(0).toUpperCase() + markdown.slice(1)

export const capital: Rule = {
  id: 'capital',
  title: 'Capital first letter',
  style: true,
  check: eachWording((markdown) => {
    const word = LOWER_CASE_START.exec(markdown)?.[0]
    if (!word || !isEnglish(word)) return null
    return {
      message: `“${word}” should begin with a capital.`,
      fix: { label: `Write “${capitalized(word)}”`, rewrite: capitalized },
    }
  }),
}
