import { addTo, groupBy } from '../base/collections'
import { count, formatNumber } from '../base/count'
import type { Change } from '../model/change'
import { eventGravity } from '../names/history/net-effect'
import { EVENT_LABELS } from '../names/name/name'
import { spellingsOf } from '../names/uses/spellings'
import type { NameUses, UseSearch } from '../names/uses/uses'
import type { Part } from './guide'
import type { GuideLine, Touch } from './guide-lines'
import type { NameChange } from './names'
import { labelOf } from './remarks'
import { isDowngrade, type Upgrade } from './upgrade'

export function isRemovedInUse({ name, net }: NameChange, { byName }: UseSearch): boolean {
  return net.event === 'removed' && byName.has(name)
}

/**
 * Moves the changes that touch names in use to the head of a guide, gravest first. Those that only mention such a name
 * stay where they are, and say so.
 */
export function withUsesFirst(
  parts: readonly Part[],
  names: readonly NameChange[],
  search: UseSearch,
): Part[] {
  const touches = touchesByChange(names, search)
  const moved: (GuideLine & { readonly touches: readonly Touch[] })[] = []
  const mark = (line: GuideLine): GuideLine[] => {
    const own = [line, ...line.folded].flatMap(({ change }) => touches.get(change) ?? [])
    if (own.length === 0) return [line]
    const marked = { ...line, touches: own.sort((a, b) => eventGravity(a.step) - eventGravity(b.step)) }
    if (own[0]!.step.event === 'mentioned') return [marked]
    moved.push({ ...marked, warning: own[0]!.step.event === 'removed' })
    return []
  }
  const rest = parts.flatMap((part) => {
    const sections = part.sections
      .map((section) => ({ ...section, lines: section.lines.flatMap(mark) }))
      .filter(({ lines }) => lines.length > 0)
    return sections.length > 0 ? { ...part, sections } : []
  })
  if (moved.length === 0) return rest
  moved.sort((a, b) => eventGravity(a.touches[0]!.step) - eventGravity(b.touches[0]!.step))
  const sections = [...groupBy(moved, (line) => line.touches[0]!.step.event)].map(([event, lines]) => ({
    title: EVENT_LABELS[event],
    lines,
  }))
  return [{ id: 'uses', title: 'Touches what you use', sections }, ...rest]
}

function touchesByChange(names: readonly NameChange[], { byName }: UseSearch): Map<Change, Touch[]> {
  const touches = new Map<Change, Touch[]>()
  for (const { name, steps, net } of names) {
    const uses = byName.get(name)
    if (!uses) continue
    for (const step of steps) {
      // A removal that a later release takes back is no reason to stop.
      const isUndone = step.event === 'removed' && net.event !== 'removed'
      addTo(touches, step.change, { name, step: isUndone ? { ...step, event: 'changed' } : step, ...uses })
    }
  }
  return touches
}

/** What a search found, and what it cannot show. */
export function describeSearch(upgrade: Upgrade, names: readonly NameChange[], search: UseSearch): string {
  const removed = names.filter((name) => isRemovedInUse(name, search)).length
  const common = names.filter((name) => spellingsOf(name).length === 0).length
  return [
    `${formatNumber(search.byName.size)} of ${count(names.length, 'name')} found in ${count(search.files, 'file')}; ${removed === 0 ? 'none' : removed} removed.`,
    'This covers only what the notes name, so read every action-required note too.',
    ...(common > 0
      ? [`Not searched for: ${count(common, 'name that is a common word', 'names that are common words')}.`]
      : []),
    ...(search.elsewhere.size > 0
      ? [
          `Passed to a command that does not lose it, and not counted: ${[...search.elsewhere.keys()].join(', ')}.`,
        ]
      : []),
    ...(isDowngrade(upgrade)
      ? [`A name that was added after ${labelOf(upgrade.to)} counts as removed.`]
      : []),
  ].join(' ')
}

/** `deploy.yaml:12, run.sh:3 and 4 more`. */
export function describeUses(
  { uses, total }: NameUses,
  most: number,
  write = (place: string) => place,
): string {
  const shown = uses.slice(0, most).map(({ file, line }) => write(`${file}:${line}`))
  return shown.join(', ') + (total > shown.length ? ` and ${formatNumber(total - shown.length)} more` : '')
}
