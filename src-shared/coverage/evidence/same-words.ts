import { addTo, distinct } from '../../base/collections'
import { Lexicon } from '../../duplicates/wording/lexicon'
import type { Announcement } from '../question/question'
import { roleOf, touches } from '../work/file-roles'
import { isReleasing } from '../work/releasing'
import type { Work } from '../work/work'
import { type Evidence, type Match, openNotes, openWork, type Search } from './evidence'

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
/** Rarity is judged as if among this many more texts, so that a release of three commits has rare words too. */
const UNSEEN_TEXTS = 20

/** Where a name has words within it: `maxRetries`, `HTTPClient`. */
const INNER_BOUNDARY = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})/g
/** A line that only signs a message or says what was merged, an address, or a reference. */
const NOISE = /^(?:[\w-]+-by:|Merge (?:pull|branch|remote)).*|https?:\/\/\S+|#\d+|^\[[A-Z]+\]/gm
const SPACING = /\s+/g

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
export const sameWords: Evidence = (search) => {
  const notes = openNotes(search)
  if (notes.length === 0) return []
  const mayPair = numberTest(search)
  const works = openWork(search).filter(
    (work) => work.files.some(({ path }) => roleOf(path) !== 'notes') && !isReleasing(work),
  )
  const candidates = scoreCandidates(works, notes).filter(({ work, note }) => mayPair(work, note))
  return clearWinners(candidates).map(({ work, note }): Match => {
    const cited = note.refs.find(({ credited }) => credited)
    return { work, note, how: `has much the same words${cited ? `, though it cites ${cited.id}` : ''}` }
  })
}

/** With so many of a release's numbers leading to pull requests, one that leads to none is probably mistyped. */
const MOSTLY = 0.8

/** Words must not paper over a wrong number. A number that may be an issue's proves nothing, though. */
function numberTest({ works, notes }: Search): (work: Work, note: Announcement) => boolean {
  const pulls = new Set(works.map(({ pull }) => pull))
  const numbers = notes.flatMap(({ refs }) =>
    refs.filter(({ type, credited }) => credited && type === 'number'),
  )
  const arePulls = numbers.filter(({ id }) => pulls.has(id)).length >= MOSTLY * numbers.length
  return (work, { refs }) =>
    work.pull === null ||
    !refs.some(({ type, credited }) => credited && (type === 'pull' || (type === 'number' && arePulls)))
}

function scoreCandidates(works: readonly Work[], notes: readonly Announcement[]): Candidate[] {
  const lexicon = new Lexicon()
  const termsOf = (text: string): string[] => {
    const plain = text.replace(NOISE, ' ').replace(SPACING, ' ')
    const parted = plain.replace(INNER_BOUNDARY, ' ')
    const words = lexicon.wordsOf(parted === plain ? plain : `${plain} ${parted}`)
    return distinct(words.filter(({ type }) => type !== 'filler').map(({ term }) => term))
  }
  const profiles = works.map((work) => profileOf(work, termsOf))
  const byTerm = new Map<string, Profile[]>()
  for (const profile of profiles) for (const term of profile.weights.keys()) addTo(byTerm, term, profile)
  const rarity = (term: string): number =>
    Math.log((works.length + UNSEEN_TEXTS) / (1 + (byTerm.get(term)?.length ?? 1)))
  const shareOf = (terms: readonly string[], weightOf: (term: string) => number): number => {
    let [shared, all] = [0, 0]
    for (const term of terms) {
      const weight = rarity(term)
      shared += weight * weightOf(term)
      all += weight
    }
    return all === 0 ? 0 : shared / all
  }

  return notes.flatMap((note) => {
    const terms = termsOf(note.text)
    const inNote = new Set(terms)
    const leads = terms
      .map((term) => byTerm.get(term) ?? [])
      .filter(({ length }) => length <= MAX_WORK_PER_TERM)
    return distinct(leads.flat()).map(({ work, subject, weights, factor }) => {
      const ofNote = shareOf(terms, (term) => weights.get(term) ?? 0)
      const ofSubject = shareOf(subject, (term) => Number(inNote.has(term)))
      return { work, note, score: (factor * (ofNote + ofSubject)) / 2 }
    })
  })
}

function profileOf(work: Work, termsOf: (text: string) => string[]): Profile {
  const subject = termsOf(work.subject)
  const paths = work.files.slice(0, MAX_PATHS).map(({ path }) => path.replaceAll('/', ' '))
  const aside = termsOf([work.message.slice(0, MAX_MESSAGE_LENGTH), work.branch, ...paths].join('\n'))
  return {
    work,
    subject,
    weights: new Map([
      ...aside.map((term) => [term, ASIDE_WEIGHT] as const),
      ...subject.map((term) => [term, 1] as const),
    ]),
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
