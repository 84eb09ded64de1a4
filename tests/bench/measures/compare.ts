import { findRelease } from '@shared/lineage/find-release'
import { versionLabel } from '@shared/model/version'
import type { Bench } from '../bench'
import { atMost, smoothScroll } from '../findings'
import { median } from '../statistics'
import { click, flick, press, timeInput } from '../window/input'
import { type ProbedWindow, withWindow } from '../window/probed-window'

const LIST = '[data-list]'

/** Each run has a window of its own, so that none finds the comparison already worked out. */
export async function* compare(bench: Bench) {
  const { project, options } = bench
  const stable = project.releases.filter(
    ({ prerelease, date, entries }) => !prerelease && (date || entries.length),
  )
  const from = versionLabel((options.from ? findRelease(project, options.from) : stable[0]).version)
  const to = versionLabel((options.to ? findRelease(project, options.to) : stable.at(-1)).version)

  const times = []
  const flicks = []
  for (let run = 0; run < options.runs; run++) {
    await withWindow(bench, bench.folder, async (window) => {
      await window.settle()
      await click(window, '[aria-label=Views] [aria-label=Compare]')
      await pick(window, 'To', to)
      times.push(await pick(window, 'From', from))
      await window.settle()
      flicks.push(await flick(window, LIST))
    })
  }
  yield atMost(`The upgrade from ${from} to ${to}, to paint`, median(times), 300, 'ms')
  yield smoothScroll('Scrolling it', flicks)
}

/** Answers the milliseconds from choosing the version to the last paint of the view. */
async function pick(window: ProbedWindow, picker: string, version: string) {
  await timeInput(window, () => click(window, `button[aria-label^="${picker}: "]`), 'body')
  for (const key of version) await timeInput(window, () => press(window, key), 'body')
  return timeInput(window, () => click(window, `[role=option][data-value="${version}"]`), 'main')
}
