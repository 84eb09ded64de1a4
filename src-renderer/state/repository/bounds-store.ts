import type { Bounds } from '@shared/model/commit'
import type { ReleaseRange } from '@shared/model/draft'
import { createViewStore } from '../workspace/view-store'

/** A ref may exist in one clone only, so a range that was chosen is no triage, and stays with this profile. */
const useChosen = createViewStore<{ readonly ranges: Readonly<Record<string, Bounds | undefined>> }>(
  'bounds',
  { ranges: {} },
  { remember: ['ranges'] },
)

const BY_TAGS: Bounds = {}

/** The version is no part of it, since the next release's may be typed over. */
const keyOf = (draft: string, { project }: ReleaseRange): string => `${draft} ${project}`

export function useBounds(draft: string | undefined, range: ReleaseRange | undefined): Bounds {
  return useChosen(({ ranges }) => (draft && range && ranges[keyOf(draft, range)]) || BY_TAGS)
}

export function chooseBounds(draft: string, range: ReleaseRange, bounds: Bounds): void {
  const chosen = (bounds.since ?? bounds.until) ? bounds : undefined
  useChosen.setState(({ ranges }) => ({ ranges: { ...ranges, [keyOf(draft, range)]: chosen } }))
}
