import type { Mention } from '../grammar/mentions'
import { pattern } from '../grammar/phrases'
import type { Effect } from '../name/name'

/** `will be removed`, `scheduled for removal`, `will no longer be served`. */
export const WILL_GO =
  /(?:will|to|would) (?:\w+ )?(?:be|get) (?:\w+ly |\w+ed and )?(?:removed|dropped|deleted)|(?:scheduled|slated|planned|targeted|marked) for removal|will no longer be (?:served|supported|available)/
/** `will be removed in v1.35`, but not the `in 6 months` or `in 1.35 or later` that promise no one release. */
const REMOVAL_DATE = pattern(
  '(?!will no longer be served)',
  WILL_GO,
  ' (?:\\w+ly )?(?:in|with|from|at) (?:[a-z§]+ ){0,3}v?(\\d+(?:\\.\\d+)+|\\d+(?=$|[,;)]| and))(?!\\.?\\d|\\+| or | at the earliest)',
)

/** `, and the §` or `) the old driver`: the sentence has gone on to something else. */
const OTHER_SUBJECT =
  /(?:\)|,|\band) the (?!(?:associated )?(?:feature|gate|flag|field|option))|§ (?:\w+ )?$|\) [^,]*\bwas\b/

/** The version in which a mention's names are to go, where the note gives one. */
export function removalDateOf({ after, predicates }: Mention): Pick<Effect, 'removalIn'> {
  const date = REMOVAL_DATE.exec(after) ?? REMOVAL_DATE.exec(predicates.at(-1) ?? '')
  return date && !OTHER_SUBJECT.test(date.input.slice(0, date.index)) ? { removalIn: date[1] } : {}
}
