import type { Bench } from '../bench'
import { atMost } from '../findings'
import { interleave, median } from '../statistics'
import { VARIETIES } from '../tenfold'
import { EMPTY, withWindow } from '../window/probed-window'

/** Resident memory after a first launch has gone quiet. No garbage collection is forced, as none is for users. */
export async function* memory(bench: Bench) {
  const sizes = [
    { size: '', folder: bench.folder, limit: 350 },
    ...VARIETIES.map((variety) => ({
      size: ` at ten times the size, ${variety}`,
      folder: bench.tenfold(variety),
      limit: 1500,
    })),
  ]
  const megabytesOf = (folder: string | typeof EMPTY) => () =>
    withWindow(bench, folder, async (window) => {
      await window.settle()
      return (await window.main('usage')).megabytes
    })
  const contenders = [megabytesOf(EMPTY), ...sizes.map(({ folder }) => megabytesOf(folder))]
  const [empty, ...ours] = (await interleave(bench.options.runs, ...contenders)).map(median)
  for (const [index, { size, limit }] of sizes.entries()) {
    const detail = `above the empty window's ${Math.round(empty)} MB`
    yield atMost(`Memory of all processes${size}`, ours[index] - empty, limit, 'MB', detail)
  }
}
