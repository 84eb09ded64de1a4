import { eachWording, type Rule } from './rule'
import { PAST_TENSES } from './verbs'

/** Any label, the first word, and the word after: `cli: Fix the`, `**Parser:** adds support`. */
const OPENING = /^((?:[\w*`/.() -]{1,40}:\*{0,2} +)?)([A-Za-z][a-z]+) +(?=(\S+))/
/** After one of these, the first word was a noun: `Support for`, `Use of`, `Changes to`, `Updates are`. */
const FOLLOWS_NOUN = /^(?:for|of|in|on|is|are|was|were|has|have|will|can|now|no)$/
/** The `Changes to` and `Updates from` that are nouns, unlike `Update to`. */
const FOLLOWS_PLURAL = /^(?:to|from|made)$/
/** A second verb, which would be left in the present: the `remove` of `Add a flag and remove another`. */
const JOINED_WORD = /(?:\band|\bor|[,;.]) +([A-Za-z]+)/g

/** What may be an instruction to the reader, and so rightly in the present: `Use the new flag`, `Update your`. */
const MAY_INSTRUCT = /(?:^|: )(?:use|ensure|make sure) |\byour?\b/i

function inPastTense(markdown: string): string {
  return markdown.replace(OPENING, (opening, label: string, word: string, next: string) => {
    const past = PAST_TENSES.get(word.toLowerCase())
    if (!past || FOLLOWS_NOUN.test(next) || (word.endsWith('s') && FOLLOWS_PLURAL.test(next))) return opening
    return `${label}${word[0]}${past.slice(1)} `
  })
}

export const pastTense: Rule = {
  id: 'past-tense',
  title: 'Past tense',
  style: true,
  check: eachWording((markdown) => {
    const rewritten = inPastTense(markdown)
    if (rewritten === markdown) return null
    const [present, past] = [markdown, rewritten].map((text) => OPENING.exec(text)?.[2])
    const message = `“${present}” is not in the past tense.`
    const joined = [...markdown.matchAll(JOINED_WORD)].some(([, word = '']) =>
      PAST_TENSES.has(word.toLowerCase()),
    )
    return joined || MAY_INSTRUCT.test(markdown)
      ? { message }
      : { message, fix: { label: `Write “${past}”`, rewrite: inPastTense } }
  }),
}
