import { distinct } from '@shared/model/collections'
import type { Bench } from '../bench'
import { atMost } from '../findings'
import { median } from '../statistics'
import { EditedCopy } from '../window/edited-copy'
import { withWindow } from '../window/probed-window'

export async function* save(bench: Bench) {
  const copy = new EditedCopy(bench)
  yield* await withWindow(bench, copy.folder, async (window) => {
    await window.settle()
    await window.main('takeFilesSent')
    const times = []
    for (let run = 0; run < bench.options.runs; run++) {
      times.push(await copy.save(window))
      await window.settle()
    }
    const sent = distinct(await window.main('takeFilesSent')).join(', ')
    return [
      atMost('Saving one file, to the updated table', median(times), 500, 'ms'),
      { subject: 'Files parsed again', figures: sent, target: 'only the saved one', met: sent === copy.path },
    ]
  })
}
