import { parseFile } from '@shared/parse/parse-file'
import parseChangelog from 'changelog-parser'
import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { interleave, timed } from '../statistics'

export async function* parse({ sources, options }: Bench) {
  const contenders = [
    () => timed(() => sources.map(({ path, text }) => parseFile(path, text))),
    () => timed(() => Promise.all(sources.map(({ text }) => parseChangelog({ text })))),
  ]
  // Reading the folder has warmed Notesift's parser, so both get a round that does not count.
  await interleave(1, ...contenders)
  const [ours, theirs] = await interleave(options.runs, ...contenders)
  yield ratioAtMost('Parsing in process, against changelog-parser', ours, theirs, 1.5)
}
