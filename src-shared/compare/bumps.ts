import { memoize } from '../base/collections'
import { type Bump, bumpOf } from '../duplicates/wording/bump'
import { Lexicon } from '../duplicates/wording/lexicon'
import { isSpecific } from '../duplicates/wording/words'
import type { Change } from '../model/change'

/** The `1.2` of any version. It spares most notes from being read as a bump. */
const DOTTED_NUMBER = /\d\.\d/
/** Room after the version for a short reason, a folder or a link, and not for a sentence of news. */
const MAX_TRAILING_SPECIFICS = 8

const lexicon = new Lexicon()

/** What a text moves to which version, and whether it goes on to say what no later bump would. */
export function bumpInText(text: string): (Bump & { readonly saysMore: boolean }) | null {
  const words = DOTTED_NUMBER.test(text) ? lexicon.wordsOf(text) : []
  const bump = bumpOf(words)
  if (!bump) return null
  const trailing = words.slice(words.indexOf(bump.target) + 1)
  const specifics = trailing.filter((word) => isSpecific(word) && word.type !== 'number')
  return { ...bump, saysMore: specifics.length > MAX_TRAILING_SPECIFICS }
}

export const bumpIn = memoize(({ lead }: Change) => bumpInText(lead.text))
