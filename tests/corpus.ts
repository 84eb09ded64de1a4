import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

const root = process.env.NOTESIFT_CORPUS ?? resolve(import.meta.dirname, '../../shared/corpus')

/** Real changelogs are too large to commit. Tests that need them skip where they are absent. */
export const hasCorpus = existsSync(root)
export const NO_CORPUS = 'No corpus of real changelogs: set NOTESIFT_CORPUS to its folder'

export const corpusPath = (...parts) => resolve(root, ...parts)
