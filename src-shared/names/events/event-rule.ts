import type { Mention } from '../grammar/mentions'
import type { Effect, NameType } from '../name/name'

/** Says what a mention does to the name at `place` in its list, or null to leave that to the next rule. */
export type EventRule = (mention: Mention, type: NameType, place: number) => Effect | null
