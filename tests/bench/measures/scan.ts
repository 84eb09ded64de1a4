import { join } from 'node:path'
import { type Bench, built } from '../bench'
import { ratioAtMost } from '../findings'
import { timeNode, timeScan } from '../processes'
import { interleave } from '../statistics'

export async function* scan({ folder, sources, options }: Bench) {
  const [ours, theirs] = await interleave(
    options.runs,
    () => timeScan(folder),
    () => timeNode(built('changelog-parser'), ...sources.map(({ path }) => join(folder, path))),
  )
  yield ratioAtMost('notesift scan, against a process that runs changelog-parser', ours, theirs, 4)
}
