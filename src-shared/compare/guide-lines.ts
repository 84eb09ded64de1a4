import { addTo, groupBy } from '../base/collections'
import { leadEntryOf } from '../duplicates/clustering/change-of-entries'
import type { Entry, Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Decision, Review } from '../model/review'
import type { TimelineEvent } from '../names/history/timeline'
import type { NameUses } from '../names/uses/uses'
import { groupsOfEntries, kindOfEntry } from '../triage/decisions'
import { isOpen, type PassedAdvisory } from './advisories'
import { type NetResult, netResult } from './net-result'
import { advisoryRemark, missingRemark, releaseOn, sharedRemark } from './remarks'
import type { Upgrade } from './upgrade'

export type PartId =
  | 'uses'
  | 'action'
  | 'security'
  | 'retired'
  | 'gained'
  | 'shared'
  | 'missing'
  | 'advisories'
  | 'cancelled'
  | 'placeholders'

/** A change, and the release that brings it; for what the target does not announce, the one that did. */
export interface GuideMention {
  readonly change: Change
  readonly release: Release
}

/** The entry that a mention reads as: its release's own, or the change's lead where only a pre-release has one. */
export function entryOfMention({ change, release }: GuideMention): Entry {
  if (change.lead.release === release) return change.lead
  const own = change.entries.filter((entry) => entry.release === release)
  return own.length > 0 ? leadEntryOf(own) : change.lead
}

/** What decides where a guide lists a change. */
export type Filing = Pick<Decision, 'actionRequired' | 'kind' | 'groups'>

export function filingInGuide(review: Review, mention: GuideMention): Filing {
  const [entry, decision] = [entryOfMention(mention), review.decisionOf(mention.change)]
  return {
    actionRequired: decision.actionRequired,
    // A hole that a backport owns up to is one here too.
    kind: decision.kind === 'security' ? 'security' : kindOfEntry(entry, decision),
    groups: groupsOfEntries([entry], decision),
  }
}

/** What one change does to a name that the user's files have. */
export interface Touch extends NameUses {
  readonly name: string
  readonly step: TimelineEvent
}

export interface GuideLine extends GuideMention {
  readonly folded: readonly GuideMention[]
  readonly remark: string | null
  /** True when the target is known to need the change and to lack it, or removes a name in use. */
  readonly warning: boolean
  readonly advisory?: PassedAdvisory
  /** Gravest first. */
  readonly touches?: readonly Touch[]
}

/** How a change stands to the two versions. Changes fold only into others that stand alike. */
export type Standing = 'gained' | 'shared' | 'missing' | 'advisories'

export interface PlacedChange extends GuideMention {
  readonly standing: Standing
  readonly remark: string | null
  readonly advisory?: PassedAdvisory
}

/** Every change of an upgrade once, unfolded and oldest first within its standing. No decision alters this. */
export function placeChanges(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
): PlacedChange[] {
  const passed = new Set(advisories.map(({ change }) => change))
  const placed = (
    standing: Exclude<Standing, 'advisories'>,
    remarkOn: (change: Change) => string | null,
  ): PlacedChange[] =>
    upgrade[standing]
      // An advisory that the target does not announce is seldom a loss, and its own part says why.
      .filter((change) => !passed.has(change))
      .map((change) => ({
        change,
        standing,
        release: releaseOn(upgrade, standing === 'missing' ? 'fromSide' : 'toSide', change),
        remark: remarkOn(change),
      }))
  return [
    ...placed('gained', () => null),
    ...placed('shared', (change) => sharedRemark(upgrade, change)),
    ...placed('missing', (change) => missingRemark(review, upgrade, change)),
    ...advisories.map((advisory): PlacedChange => ({
      change: advisory.change,
      standing: 'advisories',
      release: advisory.releases[0] ?? advisory.change.lead.release,
      remark: advisoryRemark(upgrade, advisory),
      advisory,
    })),
  ]
}

/** The entries that a guide's lines read as, which are those that a filter on it should test. */
export function entriesOfGuide(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
): Entry[] {
  return placeChanges(review, upgrade, advisories).map(entryOfMention)
}

/** What changes that stand alike come to. Every advisory is news in itself. */
export function foldAlike(review: Review, standing: Standing, changes: readonly Change[]): NetResult {
  if (standing !== 'advisories') return netResult(review, changes)
  return { outcomes: changes.map((change) => ({ change, folded: [] })), cancelled: [], placeholders: [] }
}

/** The part of a guide that lists a change, unless it folds away. */
export function partOf(standing: Standing, { actionRequired, kind }: Filing): PartId {
  if (standing !== 'gained') return standing
  if (actionRequired) return 'action'
  if (kind === 'security') return 'security'
  return kind === 'removal' || kind === 'deprecation' ? 'retired' : 'gained'
}

/** Folds an upgrade's changes, and sorts what is left into the parts of its guide. */
export function linesByPart(review: Review, placed: readonly PlacedChange[]): Map<PartId, GuideLine[]> {
  const parts = new Map<PartId, GuideLine[]>()
  for (const [standing, alike] of groupBy(placed, (each) => each.standing)) {
    const byChange = new Map(alike.map((each) => [each.change, each]))
    const lineOf = (change: Change, folded: readonly Change[]): GuideLine => {
      const { release, remark, advisory } = byChange.get(change)!
      const warning = advisory !== undefined && isOpen(advisory)
      return { change, release, remark, advisory, warning, folded: folded.map((each) => byChange.get(each)!) }
    }
    const { outcomes, cancelled, placeholders } = foldAlike(review, standing, [...byChange.keys()])
    for (const { change, folded } of outcomes)
      addTo(parts, partOf(standing, filingInGuide(review, byChange.get(change)!)), lineOf(change, folded))
    for (const [change, ...folded] of cancelled)
      if (change) addTo(parts, 'cancelled', { ...lineOf(change, folded), remark: null })
    for (const change of placeholders) addTo(parts, 'placeholders', { ...lineOf(change, []), remark: null })
  }
  return parts
}
