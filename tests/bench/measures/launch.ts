import { versionLabel } from '@shared/model/version'
import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { interleave } from '../statistics'
import { EMPTY, withWindow } from '../window/probed-window'

/** A first launch: a new profile each time, with nothing cached. */
export async function* launch(bench: Bench) {
  const firstRowsOf = (folder: string | typeof EMPTY) => () =>
    withWindow(bench, folder, async (window) => {
      const rows = await window.page('firstRows')
      return { ...rows, milliseconds: rows.at - window.launchedAt }
    })
  // Whichever went first would pay for reading Electron from the disk.
  await firstRowsOf(EMPTY)()
  const results = await interleave(bench.options.runs, firstRowsOf(bench.folder), firstRowsOf(EMPTY))
  const [ours, empty] = results.map((runs) => runs.map(({ milliseconds }) => milliseconds))
  yield ratioAtMost('Launch to first rows, against an empty window', ours, empty, 2.2)

  const newest = versionLabel(bench.project.releases.findLast(({ entries }) => entries.length > 0).version)
  const early = results[0].filter(({ whileBusy, text }) => whileBusy && text.includes(newest))
  yield {
    subject: `Rows of ${newest} come first, while the rest is being read`,
    figures: `${early.length} of ${ours.length} launches`,
    target: 'all',
    met: early.length === ours.length,
  }
}
