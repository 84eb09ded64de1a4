import { buildCatalogInSteps, CatalogMemory, type CatalogOptions } from '@shared/catalog/build-catalog'
import type { Steps } from '@shared/base/steps'
import type { Linkage } from '@shared/duplicates/clustering/linkage'
import { findLinksInSteps } from '@shared/duplicates/find-links'
import { LinkMemory } from '@shared/duplicates/link-memory'
import { parsedFileOf, type Reading } from './file-reader'

/** How long the next save may have to wait, unless one project alone takes longer. */
const SLICE_MS = 20

/** Links one folder under one set of settings, again and again, redoing only the projects that have changed. */
export class Linker {
  private readonly catalogs = new CatalogMemory()
  private readonly links = new LinkMemory()
  /** The linking that was last interrupted. */
  private job: { readonly key: string; readonly steps: Steps<Linkage>; pausedAt: number } | undefined

  constructor(private readonly options: CatalogOptions) {}

  /**
   * The `Linkage` as JSON, or null if at a pause something else `isWaiting`. The next call with the same `key` goes on
   * from there, for at least as long as it was kept waiting, so that a busy folder is still linked in the end.
   */
  async link(key: string, readings: readonly Reading[], isWaiting: () => boolean): Promise<string | null> {
    if (this.job?.key !== key) this.job = { key, steps: this.steps(readings), pausedAt: performance.now() }
    const { job } = this
    for (let length = performance.now() - job.pausedAt; ; length = SLICE_MS) {
      const end = performance.now() + length
      do {
        const step = job.steps.next()
        if (step.done) {
          this.job = undefined
          return JSON.stringify(step.value)
        }
      } while (performance.now() < end)
      job.pausedAt = performance.now()
      await new Promise(setImmediate)
      if (isWaiting()) return null
    }
  }

  private *steps(readings: readonly Reading[]): Steps<Linkage> {
    const files = []
    for (const reading of readings) {
      files.push(parsedFileOf(reading))
      yield
    }
    const catalog = yield* buildCatalogInSteps(files, this.options, this.catalogs)
    return yield* findLinksInSteps(catalog, this.links)
  }
}
