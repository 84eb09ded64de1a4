import type { Bench } from '../bench'
import { EditedCopy } from '../window/edited-copy'
import { withWindow } from '../window/probed-window'

const RELOADS = 100
/** The first reloads compile code and size the heaps, which is no leak. */
const WARM_UP = 20
/** Allocators hold on to about this share of what was freed. */
const TOLERANCE = 0.1

export async function* reloads(bench: Bench) {
  const copy = new EditedCopy(bench)
  const [before, after] = await withWindow(bench, copy.folder, async (window) => {
    const megabytesAfter = async (saves: number) => {
      for (let save = 0; save < saves; save++) await copy.save(window)
      await window.main('collectGarbage')
      await window.settle()
      return (await window.main('usage')).megabytes
    }
    await window.settle()
    return [await megabytesAfter(WARM_UP), await megabytesAfter(RELOADS)]
  })
  yield {
    subject: `Memory over ${RELOADS} reloads of a file, less garbage`,
    figures: `from ${Math.round(before)} MB to ${Math.round(after)} MB`,
    target: `no growth beyond ${TOLERANCE * 100}%`,
    met: after <= before * (1 + TOLERANCE),
  }
}
