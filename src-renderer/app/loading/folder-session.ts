import type { Steps } from '@shared/base/steps'
import { carryLinks } from '@shared/duplicates/clustering/carry-links'
import { type Linkage, NO_LINKS } from '@shared/duplicates/clustering/linkage'
import type { Folder, FolderEvent } from '@shared/ipc'
import type { Catalog } from '@shared/model/catalog'
import type { PathSetting } from '@shared/model/file'
import type { Review } from '@shared/model/review'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { buildReviewInSteps, updateReview } from '@shared/triage/review'
import { bridge } from '../../base/bridge/bridge'
import { notify } from '../../base/notices/notices'
import { pause, pauseIfLong, runInSlices } from '../../base/slices/slices'
import { useTriage } from '../../state/triage/triage-store'
import { currentReview, useWorkspace } from '../../state/workspace/workspace-store'
import { prepareForInput, prepareToShow } from '../../views/changes/prepare'
import { offerToReconnect } from '../triage/reconnect'
import { ReceivedFiles } from './received-files'

type SessionEvent = Exclude<FolderEvent, { type: 'opened' | 'closed' }>
type StateEvent = Extract<FolderEvent, { type: 'linking' | 'settled' }>

/** While a folder loads, the wait before showing more of it, as a multiple of what the last showing cost. */
const PREVIEW_BACKOFF = 8
/** Fewer entries than this are linked too soon for the wait to be seen. */
const MIN_ENTRIES_TO_CARRY = 2000

const SETTLED = { settled: true, progress: null, failure: null }

const isState = (event: SessionEvent): event is StateEvent =>
  event.type === 'linking' || event.type === 'settled'

/** Turns one opened folder's events into reviews, in slices short enough to type through. */
export class FolderSession {
  readonly #folder: Folder
  readonly #ready: Promise<unknown>
  readonly #files: ReceivedFiles
  #queue: SessionEvent[] = []
  #isReady = false
  #working = false
  #cancelled = false
  #nextPreviewAt = 0

  /** Nothing is shown before `ready`, by when the folder's triage must be loaded. */
  constructor(folder: Folder, ready: Promise<unknown>) {
    this.#folder = folder
    this.#files = new ReceivedFiles(folder.path)
    this.#ready = ready.then(() => (this.#isReady = true))
    void this.#ready.then(() => this.#work())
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
        const last = events.findLast(isState)
        for (const event of events) {
          await pauseIfLong()
          if (this.#cancelled) return
          if (isState(event) && event.paths) this.#files.keepOnly(event.paths)
          if (!isState(event) || event === last) await this.#handle(event)
        }
        if (!this.#queue.some(isState)) await this.#previewIfDue()
      } while (this.#queue.length > 0)
    } finally {
      this.#working = false
    }
  }

  async #handle(event: SessionEvent): Promise<unknown> {
    switch (event.type) {
      case 'file':
        return this.#files.add(event.path, event.json)
      case 'progress':
        return useWorkspace.setState({ progress: event })
      case 'notice':
        return notify(event.message, { tone: 'warning' })
      case 'failed':
        return useWorkspace.setState({ failure: event.message, progress: null })
      case 'linking':
        if (!useWorkspace.getState().settled) return this.#preview()
        await this.#showCarried(event.settings)
        return void pause('background').then(() => bridge.request('folder:shown'))
      case 'settled':
        return this.#showSettled(event.settings, JSON.parse(event.linkage) as Linkage)
    }
  }

  async #previewIfDue(): Promise<void> {
    const start = performance.now()
    if (start < this.#nextPreviewAt || !(await this.#preview())) return
    this.#nextPreviewAt = performance.now() + (performance.now() - start) * PREVIEW_BACKOFF
  }

  /** Shows the files read so far, unclustered, the first time that the folder loads. Answers whether it did. */
  async #preview(): Promise<boolean> {
    const { settled, review } = useWorkspace.getState()
    if (settled || !this.#isReady || this.#files.isEmpty) return false
    const catalog = await this.#run(this.#files.catalog(fileSettingsOf(useTriage.getState().triage)))
    const isOvertaken = this.#queue.some((event) => event.type === 'settled')
    if (!catalog || catalog === review?.catalog || isOvertaken) return false
    const isShown = await this.#show(catalog, NO_LINKS)
    if (isShown && !review) void prepareWhenIdle(currentReview())
    return isShown
  }

  /** Shows an edit at once, with the links from before it. */
  async #showCarried(settings: readonly PathSetting[]): Promise<void> {
    const { review, linkage } = useWorkspace.getState()
    const catalog = await this.#run(this.#files.catalog(settings))
    if (!catalog || catalog.entries.length < MIN_ENTRIES_TO_CARRY || this.#queue.some(isState)) return
    const carried = await this.#run(carryLinks(linkage, review!.catalog, catalog))
    if (carried) await this.#show(catalog, carried)
  }

  async #showSettled(settings: readonly PathSetting[], linkage: Linkage): Promise<void> {
    const { settled, review } = useWorkspace.getState()
    const catalog = await this.#run(this.#files.catalog(settings))
    if (!catalog || !(await this.#show(catalog, linkage, SETTLED))) return
    if (!settled) void offerToReconnect(this.#folder, catalog)
    const prepared = prepareWhenIdle(currentReview()).then(review && freeReplacedReview)
    if (!settled) void prepared.then(() => bridge.request('folder:shown'))
  }

  /** Answers false if the folder was closed meanwhile. */
  async #show(catalog: Catalog, linkage: Linkage, state?: typeof SETTLED): Promise<boolean> {
    await this.#ready
    const built = await this.#run(reviewToShow(catalog, linkage))
    // Rendering is a task of its own.
    await pause()
    if (!built || this.#cancelled) return false
    useWorkspace.setState({
      review: updateReview(built, linkage, useTriage.getState().triage),
      linkage,
      ...state,
    })
    return true
  }

  #run<T>(steps: Steps<T>): Promise<T | null> {
    return runInSlices(steps, () => this.#cancelled)
  }
}

function* reviewToShow(catalog: Catalog, linkage: Linkage): Steps<Review> {
  const review = yield* buildReviewInSteps(catalog, linkage, useTriage.getState().triage)
  const shown = useWorkspace.getState()
  // The first rows do not wait for the facets, which follow by themselves.
  if (shown.review) yield* prepareToShow(review, !shown.settled)
  return review
}

async function prepareWhenIdle(review: Review): Promise<void> {
  const isReplaced = (): boolean => useWorkspace.getState().review?.clustering !== review.clustering
  await new Promise((idle) => requestIdleCallback(idle))
  await runInSlices(prepareForInput(review), isReplaced, 'background')
}

/** React keeps each component's props of the render before, so it takes one more render to free a review. */
async function freeReplacedReview(): Promise<void> {
  await pause('background')
  useWorkspace.setState(({ review }) => ({ review: review && { ...review } }))
}
