import { stem } from './stem'
import { COMMONPLACES, FILLERS, SYNONYMS, UNSPACED_COMMONPLACES } from './vocabulary'

export interface Word {
  /** As written, to quote in a reason. */
  readonly text: string
  /** What is compared: the same for every tense, number, letter case and synonym. */
  readonly term: string
  /** A `name` is spelled like an identifier, a path or an address; a `number` starts with a digit. */
  readonly type: 'filler' | 'commonplace' | 'plain' | 'name' | 'number'
}

const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}`
const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u')
const SPACED_LETTER = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{N}\p{M}])`
/** `https://example.com/a`, `don't`, `pkg/store`, `v1.2.0-rc.1`, `C++`. */
const spacedToken = (letter: string): string =>
  String.raw`https?://[!-~]*[\w/]|${letter}(?:[-_./']?${letter})*(?:\+\+)?`
/** Those, and runs such as `修复崩溃`. */
const TOKEN = new RegExp(`${spacedToken(SPACED_LETTER)}|[${UNSPACED_SCRIPTS}]+`, 'gu')
/** The same in a text of ASCII, as nearly all are, at a fraction of the cost. */
const ASCII_TOKEN = new RegExp(spacedToken('[A-Za-z\\d]'), 'g')
const NOT_ASCII = /[^ -~]/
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
/** Several times the vocabulary of a very large project. */
const MAX_REMEMBERED = 500_000

const fillers = new Set(FILLERS)
const commonplaces = new Set(COMMONPLACES.map(stem))
const synonyms = new Map(SYNONYMS.flatMap((row) => row.map((word) => [stem(word), stem(row[0]!)])))
const wordsByToken = new Map<string, readonly Word[]>()

/** The term for a word in lower case. */
export function termOf(word: string): string {
  const stemmed = stem(word)
  return synonyms.get(stemmed) ?? stemmed
}

export function isSpecific(word: Word): boolean {
  return word.type !== 'filler' && word.type !== 'commonplace'
}

/** A text's words in order. Scripts without spaces give each pair of neighbouring characters as a word. */
export function wordsOf(text: string): Word[] {
  if (wordsByToken.size > MAX_REMEMBERED) wordsByToken.clear()
  const tokens = NOT_ASCII.test(text)
    ? text.normalize('NFKC').replaceAll('’', "'").match(TOKEN)
    : text.match(ASCII_TOKEN)
  return tokens ? readTokens(tokens) : []
}

function readTokens(tokens: readonly string[]): Word[] {
  const words: Word[] = []
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!
    let known = wordsByToken.get(token)
    if (!known) wordsByToken.set(token, (known = readToken(token)))
    for (let place = 0; place < known.length; place++) words.push(known[place]!)
  }
  return words
}

function readToken(text: string): Word[] {
  if (UNSPACED.test(text)) return characterPairs(withoutParticles(text))
  const lower = text.toLowerCase()
  if (text.length > MAX_WORD_LENGTH || lower.includes('://')) return [{ text, term: lower, type: 'name' }]
  if (fillers.has(lower) || BRANCH.test(lower)) return [{ text, term: lower, type: 'filler' }]
  if (NUMBER.test(lower)) return [{ text, term: lower.replace(NUMBER, ''), type: 'number' }]
  if (JOINER.test(text)) return readCompound(text)
  const term = termOf(text.replace(APPENDED_S, '').toLowerCase())
  return [
    { text, term, type: commonplaces.has(term) ? 'commonplace' : IDENTIFIER.test(text) ? 'name' : 'plain' },
  ]
}

function readCompound(text: string): Word[] {
  const versioned = NAME_AND_VERSION.exec(text)
  if (versioned) return readTokens(versioned.slice(1))
  const parts = readTokens(text.split(JOINER).filter(Boolean))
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
