import { diffWordsWithSpace } from 'diff'
import { type ReactElement, useMemo } from 'react'

interface WordDiffProps {
  readonly before: string
  readonly after: string
  /** Shows one text with its own words marked. Without it, both are shown in one. */
  readonly side?: 'before' | 'after'
}

/** Texts further apart than this are shown as wholly different: the diff costs its square. */
const MOST_EDITS = 400

export function WordDiff({ before, after, side }: WordDiffProps): ReactElement {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  )
  return (
    <span className="word-diff">
      {parts.map(({ value, added, removed }, index) => {
        if (added) return side !== 'before' && <ins key={index}>{value}</ins>
        if (removed) return side !== 'after' && <del key={index}>{value}</del>
        return value
      })}
    </span>
  )
}
