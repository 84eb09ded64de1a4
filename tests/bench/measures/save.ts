import { distinct } from '@shared/base/collections'
import type { Bench } from '../bench'
import { atMost } from '../findings'
import { median } from '../statistics'
import { EditedCopy } from '../window/edited-copy'
import { type ProbedWindow, withWindow } from '../window/probed-window'

export async function* save(bench: Bench) {
  const copy = new EditedCopy(bench)
  const profile = bench.scratch.folder()
  const sent: string[] = []
  const timeSave = async (window: ProbedWindow) => {
    await window.settle()
    await window.main('takeFilesSent')
    const times = await copy.save(window)
    await window.settle()
    sent.push(...(await window.main('takeFilesSent')))
    return times
  }
  const repeat = async (run: () => ReturnType<typeof timeSave>) => {
    const results = []
    while (results.length < bench.options.runs) results.push(await run())
    return results
  }
  const cases = {
    'Saving one file': await withWindow(bench, copy.folder, (window) => repeat(() => timeSave(window)), {
      profile,
    }),
    // A reopening parses and links nothing, so this save runs that code for the first time.
    'The first save after a reopening': await repeat(() =>
      withWindow(bench, copy.folder, timeSave, { profile }),
    ),
  }
  for (const [subject, times] of Object.entries(cases)) {
    const detail = `linked again after ${Math.round(median(times.map(({ linked }) => linked)))} ms`
    yield atMost(
      `${subject}, to the updated table`,
      median(times.map(({ shown }) => shown)),
      500,
      'ms',
      detail,
    )
  }
  const files = distinct(sent).join(', ')
  yield {
    subject: 'Files parsed again',
    figures: files,
    target: 'only the saved one',
    met: files === copy.path,
  }
}
