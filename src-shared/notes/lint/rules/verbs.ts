/** Verbs that open notes, and whose past tense adds `d` or `ed`, or turns `y` into `ied`. */
const REGULAR =
  'add adjust align allow apply avoid bump change clarify clean convert correct create delete deprecate disable ' +
  'document downgrade enable enforce enhance ensure expand expose extend fix graduate handle ignore implement ' +
  'improve include increase introduce migrate move optimize prevent promote provide reduce refactor reject ' +
  'remove rename replace resolve restore return revert simplify support switch update upgrade use validate'

const IRREGULAR = { drop: 'dropped', emit: 'emitted', make: 'made', skip: 'skipped', stop: 'stopped' }

/** The `y` of `apply`. */
const FINAL_Y = /(?<=[^aeiou])y$/
/** The ends of `fix`, `switch` and `appli`, which take `es`. */
const TAKES_ES = /(?:x|ch|i)$/

function regularPast(verb: string): string {
  return verb.endsWith('e') ? `${verb}d` : `${verb.replace(FINAL_Y, 'i')}ed`
}

function thirdPerson(verb: string): string {
  const stem = verb.replace(FINAL_Y, 'i')
  return TAKES_ES.test(stem) ? `${stem}es` : `${stem}s`
}

/** `fixed`, for `fix` and for `fixes`. */
export const PAST_TENSES: ReadonlyMap<string, string> = new Map(
  [
    ...REGULAR.split(' ').map((verb) => [verb, regularPast(verb)] as const),
    ...Object.entries(IRREGULAR),
  ].flatMap(([verb, past]) => [
    [verb, past],
    [thirdPerson(verb), past],
  ]),
)
