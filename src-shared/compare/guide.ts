import { groupBy } from '../base/collections'
import type { Review } from '../model/review'
import type { PassedAdvisory } from './advisories'
import { compareGroupHeadings, groupHeadingOf, type Grouping } from './grouping'
import { filingInGuide, type GuideLine, linesByPart, type PartId, placeChanges } from './guide-lines'
import { labelOf } from './remarks'
import { isDowngrade, type Upgrade } from './upgrade'

export interface GuideSection {
  /** Null for the only section of a part that is not grouped. */
  readonly title: string | null
  readonly lines: readonly GuideLine[]
}

export interface Part {
  readonly id: PartId
  readonly title: string
  /** What the title alone might be misread on. */
  readonly hint?: string
  readonly sections: readonly GuideSection[]
}

export interface PartHeading extends Omit<Part, 'sections'> {
  /** Set for a part with sections: by kind, or as the user chose. */
  readonly grouped?: 'byKind' | 'asChosen'
}

/** An upgrade in the order that it should be read, with each change once. Empty parts are left out. */
export function buildGuide(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
  grouping: Grouping,
): Part[] {
  const linesOf = linesByPart(review, placeChanges(review, upgrade, advisories))
  const headings = partHeadings(labelOf(upgrade.from), labelOf(upgrade.to), isDowngrade(upgrade))
  return headings.flatMap(({ grouped, ...heading }) => {
    const lines = linesOf.get(heading.id)
    if (!lines) return []
    if (!grouped) return { ...heading, sections: [{ title: null, lines }] }
    return { ...heading, sections: sectionsOf(review, lines, grouped === 'byKind' ? 'kind' : grouping) }
  })
}

/** The parts of a guide, in order. The Compare view, the command line and a draft all have these. */
export function partHeadings(from: string, to: string, downgrade: boolean): PartHeading[] {
  const missing: PartHeading = {
    id: 'missing',
    title: `Not announced in ${to}`,
    hint: `In ${from}, but not in the notes of ${to} or of what it builds on. That does not prove that ${to} lacks them.`,
  }
  return [
    { id: 'action', title: 'Action required' },
    // What is given up is the main news of a downgrade.
    ...(downgrade ? [{ ...missing, grouped: 'asChosen' } as const] : []),
    { id: 'security', title: 'Security' },
    { id: 'retired', title: 'Removals and deprecations', grouped: 'byKind' },
    { id: 'gained', title: 'Gained', grouped: 'asChosen' },
    { id: 'shared', title: `Already had in ${from}`, hint: 'Announced on both branches since they parted.' },
    ...(downgrade ? [] : [missing]),
    {
      id: 'advisories',
      title: 'Advisories passed on the way',
      hint: `Announced in releases that ${to} does not build on. A branch that is cut after a fix does not repeat the advisory.`,
    },
    { id: 'cancelled', title: 'Made and then reverted' },
    { id: 'placeholders', title: 'Placeholders' },
  ]
}

export function linesIn({ sections }: Part): GuideLine[] {
  return sections.flatMap(({ lines }) => lines)
}

/** The guide with only the lines that pass a test. Sections and parts that it empties are left out. */
export function keepLines(parts: readonly Part[], test: (line: GuideLine) => boolean): Part[] {
  return parts.flatMap((part) => {
    const sections = part.sections
      .map((section) => ({ ...section, lines: section.lines.filter(test) }))
      .filter(({ lines }) => lines.length > 0)
    return sections.length > 0 ? { ...part, sections } : []
  })
}

function sectionsOf(review: Review, lines: readonly GuideLine[], grouping: Grouping): GuideSection[] {
  const headed = lines.map((line) => {
    const { kind, groups } = filingInGuide(review, line)
    return { line, heading: groupHeadingOf(grouping, { kind, groups, release: line.release }) }
  })
  return [...groupBy(headed, ({ heading }) => heading.key).values()]
    .sort(([a], [b]) => compareGroupHeadings(a!.heading, b!.heading))
    .map((own) => ({ title: own[0]!.heading.title, lines: own.map(({ line }) => line) }))
}
