import { distinct, getOrCreate } from '../../base/collections'
import { guessRoutine } from '../routine'
import { roleOf } from '../work/file-roles'
import { subjectLabel } from '../work/subject'
import type { Work } from '../work/work'

/** How much earlier work of one sort there was, and how much of it had a note. */
export interface Tally {
  all: number
  noted: number
}

/** What the project's earlier releases announced, and what they left out. */
export interface Habits {
  /** Set where the project nearly always announces the work that a routine rule gives this reason for. */
  readonly announces: (reason: string) => Tally | null
  /** The reason, where the project nearly never announces work like this. */
  readonly leavesOut: (work: Work) => string | null
}

/** Fewer pieces than this show no habit of announcing. */
const MIN_ANNOUNCED = 6
/** A habit of leaving out silences work, so it takes more pieces to show. */
const MIN_LEFT_OUT = 12
const NEARLY_NEVER = 0.05
/** The less a project notes at all, the longer a run without notes may be chance. */
const MAX_CHANCE = 0.005
const NEARLY_ALWAYS = 0.8
/** Where less of the product's work than this can be traced to a note, the notes cite too little to learn from. */
const MIN_TRACED = 0.15
/** Deep enough to tell a package's folders apart, and shallow enough to have a history. */
const AREA_DEPTH = 3

/** The folders of the product that it changes. */
function areasOf({ files }: Work): string[] {
  const paths = files.map(({ path }) => path).filter((path) => roleOf(path) === 'product')
  return distinct(paths.map((path) => path.split('/').slice(0, -1).slice(0, AREA_DEPTH).join('/') || path))
}

export function learnHabits(earlier: readonly Work[], noted: ReadonlySet<Work>): Habits {
  const [byReason, byArea, byLabel] = [
    new Map<string, Tally>(),
    new Map<string, Tally>(),
    new Map<string, Tally>(),
  ]
  const product: Tally = { all: 0, noted: 0 }
  for (const work of earlier) {
    const talliesOf = (tallies: Map<string, Tally>, keys: readonly string[]): Tally[] =>
      keys.filter(Boolean).map((key) => getOrCreate(tallies, key, () => ({ all: 0, noted: 0 })))
    const reason = guessRoutine(work)?.reason
    const tallies = reason
      ? talliesOf(byReason, [reason])
      : [product, ...talliesOf(byArea, areasOf(work)), ...talliesOf(byLabel, [subjectLabel(work)])]
    for (const tally of tallies) {
      tally.all++
      if (noted.has(work)) tally.noted++
    }
  }
  const isTelling = ({ all }: Tally): boolean =>
    all >= MIN_LEFT_OUT && (1 - product.noted / product.all) ** all <= MAX_CHANCE
  const isRare = (tally?: Tally): tally is Tally =>
    tally !== undefined && tally.noted <= NEARLY_NEVER * tally.all && isTelling(tally)
  const figures = ({ noted, all }: Tally): string =>
    `Earlier releases noted ${noted} of ${all} pieces of work`
  return {
    announces: (reason) => {
      const tally = byReason.get(reason)
      return tally && tally.all >= MIN_ANNOUNCED && tally.noted >= NEARLY_ALWAYS * tally.all ? tally : null
    },
    leavesOut: (work) => {
      if (product.noted < MIN_TRACED * product.all) return null
      const label = subjectLabel(work)
      const ofLabel = byLabel.get(label)
      if (isRare(ofLabel)) return `${figures(ofLabel)} labelled “${label}”.`
      const areas = areasOf(work)
      const ofAreas = areas.map((area) => byArea.get(area))
      return areas.length > 0 && ofAreas.every(isRare) ? `${figures(ofAreas[0]!)} in ${areas[0]}.` : null
    },
  }
}
