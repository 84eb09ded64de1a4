import type { Bench } from '../bench'
import { atMost } from '../findings'
import { interleave, median } from '../statistics'
import { EMPTY, withWindow } from '../window/probed-window'

const SECONDS = 5
/** Linux counts CPU time in ticks of 10 ms, and a few fall on Chromium's own timers. */
const NOISE_MS_PER_SECOND = 10

export async function* idle(bench: Bench) {
  const cpuOf = (folder: string | typeof EMPTY) => () =>
    withWindow(bench, folder, async (window) => {
      await window.settle()
      return (await window.cpuShare(SECONDS)) * 1000
    })
  const [ours, empty] = (await interleave(bench.options.runs, cpuOf(bench.folder), cpuOf(EMPTY))).map(median)
  const detail = `above the empty window's ${Math.round(empty)}`
  yield atMost('CPU time while idle', Math.max(0, ours - empty), NOISE_MS_PER_SECOND, 'ms a second', detail)
}
