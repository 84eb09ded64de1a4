import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { openDialog } from '../../base/dialogs/dialogs'
import { createViewStore } from '../../state/workspace/view-store'
import { currentReview } from '../../state/workspace/workspace-store'
import { setPaneShown } from '../panes/Panes'

export type DetailPart = 'wording' | 'comment'

interface DetailState {
  /** The open editor, with its change as it was when it opened. The files may have changed since. */
  readonly editor: { readonly part: DetailPart; readonly review: Review; readonly change: Change } | null
  /** The id of the change whose similar changes are listed. */
  readonly similarTo: string | null
}

export const useDetail = createViewStore<DetailState>('detail', { editor: null, similarTo: null })

export function editInDetail(change: Change, part: DetailPart): void {
  setPaneShown('rightPane', true)
  useDetail.setState({ editor: { part, review: currentReview(), change }, similarTo: null })
}

export function showSimilar(change: Change): void {
  setPaneShown('rightPane', true)
  useDetail.setState({ editor: null, similarTo: change.id })
}

export function showTimeline(project: string, name: string): void {
  void openDialog(import('./TimelineDialog'), { project, name })
}

export function closePart(): void {
  useDetail.setState({ editor: null, similarTo: null })
}

export function useIsEditingInDetail(): boolean {
  return useDetail((state) => state.editor !== null)
}
