/** Gives the keys back to the view's list, which marks itself with `data-list`. */
export function focusList(): void {
  const list = document.querySelector<HTMLElement>('[data-list]')
  if (list) list.focus({ preventScroll: true })
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}

/** For a list that has just appeared. It takes the keys unless they are at work elsewhere in the view, or in a dialog. */
export function offerList(): void {
  if (!document.activeElement?.closest('main, [role=dialog]')) focusList()
}
