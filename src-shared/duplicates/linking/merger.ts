import { getOrCreate } from '../../base/collections'
import { refKeyOf, namesWork } from '../evidence/references'
import { settingOf } from '../evidence/timeline'
import type { WeighedEntry, WeighedEntries } from '../evidence/weighed-entry'
import { protestOf } from '../objections'
import { type WordingDifference, compare } from '../wording/compare'
import type { Wording } from '../wording/weigh'
import { isSpecific } from '../wording/words'
import type { Groups } from './groups'
import type { ScoredLink } from './score-pair'

/**
 * Notes that conclusive evidence made one, however they are worded: usually the notes of one pull request.
 * Strands with the same wordings count as one.
 */
interface Strand {
  readonly wordings: readonly Wording[]
  /** The lines of releases that its notes are on; see `Moment.line`. */
  readonly lines: Set<number>
  /** The keys of the pull requests and commits that its last note is credited to. */
  readonly works: readonly string[]
}

/** A real change has a handful of wordings. The bound keeps checking a merge cheap. */
const MAX_STRANDS = 12
const MAX_STRAND_WORDINGS = 4
/** Two texts of which neither holds this share of the other are about different things. */
const MIN_CONTAINMENT = 0.5

/** Joins links one at a time, checking each against everything that it would bring together. */
export class Merger {
  private readonly strandsByRoot = new Map<number, Map<string, Strand>>()
  private readonly membersByRoot = new Map<number, WeighedEntry[]>()

  /** `groups` holds the conclusive links, and nothing else yet. `links` are all that may be joined. */
  constructor(
    notes: WeighedEntries,
    private readonly groups: Groups,
    links: readonly ScoredLink[],
  ) {
    for (const link of links) {
      for (const note of link.notes) this.membersByRoot.set(groups.rootOf(note), [])
    }
    for (const note of notes.all) this.membersByRoot.get(groups.rootOf(note))?.push(note)
  }

  /** Joins the link's notes, or answers what stands in the way, in words that complete "…, but". */
  join({ notes: [a, b] }: ScoredLink): string | null {
    const [rootA, rootB] = [this.groups.rootOf(a), this.groups.rootOf(b)]
    const [first, second] = [this.strandsOf(rootA), this.strandsOf(rootB)]
    const added = [...second].filter(([key]) => !first.has(key))
    if (first.size + added.length > MAX_STRANDS) return 'the change has many wordings already'
    const linked = ({ wordings }: Strand, { wording }: WeighedEntry): boolean => wordings.includes(wording)
    for (const [key, one] of first) {
      if (second.has(key)) continue
      for (const [, other] of added) {
        // The link's own two wordings were compared when it was scored. A backport's are compared again, because
        // the other notes of its two strands may turn out to be on one line of releases.
        const direct = linked(one, a) && linked(other, b) && settingOf(a.moment, b.moment) !== 'backport'
        const obstacle = direct ? null : this.obstacleBetween(one, other)
        if (obstacle) return obstacle
      }
    }
    const rivalry = this.groups.join(a, b)
    if (rivalry) return rivalry
    for (const [key, strand] of second) {
      const twin = first.get(key)
      first.set(key, twin ? { ...twin, lines: union(twin.lines, strand.lines) } : strand)
    }
    this.strandsByRoot.set(this.groups.rootOf(a), first)
    return null
  }

  private strandsOf(root: number): Map<string, Strand> {
    return getOrCreate(this.strandsByRoot, root, () => {
      const members = this.membersByRoot.get(root)!
      const wordings = [...new Set(members.map((note) => note.wording))].slice(-MAX_STRAND_WORDINGS)
      const lines = new Set(members.map((note) => note.moment.line))
      const works = members.at(-1)!.credits.filter(namesWork).map(refKeyOf)
      return new Map([[wordings.map((wording) => wording.index).join(), { wordings, lines, works }]])
    })
  }

  /** Two strands may meet if any wording of one agrees with any of the other. */
  private obstacleBetween(one: Strand, other: Strand): string | null {
    if (one.wordings.some((wording) => other.wordings.includes(wording))) return null
    // One pull request's note may well be printed twice on a line, and reworded in between.
    const oneWork = one.works.some((key) => other.works.includes(key))
    const sharesLine = !oneWork && [...one.lines].some((line) => other.lines.has(line))
    let obstacle: string | null = null
    for (const a of one.wordings) {
      for (const b of other.wordings) {
        obstacle = obstacleIn(compare(a, b), sharesLine)
        if (!obstacle) return null
      }
    }
    return obstacle
  }
}

function obstacleIn(comparison: WordingDifference, sharesLine: boolean): string | null {
  const protest = protestOf(comparison)
  if (protest) return `among the entries that it would join, ${protest.reason}`
  if (comparison.cutShort) return null
  if (comparison.containment < MIN_CONTAINMENT) return 'it would join entries that have little in common'
  // Each line of releases gets a change once, so a second note on it is a second change.
  if (sharesLine && comparison.sides.some((side) => side.own.some(isSpecific)))
    return 'it would join two notes from one line of releases'
  return null
}

/** Adds the smaller set to the larger, and gives that. */
function union(a: Set<number>, b: Set<number>): Set<number> {
  const [larger, smaller] = a.size < b.size ? [b, a] : [a, b]
  for (const item of smaller) larger.add(item)
  return larger
}
