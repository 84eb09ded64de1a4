import { distinct } from '../../../base/collections'

/** Enough notes to show today's habit, and few enough for a file that has changed its ways. */
export const RECENT_NOTES = 60

/**
 * One order of the names in several lists, of which the earlier count most. Where the lists leave a name's place
 * open, `guess` proposes one among those placed so far.
 */
export function mergedOrder(
  lists: readonly (readonly string[])[],
  guess: (order: readonly string[], name: string) => number = (order) => order.length,
): string[] {
  const order: string[] = []
  for (const names of lists.map(distinct)) {
    for (const [at, name] of names.entries()) {
      if (order.includes(name)) continue
      const earliest = at === 0 ? 0 : order.indexOf(names[at - 1]!) + 1
      const next = names.slice(at + 1).find((later) => order.includes(later))
      const latest = next === undefined ? order.length : order.indexOf(next)
      order.splice(Math.max(earliest, Math.min(latest, guess(order, name))), 0, name)
    }
  }
  return order
}
