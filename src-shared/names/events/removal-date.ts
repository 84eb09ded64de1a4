import type { Mention } from '../grammar/mentions'
import { pattern } from '../grammar/phrases'
import type { Effect } from '../name/name'

/** `will be removed`, `scheduled for removal`, `will no longer be served`. */
export const WILL_GO =
  /(?:will|to|would) (?:\w+ )?(?:be|get) (?:\w+ly )?(?:removed|dropped|deleted)|(?:scheduled|slated|planned|targeted|marked) for removal|will no longer be (?:served|supported|available)/
/** `will be removed in v1.35`, but not the `in 6 months` or `in 1.35 or later` that promise no one release. */
const REMOVAL_DATE = pattern(
  WILL_GO,
  ' (?:\\w+ly )?(?:in|with|from|at) (?:[a-z§]+ ){0,3}v?(\\d+(?:\\.\\d+)+|\\d+(?=$|[,;)]| and))(?!\\.?\\d|\\+| or | at the earliest)',
)

/** The version in which a mention's names are to go, where the note gives one. */
export function removalDateOf({ after, predicates }: Mention): Pick<Effect, 'removalIn'> {
  const removalIn = REMOVAL_DATE.exec([after, ...predicates].join('; '))?.[1]
  return removalIn ? { removalIn } : {}
}
