import type { Bench } from '../bench'
import { atMost } from '../findings'
import { withWindow } from '../window/probed-window'

const NOTE = 'The only note of another folder.'
const OTHER = { path: 'CHANGELOG.md', text: `## 1.0.0\n\n- ${NOTE}\n` }

const SECONDS = 3
/** Work that went on would take a whole core. This leaves room to collect its garbage. */
const LIMIT_MS_PER_SECOND = 250

/** Opens a tiny folder while the largest has only begun to load. */
export async function* cancel(bench: Bench) {
  const other = bench.write([OTHER])
  yield* await withWindow(bench, bench.tenfold('distinct'), async (window) => {
    const { whileBusy } = await window.page('firstRows')
    if (!whileBusy) throw new Error('The folder loads before another can be opened.')
    const start = Date.now()
    await window.main('open', other)
    const detail = `once the other folder shows, which took ${(await window.page('shown', NOTE)) - start} ms`
    await window.main('takeFilesSent')
    const cpu = (await window.cpuShare(SECONDS)) * 1000
    const late = await window.main('takeFilesSent')
    return [
      atMost('CPU time after leaving a folder in mid-load', cpu, LIMIT_MS_PER_SECOND, 'ms a second', detail),
      atMost('Still sent to the window', late.length, 0, 'files'),
    ]
  })
}
