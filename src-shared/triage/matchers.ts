import type { Entry, Release } from '../model/catalog'
import { distinct } from '../model/collections'
import type { Anchor } from '../model/triage'
import {
  creditedIds,
  entriesWithRef,
  entriesWithText,
  entriesWithWord,
  entriesWithWording,
  wordsOfEntry,
} from './release-index'
import { overlap, wordingKey, wordsOf } from './wording'

/** One way to find an anchor's entry in a release. */
export type Matcher = (release: Release, anchor: Anchor) => Entry | undefined

/** Two notes of one pull request share fewer words than this; an edit of one keeps more. */
const SIBLING_OVERLAP = 0.5
/** With no reference to go by, only a light edit counts as the same note. */
const EDIT_OVERLAP = 0.75
/** A light edit leaves at least one of this many rare words. */
const RARE_WORDS = 4
/** Words in more of a release's notes than this single out none of them. */
const COMMON_WORD_ENTRIES = 50

export const bySameText: Matcher = (release, anchor) =>
  pickRepeat(release, entriesWithText(release, anchor.text), anchor)

export const bySameWording: Matcher = (release, anchor) =>
  pickRepeat(release, entriesWithWording(release, wordingKey(anchor.text)), anchor)

export const bySameRef: Matcher = (release, anchor) => {
  const candidates = distinct(anchor.refs.flatMap((id) => entriesWithRef(release, id)))
  return closest(candidates, anchor, anchor.sharesRefs ? SIBLING_OVERLAP : 0)
}

export const bySimilarWording: Matcher = (release, anchor) => {
  const candidates = [...wordsOf(anchor.text)]
    .map((word) => entriesWithWord(release, word))
    .filter((entries) => entries.length > 0 && entries.length <= COMMON_WORD_ENTRIES)
    .sort((a, b) => a.length - b.length)
    .slice(0, RARE_WORDS)
    .flat()
    .filter((entry) => !isCreditedElsewhere(entry, anchor))
  return closest(distinct(candidates), anchor, EDIT_OVERLAP)
}

/** Among entries that read alike, references tell which is meant; failing them, the occurrence does. */
function pickRepeat(release: Release, repeats: readonly Entry[], anchor: Anchor): Entry | undefined {
  const inPlace = repeats[anchor.occurrence]
  if (inPlace && !isCreditedElsewhere(inPlace, anchor)) return inPlace
  const [first] = repeats
  if (!first) return undefined
  const credited = anchor.refs
    .flatMap((id) => entriesWithRef(release, id))
    .find((entry) => wordingKey(entry.text) === wordingKey(first.text))
  return credited ?? (isCreditedElsewhere(first, anchor) ? undefined : first)
}

function isCreditedElsewhere(entry: Entry, anchor: Anchor): boolean {
  const ids = creditedIds(entry)
  return ids.length > 0 && anchor.refs.length > 0 && !ids.some((id) => anchor.refs.includes(id))
}

/** The one entry that is most like the anchor. A tie finds none: a wrong guess could drop a note. */
function closest(candidates: readonly Entry[], anchor: Anchor, least: number): Entry | undefined {
  if (candidates.length === 0) return undefined
  const words = wordsOf(anchor.text)
  const [best, next] = candidates
    .map((entry) => ({ entry, score: overlap(words, wordsOfEntry(entry)) }))
    .sort((a, b) => b.score - a.score)
  if (!best || best.score < least) return undefined
  return next?.score === best.score && next.entry.digest !== best.entry.digest ? undefined : best.entry
}
