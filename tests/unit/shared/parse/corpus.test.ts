import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { unaccountedLines } from './unaccounted'

it.for(['kubernetes', 'wild', 'fragments', 'krel'])(
  'accounts for every line of the %s corpus',
  (folder, { skip }) => {
    skip(!hasCorpus, NO_CORPUS)
    const files = readdirSync(corpusPath(folder), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    const lost = files.flatMap(({ parentPath, name }) =>
      unaccountedLines(name, readFileSync(join(parentPath, name), 'utf8')).map(
        (line) => `${parentPath}/${name}:${line}`,
      ),
    )
    expect(files.length).toBeGreaterThan(0)
    expect(lost).toEqual([])
  },
)
