import { addTo, memoize } from '../../base/collections'
import type { Steps } from '../../base/steps'
import { Lexicon } from '../../duplicates/wording/lexicon'
import type { Announcement } from '../question/question'
import { roleOf, touches } from '../work/file-roles'
import { isReleasing } from '../work/releasing'
import type { Work } from '../work/work'
import { type NoteEvidence, type Match, openNotes, openWork, type NoteSearch } from './evidence'

/** Below this, from 0 to 1, a note and a piece of work do not clearly agree. */
const MIN_SCORE = 0.4
/** One piece of work may have several notes, but each further one must be plainer. */
const MIN_FURTHER_SCORE = 0.5
/** The best candidate must beat each rival by this factor. */
const MIN_LEAD = 1.4
/** How much a word counts in the body of a message or in a path, against 1 in the subject. */
const ASIDE_WEIGHT = 0.7
/** Tests and docs repeat the words of the change that they accompany. */
const SUPPORT_FACTOR = 0.7
/** So much of a message is read. The rest is logs and lists. */
const MAX_MESSAGE_LENGTH = 2000
const MAX_PATHS = 20
/** A word that more pieces have than this leads to none of them, and would make the search slow. */
const MAX_WORK_PER_TERM = 50
/** So much of a score must come from words that are rarer than that. */
const MIN_RARE_SCORE = 0.15
/** Rarity is judged as if among this many more texts, so that a release of three commits has rare words too. */
const UNSEEN_TEXTS = 20

/** Where a name has words within it: `maxRetries`, `HTTPClient`. */
const INNER_BOUNDARY = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})/g
/** A line that only signs a message or says what was merged, an address, or a reference. */
const NOISE = /^(?:[\w-]+-by:|Merge (?:pull|branch|remote)).*|https?:\/\/\S+|#\d+|^\[[A-Z]+\]/gm
const SPACING = /\s+/

interface Profile {
  readonly work: Work
  readonly subject: readonly string[]
  readonly weights: ReadonlyMap<string, number>
  readonly factor: number
}

interface Candidate {
  readonly work: Work
  readonly note: Announcement
  readonly score: number
}

/** The last resort: a note and a piece of work that share rare words, and fit each other clearly better than any rival. */
export const sameWords: NoteEvidence = (search) => matchByWords(search, wordReader())

/** Reads the words of notes and of work. Reading is the costly part, and it remembers what it has read. */
interface WordReader {
  readonly termsOf: (text: string) => string[]
  readonly profileOf: (work: Work) => Profile
}

export function wordReader(): WordReader {
  const termsOf = termReader()
  return { termsOf, profileOf: memoize((work: Work) => profileOf(work, termsOf)) }
}

/** The same, with the work read first, a piece at a time. */
export function* sameWordsInSteps(search: NoteSearch, reader: WordReader): Steps<Match[]> {
  for (const work of openNotes(search).length > 0 ? openWork(search).filter(mayBeNoted) : []) {
    reader.profileOf(work)
    yield
  }
  return matchByWords(search, reader)
}

const mayBeNoted = (work: Work): boolean =>
  work.files.some(({ path }) => roleOf(path) !== 'notes') && !isReleasing(work)

function matchByWords(search: NoteSearch, reader: WordReader): Match[] {
  const notes = openNotes(search)
  if (notes.length === 0) return []
  const works = openWork(search).filter(mayBeNoted)
  if (works.length === 0) return []
  const mayPair = numberTest(search)
  const candidates = scoreCandidates(works, notes, reader).filter(({ work, note }) => mayPair(work, note))
  return clearWinners(candidates).map(({ work, note }): Match => {
    const cited = note.refs.find(({ credited }) => credited)
    return { work, note, how: `has much the same words${cited ? `, though it cites ${cited.id}` : ''}` }
  })
}

/** With so many of a release's numbers leading to pull requests, one that leads to none is probably mistyped. */
const MOSTLY = 0.8

/** Words must not paper over a wrong number. A number that may be an issue's proves nothing, though. */
function numberTest({ works, notes }: NoteSearch): (work: Work, note: Announcement) => boolean {
  const pulls = new Set(works.map(({ pull }) => pull))
  const numbers = notes.flatMap(({ refs }) =>
    refs.filter(({ type, credited }) => credited && type === 'number'),
  )
  const arePulls = numbers.filter(({ id }) => pulls.has(id)).length >= MOSTLY * numbers.length
  return (work, { refs }) =>
    work.pull === null ||
    !refs.some(({ type, credited }) => credited && (type === 'pull' || (type === 'number' && arePulls)))
}

/** Makes a reader of a text's distinct terms. It remembers each run of characters between spaces. */
function termReader(): (text: string) => string[] {
  const lexicon = new Lexicon()
  const termsByRun = new Map<string, string[]>()
  const learn = (run: string): string[] => {
    const parted = run.replace(INNER_BOUNDARY, ' ')
    const words = lexicon.wordsOf(parted === run ? run : `${run} ${parted}`)
    const terms = words.filter(({ type }) => type !== 'filler').map(({ term }) => term)
    termsByRun.set(run, terms)
    return terms
  }
  return (text) => {
    const terms = new Set<string>()
    for (const run of text.replace(NOISE, ' ').split(SPACING))
      for (const term of termsByRun.get(run) ?? learn(run)) terms.add(term)
    return [...terms]
  }
}

/** A score is the mean of two shares, by rarity: that of the note in the work, and that of the subject in the note. */
function scoreCandidates(
  works: readonly Work[],
  notes: readonly Announcement[],
  reader: WordReader,
): Candidate[] {
  const profiles = works.map(reader.profileOf)
  const byTerm = new Map<string, Profile[]>()
  for (const profile of profiles) for (const term of profile.weights.keys()) addTo(byTerm, term, profile)
  const rarityOf = (term: string): number =>
    Math.log((works.length + UNSEEN_TEXTS) / (1 + (byTerm.get(term)?.length ?? 1)))
  const totalOf = (terms: readonly string[]): number => terms.reduce((sum, term) => sum + rarityOf(term), 0)
  const subjectTotal = memoize(({ subject }: Profile) => totalOf(subject) || 1)

  return notes.flatMap((note) => {
    const terms = reader.termsOf(note.text)
    const noteTotal = totalOf(terms)
    const scores = new Map<Profile, number>()
    const count = (profile: Profile, weight: number, rarity: number): void => {
      const shares = weight / noteTotal + (weight === 1 ? 1 / subjectTotal(profile) : 0)
      scores.set(profile, (scores.get(profile) ?? 0) + (profile.factor * rarity * shares) / 2)
    }
    const isCommon = (term: string): boolean => (byTerm.get(term)?.length ?? 0) > MAX_WORK_PER_TERM
    for (const term of terms.filter((each) => !isCommon(each))) {
      const rarity = rarityOf(term)
      for (const profile of byTerm.get(term) ?? []) count(profile, profile.weights.get(term)!, rarity)
    }
    const leads = [...scores.keys()].filter((profile) => scores.get(profile)! >= MIN_RARE_SCORE)
    for (const term of terms.filter(isCommon))
      for (const profile of leads) count(profile, profile.weights.get(term) ?? 0, rarityOf(term))
    return leads.map((profile) => ({ work: profile.work, note, score: scores.get(profile)! }))
  })
}

function profileOf(work: Work, termsOf: (text: string) => string[]): Profile {
  const subject = termsOf(work.subject)
  const paths = work.files.slice(0, MAX_PATHS).map(({ path }) => path.replaceAll('/', ' '))
  const aside = termsOf([work.message.slice(0, MAX_MESSAGE_LENGTH), work.branch, ...paths].join('\n'))
  const weights = new Map<string, number>()
  for (const term of aside) weights.set(term, ASIDE_WEIGHT)
  for (const term of subject) weights.set(term, 1)
  return {
    work,
    subject,
    weights,
    factor: touches(work, 'product', 'manifest') ? 1 : SUPPORT_FACTOR,
  }
}

/** Takes the candidates best first. One stands if no open rival, for its note or for its work, comes near it. */
function clearWinners(all: readonly Candidate[]): Candidate[] {
  const candidates = all
    .filter(({ score }) => score * MIN_LEAD >= MIN_SCORE)
    .sort((a, b) => b.score - a.score)
  const rivals = new Map<Work | string, Candidate[]>()
  for (const candidate of candidates)
    for (const side of [candidate.work, candidate.note.change]) addTo(rivals, side, candidate)
  const settled = new Set<Work | string>()
  const winners: Candidate[] = []
  for (const candidate of candidates) {
    const { work, note, score } = candidate
    if (score < MIN_SCORE || settled.has(note.change)) continue
    if (settled.has(work) && score < MIN_FURTHER_SCORE) continue
    const rival = rivals.get(note.change)!.find((other) => other.work !== work && !settled.has(other.work))
    settled.add(note.change)
    if (rival && rival.score * MIN_LEAD > score) continue
    settled.add(work)
    winners.push(candidate)
  }
  return winners
}
