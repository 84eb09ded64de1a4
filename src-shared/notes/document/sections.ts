import { compareText, groupBy, memoize } from '../../base/collections'
import type { Release } from '../../model/catalog'
import { type Kind, KINDS } from '../../model/kind'
import { versionLabel } from '../../model/version'
import { isAdvisory, type DraftNote, type DraftSection, type VersionSpan } from './document'
import type { Draft } from './drafts'

export const URGENT = 'urgent'
export const HIGHLIGHTS = 'highlights'
export const OVERVIEW = 'overview'

const KIND_TITLES: Readonly<Record<Kind, string>> = {
  security: 'Security',
  removal: 'Removals',
  deprecation: 'Deprecations',
  api: 'API changes',
  feature: 'Features',
  change: 'Changes',
  fix: 'Bug fixes',
  documentation: 'Documentation',
  maintenance: 'Maintenance',
  'known-issue': 'Known issues',
  other: 'Other changes',
}

/** Sections stand in this order until the user moves them. */
const TIERS = ['urgent', 'overview', 'highlights', 'security', 'shared', 'body', 'rest', 'aside'] as const

interface Heading extends Omit<DraftSection, 'notes'> {
  readonly tier: (typeof TIERS)[number]
}

const KIND_HEADINGS = new Map<Kind, Heading>(
  KINDS.map((kind) => {
    const tier = kind === 'security' ? kind : kind === 'other' ? 'rest' : 'body'
    return [kind, { key: `kind:${kind}`, title: KIND_TITLES[kind], kind, tier }]
  }),
)

function headingOf(note: DraftNote, draft: Draft, spans: readonly VersionSpan[]): Heading {
  const heading = (key: string, title: string, tier: Heading['tier']): Heading => ({
    key,
    title,
    kind: null,
    tier,
  })
  if (note.aside?.section === 'advisories')
    return heading('advisories', 'Security advisories from other releases', 'aside')
  if (note.aside) {
    const target = spans.length === 1 ? versionLabel(spans[0]!.version) : 'the new versions'
    return heading('missing', `Not announced in ${target}`, 'aside')
  }
  if (note.actionRequired) return heading(URGENT, 'Action required', 'urgent')
  if (note.highlight) return heading(HIGHLIGHTS, 'Highlights', 'highlights')
  if (opensRelease(note, draft)) return heading(OVERVIEW, 'Overview', 'overview')
  if (draft.groupBy === 'kind' || note.kind === 'security') return KIND_HEADINGS.get(note.kind)!
  // A change appears once: under its first group, or among those that several packages share.
  const [name, another] = draft.groupBy === 'group' ? note.groups : note.packages
  if (name === undefined) return heading('ungrouped', KIND_TITLES.other, 'rest')
  if (another && draft.groupBy === 'package') return heading('packages', 'Several packages', 'shared')
  return heading(`${draft.groupBy}:${name.toLowerCase()}`, name, 'body')
}

/** The paragraphs with which a release introduces its list. Among several releases they introduce nothing. */
function opensRelease({ origin, kind }: DraftNote, { scope }: Draft): boolean {
  if (!origin || kind !== 'other' || scope.length !== 1 || scope[0]?.type !== 'release') return false
  const { prose, section, release, index } = origin.entry
  if (!prose || section.length > 0 || (release.prerelease && release.version !== scope[0].version))
    return false
  return index < (firstItemOf(release)?.index ?? -1)
}

const firstItemOf = memoize((release: Release) => release.entries.find((entry) => !entry.prose))

/** Sorts notes into sections. Within one, those that the user has not moved keep the order given. */
export function sectionsOf(
  notes: readonly DraftNote[],
  draft: Draft,
  spans: readonly VersionSpan[],
): DraftSection[] {
  const kindRank = ({ kind }: Heading): number => (kind ? KINDS.indexOf(kind) : 0)
  const usual = [...groupBy(notes, (note) => headingOf(note, draft, spans).key).values()]
    .map((own) => ({ ...headingOf(own[0]!, draft, spans), notes: own.sort(compareNotes) }))
    .sort(
      (a, b) =>
        TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier) ||
        kindRank(a) - kindRank(b) ||
        compareText(a.key, b.key),
    )
  // Action-required notes always lead. The other two follow them, even if they arose after the last move.
  const leading = [URGENT, ...[OVERVIEW, HIGHLIGHTS].filter((key) => !draft.sectionOrder.includes(key))]
  const chosen = new Map([...new Set([...leading, ...draft.sectionOrder])].map((key, rank) => [key, rank]))
  return usual.sort((a, b) => (chosen.get(a.key) ?? chosen.size) - (chosen.get(b.key) ?? chosen.size))
}

function compareNotes(a: DraftNote, b: DraftNote): number {
  // An item after an advisory's heading would read as part of it.
  if (isAdvisory(a) !== isAdvisory(b)) return isAdvisory(a) ? 1 : -1
  if (a.position !== null && b.position !== null) return a.position - b.position
  return (
    Number(a.position === null) - Number(b.position === null) ||
    Number(b.highlight) - Number(a.highlight) ||
    Number(b.aside?.open ?? false) - Number(a.aside?.open ?? false)
  )
}

/** The `sectionOrder` that puts one section at `index`. */
export function moveSection(sections: readonly DraftSection[], key: string, index: number): string[] {
  return sections
    .map((section) => section.key)
    .filter((each) => each !== key)
    .toSpliced(index, 0, key)
}
