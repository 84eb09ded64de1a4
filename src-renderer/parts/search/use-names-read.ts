import { finish, type Steps } from '@shared/base/steps'
import type { Catalog } from '@shared/model/catalog'
import type { Clustering } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { builtTimelines } from '@shared/names/history/timeline'
import { useEffect, useState } from 'react'
import { runInSlices } from '../../base/slices/slices'

/** Null until a query first asks for names, so that launch does not load their rules. */
let buildTimelines: ((clustering: Clustering) => Steps<unknown>) | null = null
const catalogsRead = new WeakSet<Catalog>()

/** Reads a review's names, if their rules have been loaded. */
export function* readNamesAgain({ catalog, clustering }: Review): Steps {
  if (!buildTimelines) return
  yield* buildTimelines(clustering)
  catalogsRead.add(catalog)
}

/** Reads every note's names between keystrokes while they are wanted, and says whether they are ready. */
export function useNamesRead(review: Review, areWanted: boolean): boolean {
  const [, setReadings] = useState(0)
  // A verdict regroups notes that are read already, which is too quick to be worth an empty list meanwhile.
  if (areWanted && catalogsRead.has(review.catalog)) finish(readNamesAgain(review))
  const areRead = builtTimelines.has(review.clustering)

  useEffect(() => {
    if (!areWanted) return
    let isReplaced = false
    void import('@shared/names/history/build-timelines').then(async ({ allTimelinesInSteps }) => {
      buildTimelines = allTimelinesInSteps
      await runInSlices(readNamesAgain(review), () => isReplaced)
      if (!isReplaced && !areRead) setReadings((readings) => readings + 1)
    })
    return () => void (isReplaced = true)
  }, [review, areWanted, areRead])
  return areRead
}
