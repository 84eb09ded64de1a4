import { compareText, groupBy } from '../base/collections'
import { type Kind, KIND_LABELS, KINDS } from '../model/kind'
import type { Review } from '../model/review'
import type { PassedAdvisory } from './advisories'
import { type GuideLine, linesByPart, type PartId } from './guide-lines'
import { labelOf } from './remarks'
import { isDowngrade, type Upgrade } from './upgrade'

export const GROUPINGS = ['kind', 'release', 'group'] as const
export type Grouping = (typeof GROUPINGS)[number]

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

const NO_GROUP = 'No group'

/** An upgrade in the order that it should be read, with each change once. Empty parts are left out. */
export function buildGuide(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
  grouping: Grouping,
): Part[] {
  const linesOf = linesByPart(review, upgrade, advisories)
  return outlineOf(upgrade, grouping).flatMap(({ by, ...heading }) => {
    const lines = linesOf.get(heading.id)
    return lines
      ? { ...heading, sections: by ? sectionsOf(review, lines, by) : [{ title: null, lines }] }
      : []
  })
}

function outlineOf(upgrade: Upgrade, by: Grouping): (Omit<Part, 'sections'> & { by?: Grouping })[] {
  const [from, to] = [labelOf(upgrade.from), labelOf(upgrade.to)]
  const missing = {
    id: 'missing',
    title: `Not announced in ${to}`,
    hint: `In ${from}, but not in the notes of ${to} or of what it builds on. That does not prove that ${to} lacks them.`,
  } as const
  const downgrade = isDowngrade(upgrade)
  return [
    // What is given up is the main news of a downgrade.
    ...(downgrade ? [{ ...missing, by }] : []),
    { id: 'action', title: 'Action required' },
    { id: 'security', title: 'Security' },
    { id: 'retired', title: 'Removals and deprecations', by: 'kind' },
    { id: 'gained', title: 'Gained', by },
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

function sectionsOf(review: Review, lines: readonly GuideLine[], grouping: Grouping): GuideSection[] {
  const sections = <K>(
    keyOf: (line: GuideLine) => K,
    compare: (a: K, b: K) => number,
    titleOf: (key: K) => string,
  ): GuideSection[] =>
    [...groupBy(lines, keyOf)]
      .sort(([a], [b]) => compare(a, b))
      .map(([key, own]) => ({ title: titleOf(key), lines: own }))
  switch (grouping) {
    case 'kind':
      return sections<Kind>(
        (line) => review.decisionOf(line.change).kind,
        (a, b) => KINDS.indexOf(a) - KINDS.indexOf(b),
        (kind) => KIND_LABELS[kind],
      )
    case 'release':
      return sections(
        (line) => line.release,
        (a, b) => a.index - b.index,
        labelOf,
      )
    case 'group':
      // A change of several groups goes under its first, so that it is still read once.
      return sections(
        (line) => review.decisionOf(line.change).groups[0] ?? NO_GROUP,
        (a, b) =>
          Number(a === NO_GROUP) - Number(b === NO_GROUP) || compareText(a.toLowerCase(), b.toLowerCase()),
        (group) => group,
      )
  }
}
