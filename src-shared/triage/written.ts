import { getOrCreate, groupBy, memoize } from '../base/collections'
import type { Catalog, Entry, Release } from '../model/catalog'
import type { Anchor, Triage } from '../model/triage'
import { UNRELEASED } from '../model/version'
import { findEntry, ownReleases, projectsOfAnchor } from './anchors'
import { entriesWithRef, wordsOfEntry } from './release-index'
import { lettersOf, overlap, ownWordsOf, wordsOf } from './wording'

// Writing a release puts its triage into the file: a reworded note has other words there, and a dropped one is
// gone. The triage was made on the pending notes, and is followed here to what became of them.

/** A released note that is this much like a dropped one may be that note, published under other words. */
const LOOKALIKE_OVERLAP = 50

const keyOf = ({ project, after, text, refs }: Anchor): string => JSON.stringify([project, after, text, refs])
const lettersOfEntry = memoize((entry: Entry) => lettersOf(ownWordsOf(entry.text)))

const onPendingNotes = memoize((decisions: Triage['decision']) =>
  groupBy(
    [...decisions.values()].filter(
      ({ subject, value }) => value !== null && subject.anchor.version === UNRELEASED,
    ),
    ({ subject }) => keyOf(subject.anchor),
  ),
)

const entriesByLetters = memoize((release: Release) => groupBy(release.entries, lettersOfEntry))

/** One wording is compared with every entry of a release in turn. */
const lastWording = new Map<string, string>()

function lettersOfWording(markdown: string): string {
  if (!lastWording.has(markdown)) lastWording.clear()
  return getOrCreate(lastWording, markdown, () => lettersOf(ownWordsOf(markdown, true)))
}

/** Whether an entry has these words, but for the tag, credit and markup that its file's style gives them. */
export function readsAs(entry: Entry, text: string, isMarkdown = false): boolean {
  const own = lettersOfEntry(entry)
  return own !== '' && own === (isMarkdown ? lettersOfWording(text) : lettersOf(ownWordsOf(text)))
}

/** The releases that a pending note may have gone into: those since, and a later patch for an older branch. */
function releasesSince(catalog: Catalog, anchor: Anchor): Release[] {
  return projectsOfAnchor(catalog, anchor).flatMap((project) => {
    const cut = project.releases.find(({ version }) => version === anchor.after)
    const patches = project.releases.filter(
      ({ date, index }) => cut?.date && date && index < cut.index && date > cut.date,
    )
    return [...ownReleases(project, anchor), ...patches]
  })
}

/** `findEntry`, which also knows a pending note by the words that it was written with. */
export function findWritten(catalog: Catalog, decisions: Triage['decision'], anchor: Anchor): Entry | null {
  const found = findEntry(catalog, anchor)
  if (anchor.version !== UNRELEASED || found?.text === anchor.text) return found
  const wording = onPendingNotes(decisions)
    .get(keyOf(anchor))
    ?.find(({ field }) => field === 'wording')?.value
  if (found && wording === undefined) return found
  const letters = typeof wording === 'string' ? lettersOfWording(wording) : lettersOf(ownWordsOf(anchor.text))
  const written = releasesSince(catalog, anchor).flatMap(
    (release) => entriesByLetters(release).get(letters) ?? [],
  )
  return written[0] ?? found
}

/** True for a pending note that a release has rightly gone out without: it was dropped, or merged into another. */
export function isRetired(catalog: Catalog, { decision, verdict }: Triage, anchor: Anchor): boolean {
  if (anchor.version !== UNRELEASED) return false
  const releases = releasesSince(catalog, anchor)
  if (releases.every(({ version }) => version === UNRELEASED)) return false
  const key = keyOf(anchor)
  const isMerged = [...verdict.values()].some(({ value, subject }) => {
    const pair = [subject.anchor, subject.other]
    return (
      value &&
      pair.some((each) => keyOf(each) === key) &&
      pair.some((each) => findWritten(catalog, decision, each))
    )
  })
  const isDropped = onPendingNotes(decision)
    .get(key)
    ?.some(({ field, value }) => field === 'status' && value === 'drop')
  const words = wordsOf(anchor.text)
  const least = Math.max(LOOKALIKE_OVERLAP - 1, anchor.rival ?? 0)
  const isReworded = (entry: Entry): boolean =>
    [...decision.values()].some(
      ({ field, value }) => field === 'wording' && value !== null && readsAs(entry, value, true),
    )
  const mayHaveIt = (release: Release): boolean =>
    (anchor.rival === undefined && anchor.refs.some((id) => entriesWithRef(release, id).length > 0)) ||
    release.entries.some(
      (entry) =>
        overlap(words, wordsOfEntry(entry)) > least && anchor.refs.length === 0 && !isReworded(entry),
    )
  return isMerged || (isDropped === true && !releases.some(mayHaveIt))
}
