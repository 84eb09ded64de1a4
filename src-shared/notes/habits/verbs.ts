/** `Fixed`, `Fix` and `Fixes`. */
export type Tense = 'past' | 'imperative' | 'present'

export interface VerbForm {
  readonly tense: Tense
  /** The same verb in each tense. */
  readonly forms: Readonly<Record<Tense, string>>
}

/** Verbs that open notes, and whose past tense adds `d` or `ed`, or turns `y` into `ied`. */
const REGULAR =
  'add address adjust align allow apply avoid bump change clarify clean convert correct create delete deprecate ' +
  'disable disallow document downgrade eliminate enable enforce enhance ensure expand expose extend fix graduate ' +
  'handle ignore implement improve include increase introduce migrate move optimise optimize preserve prevent ' +
  'promote provide reduce refactor reject relax remove rename replace resolve restore restrict return revert ' +
  'simplify support switch unify update upgrade use validate'

const IRREGULAR = {
  drop: 'dropped',
  emit: 'emitted',
  make: 'made',
  rewrite: 'rewrote',
  skip: 'skipped',
  stop: 'stopped',
}

/** The `y` of `apply`. */
const FINAL_Y = /(?<=[^aeiou])y$/
/** The ends of `fix`, `switch`, `address` and `appli`, which take `es`. */
const TAKES_ES = /(?:x|ch|s|i)$/

function formsOf(verb: string, irregularPast?: string): VerbForm['forms'] {
  const stem = verb.replace(FINAL_Y, 'i')
  return {
    past: irregularPast ?? (stem.endsWith('e') ? `${stem}d` : `${stem}ed`),
    imperative: verb,
    present: TAKES_ES.test(stem) ? `${stem}es` : `${stem}s`,
  }
}

/** By each form, in lower case. */
export const VERBS: ReadonlyMap<string, VerbForm> = new Map(
  [
    ...REGULAR.split(' ').map((verb) => formsOf(verb)),
    ...Object.entries(IRREGULAR).map(([verb, past]) => formsOf(verb, past)),
  ].flatMap((forms) =>
    (['past', 'imperative', 'present'] as const).map((tense) => [forms[tense], { tense, forms }] as const),
  ),
)
