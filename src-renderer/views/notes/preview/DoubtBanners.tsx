import { count } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { doubtsAbout } from '@shared/notes/compose/doubts'
import type { NotesDocument } from '@shared/notes/document/document'
import { describeDoubt, type Doubt } from '@shared/triage/doubts'
import { type ReactElement, useMemo } from 'react'
import { useShowMore } from '../../../base/controls/ShowMore'

/** More would push the preview out of sight. */
const DOUBTS_SHOWN = 3

interface DoubtBannersProps {
  readonly review: Review
  readonly document: NotesDocument
}

/** What is in doubt about a draft's triage, as `export` would say it on the command line. */
export function DoubtBanners({ review, document }: DoubtBannersProps): ReactElement {
  const { deciding, others } = useMemo(() => doubtsAbout(review, document), [review, document])
  return (
    <>
      <Banner
        tone="bad"
        title={`Settle ${count(deciding.length, 'conflict')} before you export`}
        doubts={deciding}
      />
      <Banner tone="warning" title="Triage to check before you publish" doubts={others} />
    </>
  )
}

interface BannerProps {
  readonly tone: 'bad' | 'warning'
  readonly title: string
  readonly doubts: readonly Doubt[]
}

function Banner({ tone, title, doubts }: BannerProps): ReactElement | null {
  const [shown, more] = useShowMore(doubts, DOUBTS_SHOWN)
  if (doubts.length === 0) return null
  return (
    <section className={`banner ${tone} stack`} aria-label={title}>
      <b>{title}</b>
      {shown.map((doubt, index) => (
        <p key={index}>{describeDoubt(doubt)}</p>
      ))}
      {more}
    </section>
  )
}
