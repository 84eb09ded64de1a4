import { type Linkage, NO_LINKS } from '@shared/duplicates/clustering/linkage'
import type { Folder, FolderEvent } from '@shared/ipc'
import type { Review } from '@shared/model/review'
import { updateReview } from '@shared/triage/review'
import { create } from 'zustand'
import { useTriage } from '../triage/triage-store'

interface WorkspaceState {
  /** Undefined until the main process has said whether one is open. */
  readonly folder: Folder | null | undefined
  readonly progress: Extract<FolderEvent, { type: 'progress' }> | null
  /** Why the folder cannot be read. */
  readonly failure: string | null
  /** False while `review` holds only the files read so far, unclustered. */
  readonly settled: boolean
  readonly linkage: Linkage
  readonly review: Review | null
}

export const NO_WORKSPACE = { progress: null, failure: null, settled: false, linkage: NO_LINKS, review: null }

export const useWorkspace = create<WorkspaceState>(() => ({ folder: undefined, ...NO_WORKSPACE }))

useTriage.subscribe(({ triage }) => {
  const { review, linkage } = useWorkspace.getState()
  if (review && review.triage !== triage)
    useWorkspace.setState({ review: updateReview(review, linkage, triage) })
})

/** The review as it is now, for a handler. Only for code that runs inside a view, where there is one. */
export function currentReview(): Review {
  return useWorkspace.getState().review!
}
