import { distinct, groupBy, memoize } from '../../base/collections'
import {
  compareGroupHeadings,
  type GroupHeading,
  groupHeadingOf,
  namedHeading,
  UNGROUPED,
} from '../../compare/grouping'
import { type PartHeading, partHeadings } from '../../compare/guide'
import { partOf } from '../../compare/guide-lines'
import type { Entry, Release } from '../../model/catalog'
import { KIND_TITLES } from '../../model/kind'
import { versionLabel } from '../../model/version'
import { sectionRequiresAction } from '../../parse/notes/action-required'
import { isDecided } from '../../triage/decisions'
import { bumpHeadingOf } from './bump-heading'
import { isAdvisory, type DraftNote, type DraftSection, type Origin, type VersionSpan } from './document'
import { type Draft, groupingOf, keepsHeadings } from './drafts'
import { ownHeadingOf } from './own-heading'

export const URGENT = 'urgent'
export const HIGHLIGHTS = 'highlights'
export const OVERVIEW = 'overview'
/** Opens the key of a section that has the changelog's own heading. */
export const OWN = 'heading'

/** Whether a section stands for a part of the changelog itself, in the place of its notes' kinds. */
export function isHeadingKey(key: string): boolean {
  return key === OVERVIEW || key.startsWith(`${OWN}:`)
}

/** Whether a note joins a section by storing its key, since no kind or mark leads there. */
export function isChosenByKey(key: string): boolean {
  return isHeadingKey(key) || key === UNGROUPED.key || key.startsWith('group:') || key.startsWith('release:')
}

interface Heading extends GroupHeading, Omit<DraftSection, 'notes'> {
  /** The place of its part among those of a guide. Sections stand in this order until the user moves them. */
  readonly tier: number
}

const leading = (key: string, title: string): Heading => ({ key, title, kind: null, rank: 0, tier: -1 })
const URGENT_HEADING = leading(URGENT, 'Action required')
const HIGHLIGHTS_HEADING = leading(HIGHLIGHTS, 'Highlights')
const OVERVIEW_HEADING = leading(OVERVIEW, 'Overview')
const SEVERAL_PACKAGES: GroupHeading = { key: 'packages', title: 'Several packages', kind: null, rank: -1 }

/** A draft of upgrades has the parts and sections of the Compare view. Any other has only the sections. */
function headingOf(note: DraftNote, draft: Draft, parts: readonly PartHeading[], hasList: boolean): Heading {
  const isGuide = draft.scope.every(({ type }) => type === 'upgrade')
  const standing = note.inGuide?.standing ?? 'gained'
  const id = partOf(standing, note)
  if (id === 'action') return URGENT_HEADING
  if (note.highlight && !note.aside) return HIGHLIGHTS_HEADING
  if (isOfSoleRelease(note, draft)) {
    if (isFiledAsHighlight(note.origin)) return HIGHLIGHTS_HEADING
    if (hasList && note.kind === 'other' && openingOf(note.origin.entry.release).has(note.origin.entry))
      return OVERVIEW_HEADING
  }

  const tier = parts.findIndex((part) => part.id === (id === 'retired' && !isGuide ? 'gained' : id))
  const { title, hint, grouped } = parts[tier]!
  const own = isAsFiled(note) && filedHeadingOf(note, draft, parts)
  if (own) return own
  if (id === 'security') return { ...groupOf(note, 'kind'), tier }
  if (!grouped) return { key: id, title, hint, kind: null, rank: 0, tier }
  const group = groupOf(note, grouped === 'byKind' ? 'kind' : groupingOf(draft))
  const part = { title, subtitle: group.title }
  if (standing === 'gained') return isGuide ? { ...group, part, tier } : { ...group, tier }
  // What a downgrade gives up must not be taken for news, by a reader or by a format that goes by kinds.
  return {
    ...group,
    key: `${id}:${group.key}`,
    title: `${title}: ${group.title}`,
    kind: null,
    part,
    hint,
    tier,
  }
}

/** The changelog's own heading above a note, wherever the draft shows that note. */
function filedHeadingOf(note: DraftNote, draft: Draft, parts: readonly PartHeading[]): Heading | null {
  const title = note.origin && keepsHeadings(draft) && ownHeadingOf(note.origin.entry)
  return title ? { ...namedHeading(OWN, title), tier: parts.findIndex(({ id }) => id === 'gained') } : null
}

function groupOf(note: DraftNote, grouping: ReturnType<typeof groupingOf>): GroupHeading {
  const { kind, groups, packages, inGuide, origin } = note
  if (grouping !== 'package')
    return groupHeadingOf(grouping, { kind, groups, release: (inGuide ?? origin?.entry)?.release ?? null })
  const [name, another] = packages
  return name === undefined ? UNGROUPED : another ? SEVERAL_PACKAGES : namedHeading('package', name)
}

function partsFor([span, ...others]: readonly VersionSpan[]): PartHeading[] {
  return span && others.length === 0
    ? partHeadings(versionLabel(span.previous), versionLabel(span.version), span.isDowngrade ?? false)
    : partHeadings('the old version', 'the new version', false)
}

/** How a release opens, and what it singles out, mean nothing among several releases or from a pre-release. */
function isOfSoleRelease(note: DraftNote, { scope }: Draft): note is DraftNote & { origin: Origin } {
  if (!note.origin || scope.length !== 1 || scope[0]?.type !== 'release') return false
  const { prerelease, version } = note.origin.entry.release
  return !prerelease || version === scope[0].version
}

/** Choosing a kind for a note sends it to that kind's section. An advisory is an article among the security notes. */
function isAsFiled(note: DraftNote): note is DraftNote & { origin: Origin } {
  return note.origin !== null && !isDecided(note.origin.decision, 'kind') && !isAdvisory(note)
}

/** `Highlights`, `🎉 Release highlights`. */
const HIGHLIGHTS_TITLE = /^\W*(?:release )?highlights\W*$/i

/** Choosing a kind for such a note sends it to that kind's section. */
function isFiledAsHighlight({ entry, decision }: Origin): boolean {
  return entry.section.some((title) => HIGHLIGHTS_TITLE.test(title)) && !isDecided(decision, 'kind')
}

/** `Release Summary`, `Overview`. */
const SUMMARY_TITLE = /^\W*(?:release )?(?:summary|overview)\W*$/i
/** A bullet that is only an address, which belongs to the paragraph above it. */
const ADDRESS = /^<?https?:\S+$/

/** The paragraphs with which a release introduces its list. */
const openingOf = memoize(({ entries }: Release): ReadonlySet<Entry> => {
  const end = entries.findIndex(({ prose, text }) => !prose && !ADDRESS.test(text))
  const above = entries.slice(0, end < 0 ? undefined : end)
  return new Set(above.filter(({ section }) => section.every((title) => SUMMARY_TITLE.test(title))))
})

function isUnder(entry: Entry, key: string): boolean {
  if (key === OVERVIEW) return openingOf(entry.release).has(entry)
  const title = ownHeadingOf(entry)
  if (title === null || entry.section.some(sectionRequiresAction)) return false
  return [OWN, 'group'].some((field) => namedHeading(field, title).key === key)
}

/** Finds where a changelog has the section that was chosen for a note. One that needs action goes with those that do. */
export function withNeighbour(note: DraftNote, inScope: readonly DraftNote[]): DraftNote {
  const { section, origin, actionRequired } = note
  if (section === null || actionRequired) return note
  const neighbour = [origin, ...inScope.map((each) => each.origin)].find(
    (each) => each && isUnder(each.entry, section),
  )?.entry
  return neighbour ? { ...note, neighbour } : note
}

/**
 * Sorts notes into sections. Within one, those that the user has not moved keep the order given. A chosen section holds
 * while any note has its heading, even one of the `absent`. After that, the notes that chose it are sorted as usual.
 */
export function sectionsOf(
  notes: readonly DraftNote[],
  absent: readonly DraftNote[],
  draft: Draft,
  spans: readonly VersionSpan[],
): DraftSection[] {
  const parts = partsFor(spans)
  const hasList = notes.some(({ origin }) => !origin?.entry.prose)
  const unmoved = (note: DraftNote): Heading => headingOf(note, draft, parts, hasList)
  const choices = notes.some(({ section }) => section !== null)
    ? groupBy(
        [...notes, ...absent].flatMap((note) =>
          [filedHeadingOf(note, draft, parts) ?? [], unmoved(note)].flat(),
        ),
        ({ key }) => key,
      )
    : undefined
  const shown = (note: DraftNote): Heading => {
    const { section, actionRequired, highlight, aside } = note
    const isFree = section !== null && isChosenByKey(section) && !actionRequired && !highlight && !aside
    return (isFree && choices?.get(section)?.[0]) || unmoved(note)
  }
  const usual = [...groupBy(notes, (note) => shown(note).key).values()].map((own) => ({
    ...shown(own[0]!),
    notes: own,
  }))
  if (usual.some(({ key }) => key.startsWith(OWN))) {
    // Among the changelog's own headings, every section stands where the changelog has it.
    const keys = notes.map(
      (note) => (filedHeadingOf(note, draft, parts) ?? (isAsFiled(note) ? unmoved(note) : null))?.key,
    )
    for (const section of usual) {
      const place = keys.indexOf(section.key)
      if (section.tier >= 0) section.rank = place < 0 ? notes.length + section.rank : place
    }
  }
  usual.sort((a, b) => a.tier - b.tier || compareGroupHeadings(a, b))
  for (const { notes } of usual) notes.sort(compareNotes)
  for (const section of usual) section.title = bumpTitleOf(section) ?? section.title
  const [only, another] = usual.filter(({ tier }) => tier >= 0)
  // With no section to be other than, these are simply the changes.
  if (only && !another && !only.part && only.title === KIND_TITLES.other) only.title = KIND_TITLES.change
  // Action-required notes always lead. The other two follow them, even if they arose after the last move.
  const first = [URGENT, ...[OVERVIEW, HIGHLIGHTS].filter((key) => !draft.sectionOrder.includes(key))]
  const chosen = new Map([...new Set([...first, ...draft.sectionOrder])].map((key, rank) => [key, rank]))
  return usual.sort((a, b) => (chosen.get(a.key) ?? chosen.size) - (chosen.get(b.key) ?? chosen.size))
}

/**
 * A minor change need not be a feature, nor a patch a fix, so a section of them keeps the source's heading. Notes that
 * were added or moved to it have no say, or the title would change under the editor's hands.
 */
function bumpTitleOf({ kind, part, notes }: DraftSection): string | undefined {
  if (part || (kind !== 'feature' && kind !== 'fix')) return undefined
  const unmoved = notes.flatMap(({ origin }) =>
    origin && !isDecided(origin.decision, 'kind') ? origin.entry : [],
  )
  const titles = distinct(unmoved.map(bumpHeadingOf))
  return titles.length === 1 ? titles[0]?.replace('Changes', 'changes') : undefined
}

function compareNotes(a: DraftNote, b: DraftNote): number {
  // An item after an advisory's heading would read as part of it.
  if (isAdvisory(a) !== isAdvisory(b)) return isAdvisory(a) ? 1 : -1
  if (a.position !== null && b.position !== null) return a.position - b.position
  return (
    Number(a.position === null) - Number(b.position === null) || Number(b.highlight) - Number(a.highlight)
  )
}

/** The `sectionOrder` that puts one section at `index`. */
export function moveSection(sections: readonly DraftSection[], key: string, index: number): string[] {
  return sections
    .map((section) => section.key)
    .filter((each) => each !== key)
    .toSpliced(index, 0, key)
}

/** `Gained: Features`, for where headings have one level. */
export function titleInPart({ title, part }: DraftSection): string {
  return part ? `${part.title}: ${part.subtitle}` : title
}
