import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Bench } from '../bench'
import type { ProbedWindow } from './probed-window'

/** A copy of the folder in which the newest release can be given a note, as its author would. */
export class EditedCopy {
  readonly folder: string
  readonly path: string
  readonly #lines: string[]
  readonly #line: number
  #saves = 0

  constructor(bench: Bench) {
    const entries = bench.project.releases.toReversed().flatMap((release) => release.entries)
    const { file, line } = entries.find((entry) => !entry.prose) ?? entries[0]
    this.folder = bench.write(bench.sources)
    this.path = file
    this.#lines = bench.sources.find(({ path }) => path === file).text.split('\n')
    this.#line = line
  }

  /** Saves the file with that note reworded. Answers the milliseconds until the table shows it, and until it is linked. */
  async save(window: ProbedWindow) {
    const note = `The benchmark has saved this file ${++this.#saves} times.`
    const text = this.#lines.toSpliced(this.#line - 1, 0, `- ${note}`).join('\n')
    const shown = window.page('shown', note)
    const start = Date.now()
    writeFileSync(join(this.folder, this.path), text)
    return { shown: (await shown) - start, linked: (await window.page('linked')) - start }
  }
}
