import { headingText } from '../../markup/plain-text'
import { kindOfSection, kindOfWording } from './kinds'

/** `**Fixed bugs:**`, `_Added_`, `✨ **New**`, `[ Dev One ]`. */
const SET_OFF = /^(?:(?:\p{Extended_Pictographic}\uFE0F? )?(\*\*?|__?)[^*_]+\1:?|\[ [^[\]]+ \])$/u
/** `BUG FIXES`, `[!!! BREAKING CHANGES !!!]`, `[ADDED (since 1.2)]`. */
const CAPITALS = /^[A-Z][A-Z /&-]{3,}$|^\[!* ?[A-Z][A-Z /&-]{3,}!*\]$|^\[[A-Z ]{4,} \([a-z]+ v?[\d.]+\)\]$/
/** A version or a reference makes a line a note: `deps: relay@2.1.0`, `Rework #43`. */
const PARTICULARS = /^<|\d\.\d|#\d|[.!?,] |[.!?。]$|: \S/
/** Chinese and Japanese put no spaces between words, which run to about two characters. */
const UNSPACED_WORD = /[\u3040-\u9fff]{2}(?=[\u3040-\u9fff])/g
/** `` `relay-core`, `relay-cli` ``: the packages that the notes below it touch. */
const PACKAGES = /^`[\w@/.-]+`(?:, `[\w@/.-]+`)+$/
/** A line that stops before its sentence does: `the order of`, `first,`. */
export const RUNS_ON = /(?:[,:]|\b(?:an?|and|by|for|from|in|of|on|or|the|to|with))$/
/** Longer lines say something themselves. */
const MAX_WORDS = 3
const MAX_SET_OFF_WORDS = 8
const MAX_LENGTH = 200

function wordsOf(markdown: string): string[] {
  if (markdown.length > MAX_LENGTH || markdown.includes('\n')) return []
  return headingText(markdown).replace(UNSPACED_WORD, '$& ').trim().split(/ +/)
}

/** Whether a line is written as a heading, though not marked as one: `**Fixed bugs:**`, `BUG FIXES`, `Features:`. */
export function isLabel(markdown: string): boolean {
  const words = wordsOf(markdown)
  if (words.length === 0 || words.length > MAX_SET_OFF_WORDS) return false
  if (SET_OFF.test(markdown)) return !/[.!]$/.test(words.at(-1) ?? '')
  return CAPITALS.test(markdown) || (/^[^a-z].*[:：]$/.test(markdown) && words.length <= MAX_WORDS + 1)
}

/** Whether the text above a list only names its subject: `kubelet`, `**router:**`, `Bug fixes`. */
export function namesSubject(markdown: string): boolean {
  if (PACKAGES.test(markdown)) return true
  const words = wordsOf(markdown)
  const text = words.join(' ')
  if (!text || PARTICULARS.test(text)) return false
  if (SET_OFF.test(markdown)) return words.length <= MAX_SET_OFF_WORDS
  if (words.length > MAX_WORDS) return false
  // "New features" names a section, whereas "Add retries" is a note.
  return words.length === 1 || !kindOfWording(text) || kindOfSection(words.slice(1).join(' ')) !== null
}

/** `7 bug fixes:`, `1 major (breaking) change`, `Removals and API Changes`. */
const GROUP_NAME =
  /^(?:\d{1,3} (?:[a-z()-]+ ){0,4}(?:(?:bug)?fix(?:e[sd])?|bug|change|enhancement|feature|improvement|addition|deprecation|removal)s?(?:, |:?$)){1,4}$|^(?:(?:[A-Z]\w+,?|and|&) ){2,6}(?:Changes|Fixes):?$/

/** `New functions`, `Other bugfixes and improvements`, `Changes to existing functions`. */
const KINDS_OF_NOTE =
  /^(?:New (?:[a-z]+ (?:and )?)?[a-z]+[^su]s|(?:Other|Minor|Misc\w*|Various) (?:\w+ ){0,3}(?:changes|(?:bug)?fixes|improvements)|Changes (?:in|to) (?:[\w/-]+ ){0,3}[\w/-]+):?$/

/** Whether a bullet only names the group of notes that is nested in it. */
export function namesGroup(markdown: string): boolean {
  return GROUP_NAME.test(markdown)
}

/** Whether a bullet names a sort of change. What is nested in it may be notes, or only a list of values. */
export function namesSort(markdown: string): boolean {
  return KINDS_OF_NOTE.test(markdown)
}

/** Every word with a capital but the small ones: `Tools, Tests & Docs`, `Work on the Spool etc.`. */
const TITLE_CASE =
  /^\p{Lu}[\p{L}/-]*(?:,? (?:\p{Lu}[\p{L}/-]*|&|and|or|of|in|on|to|for|the))*(?:,? etc\.)?:?$/u
/** A phrase that opens or ends with what a section holds: `Fixes since v1.1`, `Changes to the spool`, `Other build fixes`. */
const SECTION_PHRASE =
  /^(?:(?:\w+ ){0,2}(?:changes|fixes|updates|features|improvements) (?:since|to|in|for|on) (?:[\w ./-]*\w|[\w ,./-]*\w(?=:))|(?:[\w ,&/-]|\.\d)+ (?:changes|(?:bug)?fixes|updates|features|improvements|notes)(?: (?:and|&) \w+)?):?$/i
/** Words that make a phrase a sentence. */
const SENTENCE_WORD = /\b(?:is|are|was|were|has|have|we|this|these|following|includes?|contains?|no)\b/i

/** Whether a line of several words, with no markup at all, is the name of a section and not a sentence. */
export function isSectionName(markdown: string): boolean {
  const words = wordsOf(markdown)
  if (words.length < 2 || words.length > MAX_SET_OFF_WORDS || SENTENCE_WORD.test(markdown)) return false
  return SECTION_PHRASE.test(markdown) || (TITLE_CASE.test(markdown) && !kindOfWording(markdown))
}
