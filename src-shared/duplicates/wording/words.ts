import { stem } from './stem'
import { UNSPACED } from './tokens'
import { COMMONPLACES, FILLERS, SYNONYMS, UNSPACED_COMMONPLACES } from './vocabulary'

export interface Word {
  /** As written, to quote in a reason. */
  readonly text: string
  /** What is compared: the same for every tense, number, letter case and synonym. */
  readonly term: string
  /** A `name` is spelled like an identifier, a path or an address; a `number` starts with a digit. */
  readonly type: 'filler' | 'commonplace' | 'plain' | 'name' | 'number'
}

/** `1.22.5`, `v2beta1`, `1/2`, `30s`, `CVE-2021-25749`. */
const NUMBER = /^(?:v(?=\d)|(?=\d|cve-\d|ghsa-))/
/** `1.24.x` names a branch, which is what differs between backports. */
const BRANCH = /^v?[\d.]+\.x$/
/** The `go` and `1.22.5` of `go1.22.5`; the `proxy` and `v0.4.5` of `proxy-v0.4.5`. */
const NAME_AND_VERSION = /^([a-z][a-z_/-]*?)-?(v?\d+\.\d.*)$/i
/** `FastDrain`, `AWS`, `ipv6`. */
const IDENTIFIER = /.[A-Z\d]/
const JOINER = /[-_./]/
/** A hyphen joins ordinary words too; these join only the parts of a name. */
const NAME_JOINER = /[_./]/
/** The ending of `node's` and of `APIs`. */
const APPENDED_S = /(?:'|(?<=[A-Z]))s$/
/** Chinese and Japanese particles and polite endings, which come and go like fillers. */
const PARTICLE = /[了的をのがはに]|(?:され|し)(?:ました|ます|た)|する/g
const UNSPACED_COMMONPLACE = new RegExp(UNSPACED_COMMONPLACES.map(withoutParticles).join('|'), 'g')
/** Longer than any word: a hash or minified code. It also bounds the patterns' work. */
const MAX_WORD_LENGTH = 80

const fillers = new Set(FILLERS)
const commonplaces = new Set(COMMONPLACES.map(stem))
const synonyms = new Map(SYNONYMS.flatMap((row) => row.map((word) => [stem(word), stem(row[0]!)])))

/** The term for a word in lower case. */
export function termOf(word: string): string {
  const stemmed = stem(word)
  return synonyms.get(stemmed) ?? stemmed
}

export function isSpecific(word: Word): boolean {
  return word.type !== 'filler' && word.type !== 'commonplace'
}

/** The words in one token. Most hold one, but `pkg/store` and `go1.22.5` hold several parts, which `readPart` reads. */
export function readToken(text: string, readPart: (part: string) => readonly Word[]): Word[] {
  if (UNSPACED.test(text)) return characterPairs(withoutParticles(text))
  const lower = text.toLowerCase()
  const only = (term: string, type: Word['type']): Word[] => [{ text, term, type }]
  if (text.length > MAX_WORD_LENGTH || lower.includes('://')) return only(lower, 'name')
  if (fillers.has(lower) || BRANCH.test(lower)) return only(lower, 'filler')
  if (NUMBER.test(lower)) return only(lower.replace(NUMBER, ''), 'number')
  if (JOINER.test(text)) return readCompound(text, readPart)
  const term = termOf(text.replace(APPENDED_S, '').toLowerCase())
  return only(term, commonplaces.has(term) ? 'commonplace' : IDENTIFIER.test(text) ? 'name' : 'plain')
}

function readCompound(text: string, readPart: (part: string) => readonly Word[]): Word[] {
  const versioned = NAME_AND_VERSION.exec(text)
  if (versioned) return versioned.slice(1).flatMap(readPart)
  const parts = text.split(JOINER).filter(Boolean).flatMap(readPart)
  if (NAME_JOINER.test(text)) parts.push({ text, term: text.toLowerCase(), type: 'name' })
  return parts
}

function withoutParticles(run: string): string {
  return run.replace(PARTICLE, '')
}

/** A pair is a commonplace if both of its characters belong to one, as all do in `修复若干小问题`. */
function characterPairs(run: string): Word[] {
  const characters = [...run]
  const blanked = [...run.replace(UNSPACED_COMMONPLACE, (word) => ' '.repeat(word.length))]
  const isCommonplace = (at: number): boolean => blanked[at] === ' ' && (blanked[at + 1] ?? ' ') === ' '
  const pairs =
    characters.length === 1 ? characters : characters.slice(1).map((next, at) => characters[at] + next)
  return pairs.map((text, at) => ({ text, term: text, type: isCommonplace(at) ? 'commonplace' : 'plain' }))
}
