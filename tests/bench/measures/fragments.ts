import { change, CHANGIE_CONFIG, changeset, monorepo } from '../../unit/support/fragment-text'
import type { Bench } from '../bench'
import { atMost } from '../findings'
import { interleave, median } from '../statistics'
import { withWindow } from '../window/probed-window'

const FRAGMENTS = 1000
const PACKAGES = 20

/** Each tool's repository with a thousand fragments, worded like the notes of the given folder. */
function repositories({ catalog }: Bench) {
  const texts = [...new Set(catalog.entries.map(({ text }) => text))]
  const each = (file: (text: string, index: number) => [string, string]) =>
    Object.fromEntries(
      Array.from({ length: FRAGMENTS }, (_, index) => file(texts.at(-(index % texts.length) - 1), index + 1)),
    )
  const packages = Object.fromEntries(Array.from({ length: PACKAGES }, (_, index) => [`part-${index}`, {}]))
  return {
    towncrier: {
      'pyproject.toml': '[tool.towncrier]\ndirectory = "changes"\n',
      ...each((text, index) => [`changes/${index}.bugfix.rst`, text]),
    },
    Changesets: {
      ...monorepo(packages),
      ...each((text, index) => [
        `.changeset/note-${index}.md`,
        changeset({ [`part-${index % PACKAGES}`]: 'patch' }, text),
      ]),
    },
    changie: {
      '.changie.yaml': CHANGIE_CONFIG,
      ...each((text, index) => [
        `.changes/unreleased/${index}.yaml`,
        change('fix', JSON.stringify(text), index),
      ]),
    },
  }
}

/** A first launch each time, with nothing cached. */
export async function* fragments(bench: Bench) {
  const launch = (folder: string, moment: 'complete' | 'empty') => () =>
    withWindow(bench, folder, async (window) => (await window.page(moment)) - window.launchedAt)
  const empty = launch(bench.scratch.folder(), 'empty')
  // Whichever went first would pay for reading Electron from the disk.
  await empty()
  const all = Object.entries(repositories(bench))
  const folders = all.map(([, files]) => bench.scratch.folder(files))
  const [base, ...loaded] = await interleave(
    bench.options.runs,
    empty,
    ...folders.map((folder) => launch(folder, 'complete')),
  )
  for (const [index, [tool]] of all.entries()) {
    const detail = `an empty folder takes ${Math.round(median(base))} ms`
    const subject = `1,000 fragments of ${tool}, from launch to the clustered table, beyond an empty folder`
    yield atMost(subject, median(loaded[index]) - median(base), 1000, 'ms', detail)
  }
}
