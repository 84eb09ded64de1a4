import { buildCatalog } from '@shared/catalog/build-catalog'
import { parseFile } from '@shared/parse/parse-file'

/** Reads a file that has these blocks, with a blank line between them. */
export const parse = (path: string, ...blocks: string[]) => parseFile(path, `${blocks.join('\n\n')}\n`)

export const textsOf = (path: string, ...blocks: string[]): string[] =>
  parse(path, ...blocks).releases.flatMap(({ entries }) => entries.map(({ text }) => text))

/** The texts of a Markdown file that opens with a release's heading, and goes on with these blocks. */
export const under = (...blocks: string[]): string[] => textsOf('CHANGES.md', '## 1.2.0', ...blocks)

/** The catalog of these texts by their paths, each found for its name. */
export const catalogOf = (files: Record<string, string>) =>
  buildCatalog(
    Object.entries(files).map(([path, text]) => ({ ...parseFile(path, text), claim: 'name' as const })),
    { folder: '/relay', settings: [] },
  )
