import { getOrCreate, groupBy, memoize } from '../base/collections'
import { plainText, textWithoutTags } from '../markup/plain-text'
import type { Entry, Release } from '../model/catalog'
import { creditedIds } from '../model/credits'
import { lettersOf, wordingKey, wordsOf } from './wording'

/** Makes a look-up of a release's entries, built for each release when it is first asked. */
function indexBy(keysOf: (entry: Entry) => Iterable<string>): (release: Release, key: string) => Entry[] {
  const indexOf = memoize((release: Release) => {
    const index = new Map<string, Entry[]>()
    for (const entry of release.entries)
      for (const key of keysOf(entry)) getOrCreate(index, key, () => []).push(entry)
    return index
  })
  return (release, key) => indexOf(release).get(key) ?? []
}

export const wordsOfEntry = memoize((entry: Entry) => wordsOf(entry.text))

/** What stands between two paragraphs of a note, or before a bullet in it. */
const PART_BREAK = /\n\n|\n(?= *- )/

/** The letters of each of an entry's paragraphs and nested bullets. */
export const partsOfEntry = memoize(({ markdown }: Entry) =>
  markdown
    .split(PART_BREAK)
    .map((part) => lettersOf(plainText(part)))
    .filter(Boolean),
)

export const entriesWithText = indexBy((entry) => [entry.text])
/** Anchors stored by version 0.1 hold a note's text without the tags that it talks about, such as `<table>`. */
export const entriesWithTaglessText = indexBy(({ text, markdown }) => [
  text.includes('<') ? textWithoutTags(markdown) : text,
])
export const entriesWithWording = indexBy((entry) => [wordingKey(entry.text)])
export const entriesWithRef = indexBy(creditedIds)
export const entriesWithWord = indexBy(wordsOfEntry)

export const releasesByVersion = memoize((releases: readonly Release[]) =>
  groupBy(releases, (release) => release.version),
)
