import { wordDiff } from '@shared/markup/word-diff'
import { Fragment, type ReactElement, useMemo } from 'react'

interface WordDiffProps {
  readonly before: string
  readonly after: string
  /** Shows one text with its own words marked. Without it, both are shown in one. */
  readonly side?: 'before' | 'after'
}

export function WordDiff({ before, after, side }: WordDiffProps): ReactElement {
  const stretches = useMemo(() => wordDiff(before, after), [before, after])
  return (
    <span className="word-diff">
      {stretches.map(({ before, after }, index) =>
        before === after ? (
          before
        ) : (
          <Fragment key={index}>
            {side !== 'after' && before && <del>{before}</del>}
            {side !== 'before' && after && <ins>{after}</ins>}
          </Fragment>
        ),
      )}
    </span>
  )
}
