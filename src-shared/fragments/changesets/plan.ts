import compare from 'semver/functions/compare'
import inc from 'semver/functions/inc'
import prerelease from 'semver/functions/prerelease'
import satisfies from 'semver/functions/satisfies'
import { addTo, distinctBy, groupBy } from '../../base/collections'
import { count } from '../../base/count'
import type { ParsedDependency } from '../../model/file'
import { highestLevel, type Level, LEVELS, type Proposal } from '../../model/pending'
import { type Need, needsOf, publishedRange } from './dependents'
import type { Rules } from './rules'

export interface PlannedRelease extends Proposal {
  /** The other packages whose new versions its changelog announces. */
  readonly dependencies: readonly ParsedDependency[]
}

interface Bump {
  readonly level: Exclude<Level, 'none'>
  /** The version that it steps from, which in a group is the highest of any member. */
  readonly from: string
  readonly cause: string
}

/** The releases that `changeset version` would make, by package, given what each changeset asks for. */
export function planReleases(
  rules: Rules,
  asked: readonly (readonly [name: string, level: Level])[],
): ReadonlyMap<string, PlannedRelease> {
  const plan = new Plan(rules)
  for (const [name, requests] of groupBy(asked, ([name]) => name)) {
    const level = highestLevel(requests.map(([, each]) => each))
    const total = requests.filter(([, each]) => each === level).length
    plan.raise(name, level, count(total, `${level} changeset`))
  }
  plan.settle()
  if (rules.pre?.mode === 'exit') {
    for (const { name, version } of rules.packages.values())
      if (prerelease(version)) plan.raise(name, 'patch', 'it leaves pre mode')
  }
  return plan.releases()
}

class Plan {
  private readonly bumps = new Map<string, Bump>()
  private readonly needs: ReadonlyMap<string, readonly Need[]>
  /** The packages whose bump has changed since their dependents and their group last followed it. */
  private readonly unsettled = new Set<string>()

  constructor(private readonly rules: Rules) {
    this.needs = needsOf(rules)
  }

  /** A bump only ever grows, so the plan settles even where packages need each other. */
  raise(name: string, level: Level, cause: string, from?: string): void {
    if (level === 'none' || this.rules.skipped.has(name)) return
    const known = this.bumps.get(name)
    const base = from ?? known?.from ?? this.versionOf(name)
    if (known && !outranks(level, known.level) && base === known.from) return
    this.bumps.set(
      name,
      known && !outranks(level, known.level) ? { ...known, from: base } : { level, from: base, cause },
    )
    this.unsettled.add(name)
  }

  settle(): void {
    while (this.unsettled.size > 0) {
      // A set's iterator also visits what is added on the way.
      for (const name of this.unsettled) {
        this.unsettled.delete(name)
        for (const need of this.needs.get(name) ?? []) this.follow(need)
      }
      for (const group of this.rules.fixed) this.align(group, group, 'fixed')
      for (const group of this.rules.linked) {
        const released = group.filter((name) => this.bumps.has(name))
        this.align(group, released, 'linked')
      }
    }
  }

  releases(): ReadonlyMap<string, PlannedRelease> {
    const updates = new Map<string, ParsedDependency[]>()
    for (const name of this.bumps.keys()) {
      const announced = this.needs.get(name)?.filter((need) => this.isAnnounced(need)) ?? []
      for (const { dependent, dependency } of distinctBy(announced, (need) => need.dependent))
        addTo(updates, dependent.name, { name, from: dependency.version, to: this.nextOf(name), line: 1 })
    }
    return new Map(
      [...this.bumps].map(([name, { level, cause }]) => [
        name,
        { version: this.nextOf(name), reason: `${level}: ${cause}`, dependencies: updates.get(name) ?? [] },
      ]),
    )
  }

  private follow(need: Need): void {
    const { dependent, dependency, field } = need
    const { peersBreak, peersOnlyOutOfRange, alwaysBumpsDependents } = this.rules
    const { level } = this.bumps.get(dependency.name)!
    const isLeft = this.leavesRange(need)
    const breaks = peersBreak && field === 'peerDependencies' && level !== 'patch'
    if (breaks && (isLeft || !peersOnlyOutOfRange))
      this.raise(dependent.name, 'major', `its peer ${dependency.name} has a ${level} release`)
    else if (isLeft || alwaysBumpsDependents)
      this.raise(dependent.name, 'patch', `it depends on ${dependency.name}`)
  }

  /** Gives `members` the highest level in their group, from the highest version in it. */
  private align(group: readonly string[], members: readonly string[], tie: string): void {
    const levelOf = (name: string): Level => this.bumps.get(name)?.level ?? 'none'
    const level = highestLevel(group.map(levelOf))
    if (level === 'none') return
    const leader = group.find((name) => levelOf(name) === level)
    const from = this.versionsOf(group).sort(compare).at(-1)
    for (const name of members) this.raise(name, level, `${tie} with ${leader}`, from)
  }

  private isAnnounced(need: Need): boolean {
    if (need.field === 'optionalDependencies') return false
    if (this.leavesRange(need)) return true
    if (need.field === 'peerDependencies' && this.rules.peersOnlyOutOfRange) return false
    return !outranks(this.rules.announcedFrom, this.bumps.get(need.dependency.name)!.level)
  }

  private leavesRange(need: Need): boolean {
    const { name } = need.dependency
    return !satisfies(this.nextOf(name), publishedRange(need, this.bumps.get(name)!.from))
  }

  /** In pre mode, a group's members count their pre-releases together. */
  private nextOf(name: string): string {
    const { level, from } = this.bumps.get(name)!
    const { pre, fixed, linked } = this.rules
    const version = inc(from, level)!
    if (pre?.mode !== 'pre') return version
    const group = [...linked, ...fixed].find((members) => members.includes(name)) ?? [name]
    const numbers = this.versionsOf(group).map((each) => prerelease(each)?.[1])
    return `${version}-${pre.tag}.${Math.max(-1, ...numbers.filter((each) => typeof each === 'number')) + 1}`
  }

  private versionOf(name: string): string {
    return this.rules.packages.get(name)!.version
  }

  private versionsOf(group: readonly string[]): string[] {
    return group.filter((name) => !this.rules.skipped.has(name)).map((name) => this.versionOf(name))
  }
}

function outranks(level: Level, other: Level): boolean {
  return LEVELS.indexOf(level) > LEVELS.indexOf(other)
}
