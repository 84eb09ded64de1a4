import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { linkFiles } from './linked'

it('makes one change of four pasted copies of a note, three of them cut short', ({ skip }) => {
  skip(!hasCorpus, NO_CORPUS)
  const names = readdirSync(corpusPath('fragments'))
  const files = names.map((name) => [name, readFileSync(corpusPath('fragments', name), 'utf8')])
  const { catalog, changeOf } = linkFiles(Object.fromEntries(files))
  const copies = catalog.entries.filter(({ text }) => /CEL.*CRD.*estimated cost/.test(text))
  expect(copies).toHaveLength(4)
  expect(new Set(copies.map(changeOf)).size).toBe(1)
})
