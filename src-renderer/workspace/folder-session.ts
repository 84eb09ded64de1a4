import { buildCatalog } from '@shared/catalog/build-catalog'
import { type Linkage, NO_LINKS } from '@shared/duplicates/linkage'
import type { Folder, FolderEvent } from '@shared/ipc'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import { unpackFile } from '@shared/model/packed-file'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { buildReview, updateReview } from '@shared/triage/review'
import { stepsBeforeShowing, stepsForLater } from '../search/prepare'
import { notify } from '../shell/notices'
import { offerToReconnect } from '../triage/reconnect'
import { useTriage } from '../triage/triage-store'
import { pauseIfLong } from './slices'
import { useWorkspace } from './workspace-store'

type SessionEvent = Exclude<FolderEvent, { type: 'opened' | 'closed' }>

/** While a folder loads, the wait before showing more of it, as a multiple of what the last showing cost. */
const PREVIEW_BACKOFF = 8

/** Turns one opened folder's events into reviews, in slices short enough to type through. */
export class FolderSession {
  readonly #folder: Folder
  readonly #triageLoaded: Promise<void>
  readonly #files = new Map<string, ParsedFile>()
  #queue: SessionEvent[] = []
  #working = false
  #cancelled = false
  #nextPreviewAt = 0

  constructor(folder: Folder, triageLoaded: Promise<void>) {
    this.#folder = folder
    this.#triageLoaded = triageLoaded
    void triageLoaded.then(() => this.#work())
  }

  receive(event: SessionEvent): void {
    this.#queue.push(event)
    void this.#work()
  }

  cancel(): void {
    this.#cancelled = true
  }

  async #work(): Promise<void> {
    if (this.#working) return
    this.#working = true
    try {
      do {
        const events = this.#queue
        this.#queue = []
        // Of several states of the folder that are waiting, only the last is worth showing.
        const last = events.findLast((event) => event.type === 'settled')
        for (const event of events) {
          if (await this.#pause()) return
          if (event.type !== 'settled' || event === last) await this.#handle(event)
        }
        if (!this.#queue.some((event) => event.type === 'settled')) await this.#preview()
      } while (this.#queue.length > 0)
    } finally {
      this.#working = false
    }
  }

  /** Answers whether the folder was closed meanwhile. */
  async #pause(): Promise<boolean> {
    await pauseIfLong()
    return this.#cancelled
  }

  async #handle(event: SessionEvent): Promise<unknown> {
    switch (event.type) {
      case 'file':
        return this.#files.set(event.path, unpackFile(event.json))
      case 'progress':
        return useWorkspace.setState({ progress: event })
      case 'notice':
        return notify(event.message, { tone: 'warning' })
      case 'failed':
        return useWorkspace.setState({ failure: event.message, progress: null })
      case 'settled': {
        const paths = new Set(event.paths)
        for (const path of this.#files.keys()) if (!paths.has(path)) this.#files.delete(path)
        const files = event.paths.map((path) => this.#files.get(path)!)
        return this.#show(files, event.settings, JSON.parse(event.linkage) as Linkage)
      }
    }
  }

  /** Shows the files read so far, unclustered, the first time that the folder loads. */
  async #preview(): Promise<void> {
    const start = performance.now()
    if (useWorkspace.getState().settled || this.#files.size === 0 || start < this.#nextPreviewAt) return
    const { triage, loaded } = useTriage.getState()
    if (!loaded || this.#cancelled) return
    await this.#show([...this.#files.values()], fileSettingsOf(triage), NO_LINKS)
    this.#nextPreviewAt = performance.now() + (performance.now() - start) * PREVIEW_BACKOFF
  }

  async #show(
    files: readonly ParsedFile[],
    settings: readonly PathSetting[],
    linkage: Linkage,
  ): Promise<void> {
    const catalog = buildCatalog(files, { folder: this.#folder.path, settings })
    await this.#triageLoaded
    if (await this.#pause()) return
    const built = buildReview(catalog, linkage, useTriage.getState().triage)
    // The first rows do not wait for the facets, which follow by themselves.
    for (const step of useWorkspace.getState().review ? stepsBeforeShowing(built) : []) {
      if (await this.#pause()) return
      step()
    }
    if (await this.#pause()) return
    const review = updateReview(built, linkage, useTriage.getState().triage)
    if (linkage === NO_LINKS) return useWorkspace.setState({ review, linkage })

    const first = !useWorkspace.getState().settled
    useWorkspace.setState({ review, linkage, settled: true, progress: null, failure: null })
    if (first) void offerToReconnect(this.#folder, catalog)
    for (const step of stepsForLater()) requestIdleCallback(step)
  }
}
