import { count } from '@shared/base/count'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Bench } from '../bench'
import { noLongTasks } from '../findings'
import { click, press, SEARCH_FIELD } from '../window/input'
import { withWindow } from '../window/probed-window'

const KEYS = ['f', 'i', 'x', 'Backspace', 'Backspace', 'Backspace']
/** A fast typist's. */
const KEY_INTERVAL_MS = 80

/** Types from the first rows, before which there is no search field, until the folder is clustered. */
export async function* loading(bench: Bench) {
  const durations = []
  let typed = 0
  for (let run = 0; run < bench.options.runs; run++) {
    await withWindow(bench, bench.folder, async (window) => {
      const { at } = await window.page('firstRows')
      await click(window, SEARCH_FIELD)
      for (let key = 0; await window.page('isBusy'); key++, typed++) {
        await press(window, KEYS[key % KEYS.length])
        await sleep(KEY_INTERVAL_MS)
      }
      durations.push(...(await window.page('longTasksSince', at)))
    })
  }
  if (typed === 0) throw new Error('The folder loads before a key can be typed.')
  yield noLongTasks(`Typing ${count(typed, 'key')} during ${count(bench.options.runs, 'load')}`, durations)
}
