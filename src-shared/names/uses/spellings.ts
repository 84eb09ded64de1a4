import type { Name } from '../name/name'

/** One way in which a name is written in a user's file. */
export interface Spelling {
  readonly text: string
  /** Where it must stand: anywhere, as a key (`text:`, `"text":`, `text =`), after its owner (`pool.text`), or where a gate is set. */
  readonly as: 'word' | 'key' | 'member' | 'gate'
}

/** More than one word: `pool_size`, `poolSize`, `CSIDriver`, `Pool.size`, `apps/v1`. */
const COMPOUND = /[A-Za-z\d](?:_+|[./#\\]|::|->)[A-Za-z\d]|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}/
/** `read-only`, which prose has too. */
const HYPHENATED = /^\w+(?:-\w+)+$/
/** `GOMAXPROCS`, and not `HOME`. */
const LONG_CAPITALS = /^[A-Z\d]{7,}$/
/** The `poolSize` of `spec.poolSize`, `Pool#poolSize` or `Pool::poolSize`. */
const LAST_PART = /(?<=[.#]|::|->)\w+[?!]?$/
/** The `pool.Config` of `relay/pool.Config`, which is all that code writes once it has imported the package. */
const AS_IMPORTED = /(?<=\/)(?!v\d)[a-z]\w*\.[A-Z][\w.]*$/
/** A histogram or a summary is queried by these series. */
const SERIES = ['', '_bucket', '_sum', '_count']

/** How to find a name. There is no way for one that is a common word, such as `timeout` or `-v`. */
export function spellingsOf({ name, type }: Name): Spelling[] {
  const word: Spelling = { text: name, as: 'word' }
  if (type === 'flag') {
    if (!name.startsWith('--')) return name.length > 2 ? [word] : []
    // Configuration files pass flags on as keys, without the dashes.
    const key = name.slice(2)
    return HYPHENATED.test(key) ? [word, { text: key, as: 'key' }] : [word]
  }
  if (HYPHENATED.test(name)) {
    // Notes often leave the dashes off a flag.
    const flag: Spelling = { text: `--${name}`, as: 'word' }
    if (type === 'symbol') return [flag]
    return type === 'gate' ? [word] : [flag, { text: name, as: 'key' }]
  }
  if (!COMPOUND.test(name)) {
    if (type === 'gate')
      return ['=true', '=false', ': true', ': false'].map((value) => ({ ...word, text: name + value }))
    return type === 'variable' && LONG_CAPITALS.test(name) ? [word] : []
  }
  // Gates are named after what they switch, which is still there when the gate has gone.
  if (type === 'gate') return [{ text: name, as: 'gate' }]
  if (type === 'metric')
    return SERIES.map((series) => ({ ...word, text: name.replaceAll('.', '_') + series })).concat(word)
  const imported = AS_IMPORTED.exec(name)?.[0]
  if (imported !== undefined) return [{ ...word, text: imported }]
  const last = LAST_PART.exec(name)?.[0]
  if (last === undefined || !COMPOUND.test(last)) return [word]
  return [word, { text: last, as: type === 'symbol' ? 'member' : 'key' }]
}
