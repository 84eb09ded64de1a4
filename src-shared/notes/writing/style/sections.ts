import { commonest, groupBy } from '../../../base/collections'
import { type Kind, KINDS } from '../../../model/kind'
import { sectionRequiresAction } from '../../../parse/notes/action-required'
import { kindOfSection } from '../../../parse/notes/kinds'
import type { Syntax } from '../syntax/syntax'
import { mergedOrder, RECENT_NOTES } from './habits'
import { retitled, underlined } from './heading'
import type { ReleasePart } from './layout'

/** A section's heading, as lines of the file. */
export interface Title {
  readonly name: string
  readonly lines: readonly string[]
}

/** Where a note goes: its headings, outermost first, and a published note that stands there. */
export interface Shelf {
  readonly titles: readonly Title[]
  readonly example?: ReleasePart
}

export interface Shelving {
  /** `section` is the note's headings in its own file, which hold if this file has them too. */
  readonly shelfFor: (kind: Kind, actionRequired: boolean, section: readonly string[]) => Shelf
  /** The section with these titles, made like the others if the file has not had it. */
  readonly shelfNamed: (names: readonly string[]) => Shelf
  /** Lower for a section that comes earlier in a release. */
  readonly rankOf: (name: string) => number
}

/** Names for a section that the file has not needed yet: Keep a Changelog's, then the usual nouns. In their order. */
const NAMES: readonly (readonly [Kind, string, string])[] = [
  ['feature', 'Added', 'Features'],
  ['change', 'Changed', 'Improvements'],
  ['deprecation', 'Deprecated', 'Deprecations'],
  ['removal', 'Removed', 'Removals'],
  ['fix', 'Fixed', 'Bug fixes'],
  ['security', 'Security', 'Security'],
  ['known-issue', 'Known issues', 'Known issues'],
  ['other', 'Changed', 'Other changes'],
]
/** Kinds that go under a broader section, if the file has that, rather than get one of their own. */
const BROADER: Partial<Record<Kind, readonly Kind[]>> = {
  api: ['change', 'other'],
  documentation: ['maintenance', 'other', 'change'],
  maintenance: ['other', 'change'],
  change: ['other'],
  other: ['change', 'maintenance'],
}
/** `Added`, `Fixed`: a section named as in Keep a Changelog. */
const PARTICIPLE = /^\W*(?:added|changed|fixed|removed)$/i
/** `Other changes`, `Miscellaneous`, `What's Changed`: a section that takes any note. */
const CATCH_ALL = /^\W*(?:other|misc|uncategori[sz]ed|general|(?:what['’]s )?change[sd]\b(?! by| since| in))/i
/** `Tests`, `Dependencies`, `Performance`: a section for only some of the notes of its kind. */
const NARROW = /^\W*(?:test|ci\b|continuous|styl|build|refactor|depend|deps|packag|vendor|perf|revert)/i
const BULLET = /^\s*[-*+] /
/** `Patch Changes`: a section for a step of the version, whatever the note's kind. */
const PATCH_CHANGES = /^patch changes$/i
/** The picture that opens a section's name: `🐛 `, `:bug: `. */
const PICTURE = /(?:\p{Extended_Pictographic}\uFE0F?|:\w+:) */u
const TITLE_CASE = /^\W*\p{Lu}\S* \p{Lu}/u
const WORD_START = /(?<= )\p{Ll}/gu

const DEFAULT_TITLES: Readonly<Record<Syntax, (name: string) => string[]>> = {
  markdown: (name) => [`### ${name}`],
  rst: (name) => underlined(name, '~'),
  asciidoc: (name) => [`=== ${name}`],
  plain: (name) => [`${name}:`],
}

/** The releases that show whether a file has sections today. */
const RECENT_RELEASES = 5

const keyOf = (names: readonly string[]): string => names.join('\n').toLowerCase()
const namesOf = ({ titles }: Shelf): string[] => titles.map(({ name }) => name)
const kindOfName = (name: string): Kind | null =>
  kindOfSection(name) ?? (CATCH_ALL.test(name) ? 'other' : null)

/** Learns from the notes of each release, nearest release first. */
export function learnShelving(releases: readonly (readonly ReleasePart[])[], syntax: Syntax): Shelving {
  const notes = releases.flat()
  const shelves = notes.map((example) => ({
    // Only below a heading that is itself a bullet does a note need another indent than the usual.
    example: BULLET.test(example.under.at(-1)?.part.lines[0] ?? '') ? example : undefined,
    titles: example.under.map(({ name, part }) => ({ name, lines: part.lines })),
  }))
  const byPath = groupBy(shelves, (shelf) => keyOf(namesOf(shelf)))
  // Headings below the one that names the kind are components, of which a new note knows nothing.
  const ofKinds = shelves.map(({ titles, example }) => {
    const last = titles.findLastIndex(({ name }) => kindOfName(name) !== null)
    const own = titles.slice(0, last + 1)
    return {
      titles: own,
      example: own.length === titles.length ? example : undefined,
      kind: kindOfName(own.at(-1)?.name ?? ''),
      isUrgent: own.some(({ name }) => sectionRequiresAction(name)),
    }
  })
  const recent = ofKinds.slice(0, RECENT_NOTES)
  const sorted = ofKinds.filter(({ kind }) => kind !== null && kind !== 'other').slice(0, RECENT_NOTES)
  const latest = releases.filter((own) => own.length > 0).slice(0, RECENT_RELEASES)
  const shareWith = (test: (name: string) => boolean): number =>
    latest.filter((own) => own.some(({ under }) => under.some(({ name }) => test(name)))).length /
    latest.length
  const mostlyHeaded =
    shelves.slice(0, RECENT_NOTES).filter(({ titles }) => titles.length > 0).length > recent.length / 2
  const namesKinds = shareWith((name) => kindOfSection(name) !== null && !NARROW.test(name)) > 1 / 2
  const isSorted = notes.length === 0 || (mostlyHeaded && namesKinds)
  const usual = <S extends Shelf>(candidates: readonly S[]): S | undefined =>
    commonest(candidates.slice(0, RECENT_NOTES), (shelf) => keyOf(namesOf(shelf)))
  const find = (kind: Kind): Shelf | undefined =>
    usual(
      ofKinds.filter(
        (shelf) => shelf.kind === kind && !shelf.isUrgent && !NARROW.test(namesOf(shelf).at(-1) ?? ''),
      ),
    )

  const model = usual(sorted.filter(({ isUrgent }) => !isUrgent)) ?? sorted[0]
  const title = model?.titles.at(-1)
  const invent = (kind: Kind): Shelf => {
    if (
      model &&
      title &&
      sorted.some((shelf) => PATCH_CHANGES.test(namesOf(shelf).join())) &&
      kind !== 'feature'
    )
      return find('fix') ?? model
    const names = sorted.flatMap(namesOf)
    const [, participle, noun] = NAMES.find(([each]) => each === kind) ?? NAMES.at(-1)!
    let name = !title || names.some((each) => PARTICIPLE.test(each)) ? participle : noun
    if (title && title.name === title.name.toUpperCase()) name = name.toUpperCase()
    else if (names.some((each) => TITLE_CASE.test(each)))
      name = name.replace(WORD_START, (letter) => letter.toUpperCase())
    return {
      titles: [...(model?.titles.slice(0, -1) ?? []), titleLike(title, name, syntax)],
      example: model?.example,
    }
  }

  // A heading that every release has, above most of its notes, is part of the form.
  const commonestShelf = usual(shelves)
  const isStanding =
    latest.length > 2 && shareWith((name) => name === commonestShelf?.titles.at(-1)?.name) === 1
  const standing = isStanding ? commonestShelf : undefined
  const order = mergedOrder(
    releases.map((own) => own.flatMap(({ under }) => under.map(({ name }) => name.toLowerCase()))),
    (placed, name) => Math.ceil(rankIn(placed, name)),
  )
  return {
    shelfFor: (kind, actionRequired, section) => {
      const own = section.length > 0 ? byPath.get(keyOf(section))?.[0] : undefined
      const urgent =
        actionRequired && isSorted ? usual(ofKinds.filter(({ isUrgent }) => isUrgent)) : undefined
      if (urgent && !section.some(sectionRequiresAction)) return urgent
      if (own && (isSorted || kindOfSection(section.at(-1)!) === null)) return own
      if (!isSorted)
        return (
          standing ?? usual(recent.filter((shelf) => (shelf.kind ?? 'other') === 'other')) ?? { titles: [] }
        )
      return urgent ?? [kind, ...(BROADER[kind] ?? [])].map(find).find(Boolean) ?? invent(kind)
    },
    shelfNamed: (names) => {
      const peer = shelves.find(({ titles }) => titles.length === names.length)
      const titles = names.map((name, depth) => titleLike(peer?.titles[depth] ?? title, name, syntax))
      return byPath.get(keyOf(names))?.[0] ?? { titles }
    },
    rankOf: (name) => rankIn(order, name),
  }
}

function titleLike(model: Title | undefined, name: string, syntax: Syntax): Title {
  const words = model?.name.replace(PICTURE, '') ?? ''
  if (!model?.lines.some((line) => line.includes(words))) return { name, lines: DEFAULT_TITLES[syntax](name) }
  return {
    name,
    lines: retitled(model.lines, (line) => line.replace(PICTURE, '').replace(words, () => name)),
  }
}

function conventionalRank(name: string): number {
  if (sectionRequiresAction(name)) return -1
  const rank = NAMES.findIndex(([kind]) => kind === kindOfSection(name))
  return rank < 0 ? KINDS.length : rank
}

/** A section that the file has not had goes before the first that convention puts after it. */
function rankIn(order: readonly string[], name: string): number {
  const known = order.indexOf(name.toLowerCase())
  if (known >= 0) return known
  const own = conventionalRank(name)
  const next = order.findIndex((other) => kindOfName(other) !== null && conventionalRank(other) > own)
  return (next < 0 ? order.length : next) - 1 + (own + 2) / (KINDS.length + 3)
}
