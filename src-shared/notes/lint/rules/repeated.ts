import { distinct, distinctBy, groupBy, memoize } from '../../../base/collections'
import { digest } from '../../../base/digest'
import type { Catalog, Entry, Release } from '../../../model/catalog'
import { creditedIds } from '../../../model/credits'
import type { Review } from '../../../model/review'
import { wordingKey, wordsOf } from '../../../triage/wording'
import type { DraftNote } from '../../document/document'
import { isKept, type Rule } from './rule'

/** Words that so many pieces of work have are a stock phrase. */
const STOCK_USES = 3
/** So few words fit many pieces of work: "Added more unit tests". */
const MAX_STOCK_WORDS = 4
/** An update that names no version, and so may well be made twice: `deps: update all dependencies`, `deps Bump yaml`. */
const BARE_UPDATE = /^(?:[^:]{1,40}: |\S+ )?(?:bump|update|upgrade)[a-z]* (?!.*\d\.\d)/i
/** `Merged pull requests`, `Closed issues`: a tool lists each under whatever title it has. */
const TRACKER_LIST = /pull requests|closed issues/i
/** `2008-02-14`. A log that goes by days has a note for each commit. */
const DAY = /^\d{4}-\d\d-\d\d$/

/** The `https://example.com/a` of `[the guide](https://example.com/a)`. */
const LINK_TARGET = /(?<=\]\()[^\s()]+/g

/** The same words in two packages, or in two releases of an upgrade, are no slip. Nor are they with other links. */
const keyOf = memoize(({ origin, text, markdown, refs }: DraftNote) => {
  const targets = origin?.entry.prose ? refs.map(({ id }) => id) : []
  return digest(
    [origin?.entry.release.index, wordingKey(text), markdown.match(LINK_TARGET), targets].join(' '),
  )
})

/** For each entry of a release, the first of its list: the unbroken run of notes under one heading. */
const listsOf = memoize(({ entries }: Release) => {
  const lists = new Map<Entry, Entry>()
  let first = entries[0]!
  for (const [at, entry] of entries.entries()) {
    if (!continuesList(entries[at - 1] ?? entry, entry)) first = entry
    lists.set(entry, first)
  }
  return lists
})

const headingOf = ({ file, section }: Entry): string => [file, ...section].join('\n')

/** A paragraph ends a list. So does a line that was read as nothing, such as a day's date in a long log. */
const continuesList = (above: Entry, entry: Entry): boolean =>
  headingOf(above) === headingOf(entry) && above.prose === entry.prose && entry.line - above.endLine <= 2

const listOf = ({ origin }: DraftNote): Entry | undefined =>
  origin ? listsOf(origin.entry.release).get(origin.entry) : undefined

const entriesByText = memoize(({ entries }: Catalog) => groupBy(entries, ({ text }) => text))

/** Whether a project uses these words again and again, as for `lock file maintenance`. A backport is no new use. */
function isHabitual({ catalog, clustering }: Review, { origin }: DraftNote): boolean {
  const uses = (origin && entriesByText(catalog).get(origin.entry.text)) ?? []
  return distinct(uses.map(clustering.changeOf)).length >= STOCK_USES
}

/** Whether the notes are separate pieces of work, which a list of commits or of updates words alike. */
function isStockPhrase(review: Review, alike: readonly DraftNote[]): boolean {
  // A note with no credit counts as work of its own.
  const credits = distinct(alike.map((note, index) => creditedIds(note).join() || index)).length
  const isRoutine = ({ text, refs, origin }: DraftNote): boolean =>
    wordsOf(text).size <= MAX_STOCK_WORDS ||
    BARE_UPDATE.test(text) ||
    TRACKER_LIST.test(origin?.entry.section.at(-1) ?? '') ||
    DAY.test(origin?.entry.release.version ?? '') ||
    refs.some(({ type }) => type === 'commit')
  return credits >= STOCK_USES || (credits > 1 && (alike.every(isRoutine) || isHabitual(review, alike[0]!)))
}

/**
 * The sets of notes that should be one. A file repeats a note in another list on purpose: as a highlight, under each
 * team, or both since the last candidate and since the last release. The user's own words belong to no list.
 */
function slipsAmong(review: Review, alike: readonly DraftNote[]): DraftNote[][] {
  const isUsers = alike.some(({ origin }) => origin?.decision.wording !== null)
  return isUsers
    ? [distinctBy(alike, ({ id }) => id)]
    : [...groupBy(alike, listOf).values()].filter((notes) => !isStockPhrase(review, notes))
}

export const repeated: Rule = {
  id: 'repeated',
  title: 'Note repeated within the release',
  style: false,
  check: ({ review, notes }) => {
    const announcing = notes.filter((note) => !note.origin?.change.placeholder)
    const alike = [...groupBy(announcing, keyOf).values()].filter((group) => group.length > 1)
    return alike
      .flatMap((group) => slipsAmong(review, group))
      .flatMap(([first, ...repeats]) =>
        repeats
          .filter((note) => !isKept(note))
          .map((note) => {
            const earlier = first?.origin
            const message = `It repeats ${earlier ? `the note at line ${earlier.entry.line}` : 'another note'}.`
            if (!earlier || earlier.change === note.origin?.change) return { note, message }
            return { note, message, fix: { label: 'Merge them', mergeWith: earlier.change } }
          }),
      )
  },
}
