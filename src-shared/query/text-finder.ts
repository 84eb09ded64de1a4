import { memoize } from '../base/collections'

/** One for each key of a long query, so that deleting it reads nothing again. */
const MOST_REMEMBERED = 32

/** What is known of a text and a needle. It is zero until the text is read. */
const HOLDS = 1
const LACKS = 2

const recentAnswers = memoize<readonly string[], Map<string, Uint8Array>>(() => new Map())

/** Tells whether the text at a place holds the needle. As a word is typed, texts that lacked its start are not read. */
export function textFinder(texts: readonly string[], needle: string): (at: number) => boolean {
  const recent = recentAnswers(texts)
  const answers = recent.get(needle) ?? new Uint8Array(texts.length)
  const forStart = recent.get(needle.slice(0, -1))
  // A map keeps its keys in the order of their insertion.
  recent.delete(needle)
  recent.set(needle, answers)
  if (recent.size > MOST_REMEMBERED) recent.delete(recent.keys().next().value!)
  return (at) => {
    answers[at] ||= forStart?.[at] !== LACKS && texts[at]!.includes(needle) ? HOLDS : LACKS
    return answers[at] === HOLDS
  }
}
