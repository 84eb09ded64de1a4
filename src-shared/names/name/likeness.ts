/** The `max`, `Pool` and `SIZE` of `maxPool_SIZE`. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g

function wordsOf(name: string): Set<string> {
  return new Set(name.match(WORD)?.map((word) => word.toLowerCase()))
}

/** Whether two names share half of the shorter one's words, as an old name and its new one mostly do. */
export function areAlike(one: string, other: string): boolean {
  const [these, those] = [wordsOf(one), wordsOf(other)]
  const shared = [...these].filter((word) => those.has(word)).length
  return shared > 0 && shared * 2 >= Math.min(these.size, those.size)
}
