import { formatNumber } from '@shared/base/count'
import type { Bench } from '../bench'
import { press, timeInput } from '../window/input'
import { type ProbedWindow, withWindow } from '../window/probed-window'

const SHOW_ONE_ROW_PER_ENTRY = 'e'

/** Chromium limits an element's height in device pixels, so a sharper display meets the limit sooner. */
export async function* lastRow(bench: Bench) {
  const reach = async (window: ProbedWindow) => {
    await window.settle()
    await timeInput(window, () => press(window, SHOW_ONE_ROW_PER_ENTRY))
    const { row, rows } = await window.page('scrollToEnd')
    return {
      subject: `Scrolling to the end of the largest table at ${await window.page('scale')}× scale`,
      figures: `row ${formatNumber(row)} of ${formatNumber(rows)}`,
      target: 'the last',
      met: row === rows,
    }
  }
  yield await withWindow(bench, bench.tenfold('distinct'), reach, {
    switches: ['--force-device-scale-factor=2'],
  })
}
