import type { Bench } from '../bench'
import { atMost } from '../findings'
import { median, percentile } from '../statistics'
import { click, GRID, press, SEARCH_FIELD, timeInput } from '../window/input'
import { type ProbedWindow, withWindow } from '../window/probed-window'

const FACET_VALUE = '[aria-label=Facets] [role=checkbox]'
const SORT_BUTTON = '[role=columnheader] button'
/** Short, common words, which leave the most rows to list and count. One is typed in each run. */
const QUERIES = ['fix the', 'added', 'remove', 'now is', 'support']
/** For each run; an even number, so that every facet is taken off again. */
const SAMPLES = 8

type Input = () => Promise<unknown>

/** Each yields one run's inputs to time, and leaves the table unfiltered. */
const GESTURES: Record<string, (window: ProbedWindow, run: number) => AsyncIterable<Input>> = {
  async *Keystroke(window, run) {
    const query = [...QUERIES[run % QUERIES.length]]
    await timeInput(window, () => click(window, SEARCH_FIELD))
    for (const key of [...query, ...query.map(() => 'Backspace')]) yield () => press(window, key)
  },
  async *Facet(window, run) {
    const values = await window.page('count', FACET_VALUE)
    for (let sample = 0; sample < SAMPLES; sample += 2) {
      yield () => click(window, FACET_VALUE, (run + Math.floor((sample * values) / SAMPLES)) % values)
      yield () => click(window, `${FACET_VALUE}[aria-checked=true]`)
    }
  },
  async *Sort(window) {
    const columns = await window.page('count', SORT_BUTTON)
    for (let column = 0; column < columns; column++) yield () => click(window, SORT_BUTTON, column)
  },
  async *'Triage key'(window) {
    await timeInput(window, () => click(window, GRID))
    for (let sample = 0; sample < SAMPLES; sample++) yield () => press(window, sample % 2 ? 'd' : 'y')
  },
}

export async function* input(bench: Bench) {
  yield* await timeGestures(bench, bench.folder, '', 50)
  yield* await timeGestures(bench, bench.tenfold('distinct'), ' at ten times the size', 100)
}

function timeGestures(bench: Bench, folder: string, size: string, limit: number) {
  return withWindow(bench, folder, async (window) => {
    await window.settle()
    const findings = []
    for (const [name, inputsOf] of Object.entries(GESTURES)) {
      const times = []
      for (let run = 0; run < bench.options.runs; run++) {
        for await (const input of inputsOf(window, run)) times.push(await timeInput(window, input))
      }
      const detail = `median ${Math.round(median(times))} ms of ${times.length}`
      findings.push(
        atMost(`${name} to paint${size}, 95th percentile`, percentile(times, 95), limit, 'ms', detail),
      )
    }
    return findings
  })
}
