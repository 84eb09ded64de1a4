import type { Steps } from '@shared/base/steps'
import { buildCatalogInSteps } from '@shared/catalog/build-catalog'
import type { Catalog } from '@shared/model/catalog'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import { unpackFile } from '@shared/model/packed-file'

/** The files that the worker has sent of one folder, and the catalog that they make. */
export class ReceivedFiles {
  readonly #folder: string
  readonly #files = new Map<string, ParsedFile>()
  #built: { readonly settings: string; readonly catalog: Catalog } | null = null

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

  keepOnly(paths: readonly string[]): void {
    const kept = new Set(paths)
    for (const path of this.#files.keys()) if (!kept.has(path) && this.#files.delete(path)) this.#built = null
  }

  /** The same catalog until a file or a setting changes. No file may be added or dropped between the steps. */
  *catalog(settings: readonly PathSetting[]): Steps<Catalog> {
    const key = JSON.stringify(settings)
    if (this.#built?.settings === key) return this.#built.catalog
    const catalog = yield* buildCatalogInSteps([...this.#files.values()], { folder: this.#folder, settings })
    this.#built = { settings: key, catalog }
    return catalog
  }
}
