import type { Decision } from '../../model/review'

/** The part of a krel map that Notesift acts on. Whatever else it holds is carried along. */
export interface KrelMap {
  readonly pr: number
  readonly releasenote: {
    readonly text?: string
    readonly kinds?: readonly string[]
    readonly sigs?: readonly string[]
    readonly action_required?: boolean
    readonly do_not_publish?: boolean
  }
}

/** The map that a decision was imported from. */
export function importedMap({ records }: Decision): KrelMap | null {
  return storedMap(records.find((each) => each.field === 'krelMap')?.value)
}

/** Reads the value of a `krelMap` field. */
export function storedMap(value: unknown): KrelMap | null {
  try {
    const map = (typeof value === 'string' ? JSON.parse(value) : null) as Partial<KrelMap> | null
    return map?.releasenote ? (map as KrelMap) : null
  } catch {
    // Only a triage file edited by hand gets here, and the decision's own fields still stand.
    return null
  }
}
