import { decodeHTMLStrict } from 'entities/decode'
import { distinct } from '../base/collections'
import type { Entry, Release } from '../model/catalog'
import { creditedIds } from '../model/credits'
import type { Anchor } from '../model/triage'
import { readCredits } from '../parse/notes/credit'
import {
  entriesWithRef,
  entriesWithTaglessText,
  entriesWithText,
  entriesWithWord,
  entriesWithWording,
  partsOfEntry,
  wordsOfEntry,
} from './release-index'
import { lettersOf, overlap, wordingKey, wordsOf } from './wording'

/** One way to find an anchor's entry in a release. */
export type Matcher = (release: Release, anchor: Anchor) => Entry | undefined

/** Shorter notes ("Initial release", "NONE") recur by chance. */
const DISTINCTIVE_WORDS = 4
/** With no reference to go by, only a light edit counts as the same note. */
const EDIT_OVERLAP = 75
/** A neighbour may come this much nearer by losing or gaining a word of its own. */
const RIVAL_MARGIN = 5
/** A light edit leaves at least one of this many rare words. */
const RARE_WORDS = 4
/** A word or a reference in more of a release's notes than this singles out none of them. */
const MOST_CANDIDATES = 50
/** `https://example.com/acme/relay/pull/12`. */
const ADDRESS = /https?:\S+/g

export const bySameText: Matcher = (release, anchor) =>
  pickRepeat(release, entriesWithText(release, anchor.text), anchor) ??
  pickRepeat(release, entriesWithTaglessText(release, anchor.text), anchor)

/** Anchors stored by version 0.1 hold most character references, such as `&rarr;`, as they were written. */
export const bySameWording: Matcher = (release, anchor) =>
  pickRepeat(release, entriesWithWording(release, wordingKey(anchor.text)), anchor) ??
  pickRepeat(release, entriesWithWording(release, wordingKey(decodeHTMLStrict(anchor.text))), anchor)

/** For a note that has gained paragraphs or a list below its words, however long they are. */
export const bySameOpening: Matcher = (release, anchor) => {
  const key = lettersOf(anchor.text)
  const words = wordsOf(anchor.text)
  const [entry, other] = release.entries.filter(
    (each) => opensWith(each, key) && !isCreditedElsewhere(each, anchor),
  )
  // A neighbour that opened so all along is exactly as near as the anchor says its rival was.
  return entry && !other && overlap(words, wordsOfEntry(entry)) !== anchor.rival ? entry : undefined
}

function opensWith(entry: Entry, letters: string): boolean {
  let opening = ''
  for (const part of partsOfEntry(entry).slice(0, -1)) {
    opening += part
    if (opening.length >= letters.length) break
  }
  return opening !== '' && opening === letters
}

/**
 * Whether the anchor was made on what is now a later part of this entry. A paragraph that was dropped as a stray must
 * not take with it the note that it has joined. Below a heading, though, the body was the note itself.
 */
function hasAbsorbed(entry: Entry, anchor: Anchor): boolean {
  const parts = partsOfEntry(entry)
  const letters = lettersOf(anchor.text)
  if (letters.startsWith(parts[0] ?? '')) return false
  // Words with a credit of their own were a note, whereas a credit alone was the last line of one.
  if (anchor.refs.length > 0)
    return (
      entry.endLine > entry.line && lettersOf(readCredits(anchor.text).markdown.replace(ADDRESS, '')) === ''
    )
  if (entry.titled && parts[1] && letters.startsWith(parts[1])) return false
  return parts.slice(1).some((part) => letters.startsWith(part))
}

export const bySameRef: Matcher = (release, anchor) =>
  anchor.refs.length > 0 ? closest(looseCandidates(release, anchor), anchor, 0) : undefined

/** For a note whose pull request number was corrected. */
export const byWordingAlone: Matcher = (release, anchor) =>
  hasDistinctiveText(anchor) ? entriesWithWording(release, wordingKey(anchor.text))[0] : undefined

export const bySimilarWording: Matcher = (release, anchor) => {
  if (anchor.refs.length > 0) return undefined
  const candidates = looseCandidates(release, anchor)
  const least = Math.max(EDIT_OVERLAP, (anchor.rival ?? 0) + RIVAL_MARGIN)
  return closest(candidates, anchor, least) ?? recut(candidates, anchor)
}

/**
 * The same words, with the note's ends in other places: a heading has become part of it, or it has lost a title or
 * been split into several notes. The first of those stands for it, unless it is a neighbour that was there all along.
 */
function recut(candidates: readonly Entry[], anchor: Anchor): Entry | undefined {
  const words = wordsOf(anchor.text)
  const isRecut = (entry: Entry): boolean =>
    Math.min(words.size, wordsOfEntry(entry).size) >= DISTINCTIVE_WORDS &&
    (entry.text.endsWith(` ${anchor.text}`) || anchor.text.includes(entry.text)) &&
    overlap(words, wordsOfEntry(entry)) > (anchor.rival ?? -1) &&
    !hasAbsorbed(entry, anchor)
  return candidates.filter(isRecut).sort((a, b) => a.index - b.index)[0]
}

export function hasDistinctiveText({ text }: Anchor): boolean {
  return wordsOf(text).size >= DISTINCTIVE_WORDS
}

/** How like this entry the nearest other note of its release is, if a loose match could take that one. */
export function rivalOf(entry: Entry): number | undefined {
  const rivals = looseCandidates(entry.release, { refs: creditedIds(entry), text: entry.text })
  const scores = rivals
    .filter((rival) => rival.digest !== entry.digest)
    .map((rival) => overlap(wordsOfEntry(entry), wordsOfEntry(rival)))
  return scores.length > 0 ? Math.max(...scores) : undefined
}

/** The entries that share a reference or, for a note that has none, one of its rarest words. */
function looseCandidates(release: Release, { refs, text }: Pick<Anchor, 'refs' | 'text'>): Entry[] {
  const lists =
    refs.length > 0
      ? refs.map((id) => entriesWithRef(release, id))
      : [...wordsOf(text)].map((word) => entriesWithWord(release, word))
  // A list of one may be the note itself, which says nothing of its neighbours, so it is not counted.
  const telling = lists.filter(({ length }) => length <= MOST_CANDIDATES).sort((a, b) => a.length - b.length)
  const alone = telling.filter(({ length }) => length <= 1)
  return distinct([...alone, ...telling.slice(alone.length, alone.length + RARE_WORDS)].flat())
}

/** Among entries that read alike, references tell which is meant; failing them, the occurrence does. */
function pickRepeat(release: Release, repeats: readonly Entry[], anchor: Anchor): Entry | undefined {
  const inPlace = repeats[anchor.occurrence]
  if (inPlace && !isCreditedElsewhere(inPlace, anchor)) return inPlace
  const [first] = repeats
  if (!first) return undefined
  const credited = anchor.refs
    .flatMap((id) => entriesWithRef(release, id))
    .find((entry) => entry.digest === first.digest)
  return credited ?? (isCreditedElsewhere(first, anchor) ? undefined : first)
}

function isCreditedElsewhere(entry: Entry, anchor: Anchor): boolean {
  const ids = creditedIds(entry)
  return ids.length > 0 && anchor.refs.length > 0 && !ids.some((id) => anchor.refs.includes(id))
}

/** The one entry that is most like the anchor. In doubt it finds none: a wrong guess could drop a note. */
function closest(candidates: readonly Entry[], anchor: Anchor, least: number): Entry | undefined {
  const words = wordsOf(anchor.text)
  const [best, next] = candidates
    .map((entry) => ({ entry, score: overlap(words, wordsOfEntry(entry)) }))
    .sort((a, b) => b.score - a.score)
  if (!best || best.score < least || best.score <= (anchor.rival ?? -1)) return undefined
  if (hasAbsorbed(best.entry, anchor)) return undefined
  return next?.score === best.score && next.entry.digest !== best.entry.digest ? undefined : best.entry
}
