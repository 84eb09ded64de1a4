import { diffWordsWithSpace } from 'diff'

/** A stretch of two texts. Either may be empty, and they are equal where the texts agree. */
export interface Stretch {
  before: string
  after: string
}

/** Texts further apart than this count as wholly different: the diff costs its square. */
const MOST_EDITS = 400

/** Cuts two texts into stretches that agree and differ by turns. A phrase that differs is one, spaces and all. */
export function wordDiff(before: string, after: string): Stretch[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS })
  if (!parts) return [{ before, after }]
  const stretches: Stretch[] = []
  let differing: Stretch | null = null
  for (const [index, { value, added, removed }] of parts.entries()) {
    const joinsWords = differing !== null && value === ' ' && index < parts.length - 1
    if (added || removed || joinsWords) {
      if (!differing) stretches.push((differing = { before: '', after: '' }))
      if (!added) differing.before += value
      if (!removed) differing.after += value
    } else {
      differing = null
      stretches.push({ before: value, after: value })
    }
  }
  return stretches
}
