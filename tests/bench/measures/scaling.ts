import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { timeScan } from '../processes'
import { interleave } from '../statistics'
import { VARIETIES } from '../tenfold'

export async function* scaling(bench: Bench) {
  const folders = [bench.folder, ...VARIETIES.map((variety) => bench.tenfold(variety))]
  const [given, ...larger] = await interleave(
    bench.options.runs,
    ...folders.map((folder) => () => timeScan(folder)),
  )
  for (const [index, variety] of VARIETIES.entries()) {
    yield ratioAtMost(`notesift scan of ten times the input, ${variety}`, larger[index], given, 12)
  }
}
