import type { Entry } from '../model/catalog'
import type { Change } from '../model/change'

/** Whether a text ends in an ellipsis, as a copy that was cut short does. */
export function trailsOff(text: string): boolean {
  return text.endsWith('...') || text.endsWith('…')
}

/** Whole beats cut short, a note beats an essay, stable beats pre-release, then newer, then fuller. */
function compareWordings(a: Entry, b: Entry): number {
  return (
    Number(trailsOff(b.text)) - Number(trailsOff(a.text)) ||
    Number(b.prose) - Number(a.prose) ||
    Number(b.release.prerelease) - Number(a.release.prerelease) ||
    a.release.index - b.release.index ||
    a.text.length - b.text.length
  )
}

/** `entries` is in release order, and not empty. */
export function changeOfEntries(
  entries: readonly Entry[],
  index: number,
  isPlaceholder: (entry: Entry) => boolean,
): Change {
  const lead = entries.reduce((best, entry) =>
    (Number(isPlaceholder(best)) - Number(isPlaceholder(entry)) || compareWordings(entry, best)) > 0
      ? entry
      : best,
  )
  const classified = lead.kind === 'other' ? entries.findLast((entry) => entry.kind !== 'other') : lead
  return {
    index,
    id: entries[0]!.id,
    entries,
    lead,
    kind: classified?.kind ?? 'other',
    actionRequired: entries.some((entry) => entry.actionRequired),
    placeholder: isPlaceholder(lead),
  }
}
