import type { Steps } from '@shared/base/steps'
import { buildCatalogInSteps, CatalogMemory } from '@shared/catalog/build-catalog'
import type { Catalog } from '@shared/model/catalog'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import { unpackFile } from '@shared/model/packed-file'

/** The files that the worker has sent of one folder, and the catalog that they make. */
export class ReceivedFiles {
  readonly #folder: string
  #files = new Map<string, ParsedFile>()
  #built: Catalog | null = null
  #last: { readonly settings: string; readonly memory: CatalogMemory } | null = null

  constructor(folder: string) {
    this.#folder = folder
  }

  get isEmpty(): boolean {
    return this.#files.size === 0
  }

  add(path: string, json: string): void {
    this.#files.set(path, unpackFile(json))
    this.#built = null
  }

  /** It keeps their order too, which spares each catalog the sorting. */
  keepOnly(paths: readonly string[]): void {
    if (paths.length !== this.#files.size) this.#built = null
    this.#files = new Map(paths.map((path) => [path, this.#files.get(path)!]))
  }

  /** The same catalog until a file or a setting changes. No file may be added or dropped between the steps. */
  *catalog(settings: readonly PathSetting[]): Steps<Catalog> {
    const key = JSON.stringify(settings)
    if (this.#last?.settings !== key) {
      this.#last = { settings: key, memory: new CatalogMemory() }
      this.#built = null
    }
    const options = { folder: this.#folder, settings }
    return (this.#built ??= yield* buildCatalogInSteps([...this.#files.values()], options, this.#last.memory))
  }
}
