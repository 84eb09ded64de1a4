import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { release } from '../../unit/support/release-text'
import type { Bench } from '../bench'
import { atMost } from '../findings'
import { median } from '../statistics'
import { withWindow } from '../window/probed-window'

const FILES = 20_000

/** A save in a folder that is at the limit on files, each of which has one release with one of the given notes. */
export async function* manyFiles(bench: Bench) {
  const texts = [...new Set(bench.catalog.entries.map(({ text }) => text))]
  for (const packages of [200, 2000]) {
    const files = Array.from({ length: FILES }, (_, index) => {
      const version = `1.${Math.floor(index / packages)}.0`
      const path = `packages/part-${index % packages}/changelog/${version}.md`
      return { path, text: release(version, texts[index % texts.length]) }
    })
    const folder = bench.write(files)
    const times = await withWindow(bench, folder, async (window) => {
      const results = []
      while (results.length < bench.options.runs) {
        await window.settle()
        const note = `The benchmark has saved this file ${results.length + 1} times.`
        const shown = window.page('shown', note)
        const start = Date.now()
        // The highest version of all stands at the top of the table.
        writeFileSync(join(folder, files[0].path), release('2.0.0', note))
        results.push({ shown: (await shown) - start, linked: (await window.page('linked')) - start })
      }
      return results
    })
    const detail = `linked again after ${Math.round(median(times.map(({ linked }) => linked)))} ms`
    const subject = `Saving one of 20,000 files in ${packages} packages, to the updated table`
    yield atMost(subject, median(times.map(({ shown }) => shown)), 500, 'ms', detail)
  }
}
