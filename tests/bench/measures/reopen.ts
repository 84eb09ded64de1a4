import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { interleave } from '../statistics'
import { EMPTY, type ProbedWindow, withWindow } from '../window/probed-window'

const timeToComplete = async (window: ProbedWindow) => (await window.page('complete')) - window.launchedAt

/** Each contender, the empty window too, keeps a profile that an earlier launch has filled. */
export async function* reopen(bench: Bench) {
  const contenders = []
  for (const folder of [bench.folder, EMPTY] as const) {
    const profile = bench.scratch.folder()
    await withWindow(bench, folder, (window) => window.settle(), { profile })
    contenders.push(() => withWindow(bench, folder, timeToComplete, { profile }))
  }
  const [ours, empty] = await interleave<number>(bench.options.runs, ...contenders)
  yield ratioAtMost('Reopening to the clustered table, against an empty window', ours, empty, 2.2)
}
