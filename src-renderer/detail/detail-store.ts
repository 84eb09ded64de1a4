import type { Change } from '@shared/model/change'
import { create } from 'zustand'
import { setPaneShown } from '../shell/Panes'

export type DetailPart = 'wording' | 'comment' | 'similar'

/** The one part of the detail pane that is open, and the change that it is open for. */
export const useOpenPart = create<{ readonly open: { changeId: string; part: DetailPart } | null }>(() => ({
  open: null,
}))

export function openInDetail(change: Change, part: DetailPart): void {
  setPaneShown('rightPane', true)
  useOpenPart.setState({ open: { changeId: change.id, part } })
}

export function closePart(): void {
  useOpenPart.setState({ open: null })
}
