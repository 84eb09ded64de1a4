import { distinct, memoize } from '../../base/collections'
import { membersOf, objectAt, sourceAt } from '../../base/json-members'
import { listOf } from '../../base/list-of'
import type { Release } from '../../model/catalog'
import { groupOfSig } from './labels'
import type { KrelMap } from './map'

type Fields = Readonly<Record<string, unknown>>

const recordsOfRelease = memoize(({ krelJson = [] }: Release) =>
  krelJson.map((json) => new Map(membersOf(json).map(({ key, source }) => [key, source]))),
)

/** The records in the krel JSON of these releases, as they are written, by pull request. The first file's stand. */
export function recordsOf(releases: Iterable<Release>): Map<string, string> {
  const records = new Map<string, string>()
  for (const file of distinct(releases).flatMap(recordsOfRelease))
    for (const [key, source] of file) if (!records.has(key)) records.set(key, source)
  return records
}

export function fieldsOf(record: string): Fields {
  return Object(JSON.parse(record)) as Fields
}

/** The labels in a field that people edit by hand, and that may hold anything. */
export function labelsIn(field: unknown): string[] {
  return Array.isArray(field) ? field.filter((label) => typeof label === 'string') : []
}

/** krel omits an empty list and a false flag, so that these mean the same as no field. */
function unlessEmpty(value: unknown): unknown {
  return value === false || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value
}

/** The fields of a record that krel lets a map set. It ignores any other. */
const MAPPED_FIELDS = new Set(
  'text author documentation areas kinds sigs feature action_required do_not_publish'.split(' '),
)

/** The record with a map laid over it. Every field that the map does not alter stays as it is written. */
export function withMap(record: string, { pr, releasenote }: KrelMap): string {
  const before = fieldsOf(record)
  const differs = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(unlessEmpty(value)) !== JSON.stringify(unlessEmpty(before[field]))
  const mapped = Object.entries(releasenote).filter(([field]) => MAPPED_FIELDS.has(field))
  const given = Object.fromEntries(mapped.filter(differs))
  if (Object.keys(given).length === 0) return record

  const altered = { ...following(pr, before, given), ...Object.fromEntries(mapped), is_mapped: true }
  const sources = new Map(membersOf(record).map(({ key, source }) => [key, source]))
  for (const [field, value] of Object.entries(altered).filter(differs)) {
    if (unlessEmpty(value) === undefined) sources.delete(field)
    else sources.set(field, sourceAt(2, value))
  }
  return objectAt(1, sources)
}

/** The last name in a profile's address: `dev-one`, in `https://github.com/dev-one`. */
const PROFILE_NAME = /[^/]*$/

/** The fields that krel makes from those that are `given` anew. */
function following(pr: number, before: Fields, given: Fields): Fields {
  const [kinds, sigs] = [labelsIn(given.kinds), labelsIn(given.sigs)]
  const profile = 'author' in given && {
    author_url: wordsIn(before.author_url).replace(PROFILE_NAME, () => wordsIn(given.author)),
  }
  const isRewritten = 'text' in given || 'author' in given || 'sigs' in given
  return {
    ...profile,
    ...(isRewritten && { markdown: markdownOf(pr, { ...before, ...given, ...profile }) }),
    // krel means by these "several kinds" and "several SIGs".
    ...('kinds' in given && { feature: kinds.includes('feature'), duplicate_kind: kinds.length > 1 }),
    ...('sigs' in given && { duplicate: sigs.length > 1 }),
  }
}

const wordsIn = (field: unknown): string => (typeof field === 'string' ? field : '')

/** `Words ([#12](…), [@dev-one](…)) [SIG Apps and Node]`, with links only if the record's Markdown had them. */
function markdownOf(pr: number, { text, markdown, pr_url, author, author_url, sigs }: Fields): string {
  const hasLinks = wordsIn(markdown).includes(`[#${pr}](`)
  const link = (label: string, url: unknown): string =>
    hasLinks && url ? `[${label}](${wordsIn(url)})` : label
  const credit = [link(`#${pr}`, pr_url), ...(author ? [link(`@${wordsIn(author)}`, author_url)] : [])]
  const groups = labelsIn(sigs).toSorted().map(groupOfSig)
  const owners = groups.length > 0 ? ` [SIG ${listOf(groups)}]` : ''
  return `${wordsIn(text).trim().replaceAll('\n', '\n  ')} (${credit.join(', ')})${owners}`
}
