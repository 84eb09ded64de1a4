import type { Mention } from '../grammar/mentions'
import type { PossibleName } from '../grammar/possible-names'

/** Tells one kind of thing that is written as a name is, and is none. */
export type NonName = (candidate: PossibleName, mention: Mention) => boolean
