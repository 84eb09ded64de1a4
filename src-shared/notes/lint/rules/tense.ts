import { openingWordOf } from '../../habits/opening'
import { type Tense, VERBS } from '../../habits/verbs'
import { styleRule } from './style-rule'

const NAMES: Record<Tense, string> = {
  past: 'past tense',
  imperative: 'imperative',
  present: 'present tense',
}
const EXAMPLES: Record<Tense, string> = { past: 'Fixed', imperative: 'Fix', present: 'Fixes' }

/** What may be a second verb, which would be left in the old tense: the `remove` of `Add a flag and remove another`. */
const JOINED_WORD = /(?:\band|\bor|\bbut|\bthen|[,;.])\s+(?:also )?`?([A-Za-z]+)/g
/** What shows an imperative to be meant for the reader: `Update your clients`, `Enable it to get the old order`. */
const ADDRESSES_READER =
  /\b(?:your?|please|before (?:upgrading|updating)|to (?:get|keep|retain) the (?:old|previous|former|fix))\b/i
/** Openings that say something else in another tense: "Supported IPv6" sounds as though it no longer is. */
const KEEPS_ITS_TENSE = /^(?:support|use|return|allow\w* to\b)/i
/** `Make sure that`, `Ensure the`, unlike the other verbs, are as often advice as news. */
const MAY_ADVISE = /^(?:ensure|make sure)\b/i

const tenseOf = (word: string): Tense | null =>
  VERBS.get(word)?.tense ?? (word.endsWith('ed') ? 'past' : null)

export const tense = styleRule({
  // Workspaces have stored this id since the rule knew only one tense.
  id: 'past-tense',
  title: 'Tense',
  describe: ({ tense }) => tense && `the ${NAMES[tense]} (“${EXAMPLES[tense]}”)`,
  judge: ({ markdown, mask, isProse, actionRequired }, { tense }) => {
    const opening = openingWordOf(markdown, mask)
    if (!opening?.verb || tense === null || opening.verb.tense === tense) return []
    const { word, start, verb } = opening
    if (KEEPS_ITS_TENSE.test(mask.slice(start))) return []
    // An instruction must not become news, nor news an instruction.
    const isDelicate = isProse || actionRequired || ADDRESSES_READER.test(markdown)
    if (isDelicate && (verb.tense === 'imperative' || tense === 'imperative')) return []

    const message = `“${word}” is not in the ${NAMES[tense]}.`
    const hasSecondVerb = [...markdown.matchAll(JOINED_WORD)].some(
      ([, joined = '']) => tenseOf(joined.toLowerCase()) === verb.tense,
    )
    if (hasSecondVerb || MAY_ADVISE.test(mask.slice(start))) return [{ message }]
    // The first letter is left to the rule for capitals.
    const text = verb.forms[tense].slice(1)
    const splices = [{ start: start + 1, endExclusive: start + word.length, text }]
    return [{ message, fix: { label: `Write “${word[0]}${text}”`, splices } }]
  },
})
