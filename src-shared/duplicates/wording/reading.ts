import { type Bump, bumpOf, isVersion } from './bump'
import { pickedKeys } from './citations'
import { Lexicon } from './lexicon'
import { isPlaceholder } from './placeholder'
import { withoutRegressionDates } from './regression-dates'
import { isSpecific, termOf, type Word } from './words'

/** All that can be known of a note from its text alone. */
export interface TextReading {
  readonly text: string
  readonly words: readonly Word[]
  /** How many words say what it is about. */
  readonly specifics: number
  readonly placeholder: boolean
  readonly bump: Bump | null
  /** 1 for a revert, 2 for the revert of a revert. */
  readonly reverts: number
  /** The keys of the references that it says it was cherry-picked from. */
  readonly picked: readonly string[]
}

export const REVERT = termOf('revert')
/** `Revert "Add x"`, `server: reverts the limit`, `This reverts #12`, `Revert "Revert "Add x""`. */
const OPENING_REVERTS =
  /^(?:\S{1,40}[:\]] ){0,2}(?:this (?:pr |change )?)?((?:\W{0,3}revert(?:s|ed|ing)?\b)+)/i
/** `The limit is reverted`, `Fixed a crash: Revert "Add x"`; not `To revert to the old limit, set…`. */
const LATER_REVERT = /\b(?:is|was|been|are|were) reverted\b|\brevert(?:s|ed)? ["“#]/i
const EACH_REVERT = /revert/gi

function revertsIn(text: string): number {
  return OPENING_REVERTS.exec(text)?.[1]?.match(EACH_REVERT)?.length ?? Number(LATER_REVERT.test(text))
}

function readingOf(text: string, written: readonly Word[]): TextReading {
  const specifics = written.filter(isSpecific)
  // Most notes hold no number, and so need not be searched for versions or references.
  const hasVersion = specifics.some(isVersion)
  const words = hasVersion ? withoutRegressionDates(written) : written
  return {
    text,
    words,
    specifics: specifics.length,
    placeholder: isPlaceholder(text),
    bump: hasVersion ? bumpOf(words) : null,
    reverts: specifics.some(({ term }) => term === REVERT) ? revertsIn(text) : 0,
    picked: specifics.some(({ type }) => type === 'number') ? pickedKeys(text) : [],
  }
}

export type TextReader = (text: string) => TextReading

export function newReader(): TextReader {
  const lexicon = new Lexicon()
  return (text) => readingOf(text, lexicon.wordsOf(text))
}
