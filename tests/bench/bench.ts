import { getOrCreate } from '@shared/base/collections'
import { InputError } from '@shared/base/errors'
import { buildCatalog } from '@shared/catalog/build-catalog'
import type { Catalog, Project } from '@shared/model/catalog'
import { parseFile } from '@shared/parse/parse-file'
import { resolve } from 'node:path'
import { discover } from '../../src-main/folder/discover'
import { readText } from '../../src-main/folder/read-text'
import { Scratch } from '../e2e/fixture/scratch'
import { type SourceText, tenfold, type Variety } from './tenfold'

/** The benchmark runs from `out/bench`. */
export const built = (name: string) => resolve(import.meta.dirname, `${name}.cjs`)
export const ROOT = resolve(import.meta.dirname, '../..')

export interface Options {
  runs: number
  from?: string
  to?: string
}

/** What every measure works from: the given folder, and others made from it. */
export class Bench {
  readonly scratch = new Scratch()
  readonly sources: SourceText[]
  readonly catalog: Catalog
  /** The one with the most releases. */
  readonly project: Project
  readonly #tenfold = new Map<Variety, string>()

  constructor(
    readonly folder: string,
    readonly options: Options,
  ) {
    process.once('exit', () => this.scratch.remove())
    const found = discover(folder, []).sources.map(({ path, location }) => ({
      path,
      text: readText(location),
    }))
    const files = found.map(({ path, text }) => parseFile(path, text))
    this.sources = found.filter((_, index) => files[index].status === 'read')
    this.catalog = buildCatalog(files, { folder, settings: [] })
    if (this.catalog.entries.length === 0) throw new InputError(`No release notes found in ${folder}.`)
    this.project = this.catalog.projects.reduce((a, b) => (b.releases.length > a.releases.length ? b : a))
  }

  /** The folder at ten times its size, generated on first use. */
  tenfold(variety: Variety) {
    return getOrCreate(this.#tenfold, variety, () => this.write(tenfold(this.sources, this.catalog, variety)))
  }

  /** Puts these files in a temporary folder. */
  write(sources: SourceText[]) {
    return this.scratch.folder(Object.fromEntries(sources.map(({ path, text }) => [path, text])))
  }
}
