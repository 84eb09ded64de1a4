import { type ComponentType, createElement, type ReactElement } from 'react'
import { create } from 'zustand'

/** The one dialog that is open. */
export const useDialog = create<{ readonly dialog: ReactElement | null }>(() => ({ dialog: null }))

/** The code of the dialog that is about to open. */
let awaited: Promise<unknown> | null = null

/** True from the moment that a dialog is asked for, since the keys that follow are meant for it. */
export function hasDialog(): boolean {
  return awaited !== null || useDialog.getState().dialog !== null
}

/** Takes the dynamic import of a dialog's module, so that a dialog's code loads when it is first opened. */
export async function openDialog<Props extends object>(
  module: Promise<{ default: ComponentType<Props> }>,
  props: NoInfer<Props>,
): Promise<void> {
  awaited = module
  try {
    const { default: Component } = await module
    if (awaited === module) useDialog.setState({ dialog: createElement(Component, props) })
  } finally {
    if (awaited === module) awaited = null
  }
}

/** A dialog whose code is still loading does not open. */
export function closeDialog(): void {
  awaited = null
  useDialog.setState({ dialog: null })
}
