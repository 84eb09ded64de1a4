import { memoize } from '../../base/collections'
import type { Entry, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import { parseVersion } from '../../model/version'

export const isPatch = memoize(
  (release: Release): boolean =>
    parseVersion(release.version ?? '')
      ?.numbers.slice(2)
      .some(Boolean) ?? false,
)

/** Whether a text ends in an ellipsis, as a copy that was cut short does. */
export function trailsOff(text: string): boolean {
  return text.endsWith('...') || text.endsWith('…')
}

/**
 * Positive when `a` has the better wording for a change. A whole note beats one that was cut short, a list item beats
 * paragraphs, and a stable release beats a pre-release. A minor release, whose notes are edited, beats a patch.
 * Among pre-releases the latest wins. Among stable releases the first wins, so that later ones leave the wording alone.
 */
function compareWordings(a: Entry, b: Entry): number {
  return (
    (a.digest === b.digest ? 0 : Number(trailsOff(b.text)) - Number(trailsOff(a.text))) ||
    Number(b.prose) - Number(a.prose) ||
    Number(b.release.prerelease) - Number(a.release.prerelease) ||
    Number(isPatch(b.release)) - Number(isPatch(a.release)) ||
    (a.release.prerelease ? 1 : -1) * (a.release.index - b.release.index) ||
    a.text.length - b.text.length
  )
}

/** The entry whose wording stands. A placeholder gives way to any real note. */
export function leadEntryOf(
  entries: readonly Entry[],
  isPlaceholder: (entry: Entry) => boolean = () => false,
): Entry {
  return entries.reduce((lead, entry) => {
    const order = Number(isPlaceholder(lead)) - Number(isPlaceholder(entry)) || compareWordings(entry, lead)
    return order > 0 ? entry : lead
  })
}

/** `entries` is in release order, and not empty. */
export function changeOfEntries(
  entries: readonly Entry[],
  index: number,
  isPlaceholder: (entry: Entry) => boolean,
): Change {
  const lead = leadEntryOf(entries, isPlaceholder)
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
