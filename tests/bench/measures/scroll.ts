import type { Bench } from '../bench'
import { smoothScroll } from '../findings'
import { flick, GRID } from '../window/input'
import { withWindow } from '../window/probed-window'

export async function* scroll(bench: Bench) {
  const sizes = { '': bench.folder, ' at ten times the size': bench.tenfold('distinct') }
  for (const [size, folder] of Object.entries(sizes)) {
    yield await withWindow(bench, folder, async (window) => {
      await window.settle()
      return smoothScroll(`Scrolling the table${size}`, [await flick(window, GRID)])
    })
  }
}
