/** Gives the keys back to the view's list, which marks itself with `data-list`. */
export function focusList(): void {
  const list = document.querySelector<HTMLElement>('[data-list]')
  if (list) list.focus({ preventScroll: true })
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
