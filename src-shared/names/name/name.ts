export type NameType = 'flag' | 'gate' | 'metric' | 'api' | 'field' | 'option' | 'variable' | 'symbol'

export const NAME_TYPE_LABELS: Readonly<Record<NameType, string>> = {
  flag: 'Flag',
  gate: 'Feature gate',
  metric: 'Metric',
  api: 'API version',
  field: 'Field',
  option: 'Option',
  variable: 'Environment variable',
  symbol: 'Symbol',
}

/** Gravest first, for someone who uses the name. */
export const EVENT_LABELS = {
  removed: 'Removed',
  renamed: 'Renamed',
  deprecated: 'Deprecated',
  'default-changed': 'Default changed',
  promoted: 'Promoted',
  added: 'Added',
  changed: 'Changed',
  mentioned: 'Mentioned',
} as const

export type EventType = keyof typeof EVENT_LABELS

export const EVENT_TYPES = Object.keys(EVENT_LABELS) as EventType[]

export type Stage = 'alpha' | 'beta' | 'stable'

/** What a note does to a name. */
export interface Effect {
  readonly event: EventType
  /** The stage that the note leaves the name at, where it says so. */
  readonly stage?: Stage
  /** For the old name of a renaming. */
  readonly renamedTo?: string
  /** For the new one. */
  readonly renamedFrom?: string
  /** The version in which the note promises to remove it. */
  readonly removalIn?: string
}

/** Something that notes speak of and users type. It has no backticks or brackets, and a flag has its dashes. */
export interface Name {
  readonly name: string
  readonly type: NameType
  /** For a flag that an upgrade removes, the commands that lose it, where the notes say: `relay`, `relay push`. */
  readonly commands?: readonly string[]
}

export type NameEvent = Name & Effect

/** Lower is graver. */
export function gravityOf({ event }: Effect): number {
  return EVENT_TYPES.indexOf(event)
}

/** `Promoted to beta`, `Deprecated, to be removed in 1.35`, `Renamed to --new`. */
export function describeEffect({ event, stage, renamedTo, renamedFrom, removalIn }: Effect): string {
  const label = EVENT_LABELS[event]
  if (renamedTo) return `${label} to ${renamedTo}`
  if (renamedFrom) return `${label} from ${renamedFrom}`
  const staged = !stage ? label : event === 'promoted' ? `${label} to ${stage}` : `${label} (${stage})`
  return removalIn ? `${staged}, to be removed in ${removalIn}` : staged
}
