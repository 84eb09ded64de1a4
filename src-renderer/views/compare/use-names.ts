import { messageOf } from '@shared/base/errors'
import { type NameChange, namesAcross } from '@shared/compare/names'
import type { Upgrade } from '@shared/compare/upgrade'
import type { Review } from '@shared/model/review'
import type { UseSearch } from '@shared/names/uses/uses'
import { useEffect, useMemo, useState } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { useSteps } from '../../base/slices/use-steps'
import { useCompare } from './compare-store'

/** An upgrade's names and their uses. Each is null until it is asked for and has been found. */
export interface NamesModel {
  readonly names: readonly NameChange[] | null
  readonly search: UseSearch | null
  /** Why the user's folder could not be searched. */
  readonly failure: string | null
}

type Outcome = Omit<NamesModel, 'names'> & { readonly question: object }

export function useNames(review: Review, upgrade: Upgrade): NamesModel {
  const { mode, usesFolder } = useCompare()
  const isAsked = mode === 'names' || (mode === 'upgrade' && usesFolder !== null)
  const names = useSteps(
    useMemo(() => (isAsked ? () => namesAcross(review, upgrade) : null), [isAsked, review, upgrade]),
  )
  const question = useMemo(() => names && usesFolder && { names, usesFolder }, [names, usesFolder])
  const [outcome, setOutcome] = useState<Outcome | null>(null)

  useEffect(() => {
    if (!question) return
    let isWanted = true
    void bridge
      .request(
        'uses:search',
        question.names.map(({ name, type, commands }) => ({ name, type, commands })),
      )
      .then(
        (search) => ({ search, failure: null }),
        (error: unknown) => ({ search: null, failure: messageOf(error) }),
      )
      .then((answer) => isWanted && setOutcome({ ...answer, question }))
    return () => void (isWanted = false)
  }, [question])

  const current = outcome?.question === question ? outcome : null
  return { names, search: current?.search ?? null, failure: current?.failure ?? null }
}

export async function chooseUsesFolder(): Promise<void> {
  const name = await bridge.request('uses:choose')
  if (name === null) return
  useCompare.setState(({ mode }) => ({
    usesFolder: { name },
    mode: mode === 'names' ? mode : 'upgrade',
    cursor: null,
  }))
}
