import { type ComponentType, createElement, type ReactElement } from 'react'
import { create } from 'zustand'

/** The one dialog that is open. */
export const useDialog = create<{ readonly dialog: ReactElement | null }>(() => ({ dialog: null }))

/** Takes the dynamic import of a dialog's module, so that a dialog's code loads when it is first opened. */
export async function openDialog<Props extends object>(
  module: Promise<{ default: ComponentType<Props> }>,
  props: NoInfer<Props>,
): Promise<void> {
  useDialog.setState({ dialog: createElement((await module).default, props) })
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null })
}
