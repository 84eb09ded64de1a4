/** Puts `text` in the place of a stretch of a note. */
export interface TextSplice {
  readonly start: number
  readonly endExclusive: number
  readonly text: string
}

export function overlaps(a: TextSplice, b: TextSplice): boolean {
  return a.start < b.endExclusive && b.start < a.endExclusive
}

/** The splices may come in any order, and must not overlap. */
export function spliceText(original: string, splices: readonly TextSplice[]): string {
  let [result, done] = ['', 0]
  for (const { start, endExclusive, text } of splices.toSorted(
    (a, b) => a.start - b.start || a.endExclusive - b.endExclusive,
  )) {
    result += original.slice(done, start) + text
    done = endExclusive
  }
  return result + original.slice(done)
}
