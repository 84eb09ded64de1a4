import type { Mention } from '../grammar/mentions'
import type { Effect, NameType } from '../name/name'

/** One name of a mention. */
export interface MentionedName {
  readonly type: NameType
  /** Its place in the mention's list. */
  readonly place: number
  /** True for the first name in a sentence of news that is no aside: what that sentence is about. */
  readonly isTopic: boolean
}

/** Says what a mention does to one of its names, or null to leave that to the next rule. */
export type EventRule = (mention: Mention, subject: MentionedName) => Effect | null
