import { resolveChoice } from '@shared/backports/branches/choice'
import type { Refs } from '@shared/backports/branches/refs'
import { type BranchHistory, type HistoryRequest, requestFor } from '@shared/backports/history/history'
import { layOut } from '@shared/backports/history/layout'
import { messageOf } from '@shared/base/errors'
import type { Steps } from '@shared/base/steps'
import type { Review } from '@shared/model/review'
import { sameValue } from '@shared/triage/records'
import { bridge } from '../../base/bridge/bridge'
import { runInSlices } from '../../base/slices/slices'
import { useWorkspace } from '../workspace/workspace-store'
import { type ChosenScope, useBranchChoice, useBranches } from './branches-store'

let follower: BranchFollower | null = null

/** From the first call until the folder closes, keeps `useBranches` in step with git. */
export function followBranches(): void {
  follower ??= new BranchFollower()
}

class BranchFollower {
  /** Undefined until git has answered, and null where there is no repository. */
  #refs: Refs | null | undefined
  #refsAsked = 0
  #updatesBegun = 0
  /** The last request for history, and its answer once that has come. Null stands for a failure. */
  #reading: { readonly request: HistoryRequest; history?: BranchHistory | null } | undefined
  readonly #subscriptions = [
    bridge.on('refs', () => void this.#readRefs()),
    useBranchChoice.subscribe(() => void this.#update()),
    useWorkspace.subscribe(({ folder, linkage, settled, failure }, last) => {
      if (folder !== last.folder) this.#stop()
      // The watch on git went with the folder, and tells nothing of its return.
      else if (failure === null && last.failure !== null) void this.#readRefs().then(() => this.#update())
      else if (settled !== last.settled || linkage !== last.linkage) void this.#update()
    }),
  ]
  readonly #folder = useWorkspace.getState().folder

  readonly #onFocus = (): void => void this.#readRefs()

  constructor() {
    void this.#readRefs()
    // A folder that is no repository has nothing to watch, and may have become one meanwhile.
    window.addEventListener('focus', this.#onFocus)
  }

  get #isCurrent(): boolean {
    return useWorkspace.getState().folder === this.#folder
  }

  #stop(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe()
    window.removeEventListener('focus', this.#onFocus)
    follower = null
    void bridge.request('backports:stop')
  }

  async #readRefs(): Promise<void> {
    const turn = ++this.#refsAsked
    let problem: string | null = null
    const refs = await bridge.request('backports:refs').catch((error: unknown) => {
      problem = messageOf(error)
      return null
    })
    // Most of what git writes, such as its index, moves nothing.
    if (turn !== this.#refsAsked || !this.#isCurrent || (refs && sameValue(refs, this.#refs))) return
    // A repository that git refuses to read is one all the same.
    if (!refs || !this.#refs)
      useBranches.setState({ isRepository: refs !== null || problem !== null, problem })
    if (refs === this.#refs) return
    this.#refs = refs
    if (this.#reading?.history === null) this.#reading = undefined
    await this.#update()
  }

  async #readHistory(request: HistoryRequest): Promise<void> {
    const reading: { request: HistoryRequest; history?: BranchHistory | null } = { request }
    this.#reading = reading
    useBranches.setState({ problem: null })
    reading.history = await bridge.request('backports:history', request).then(
      (json) => JSON.parse(json) as BranchHistory,
      (error: unknown) => (this.#reading === reading ? this.#fail(error) : null),
    )
    if (this.#reading === reading) void this.#update()
  }

  #fail(error: unknown): null {
    if (this.#isCurrent) useBranches.setState({ problem: messageOf(error) })
    return null
  }

  async #update(): Promise<void> {
    const { review, settled } = useWorkspace.getState()
    if (!this.#isCurrent || !review || !settled || this.#refs === undefined) return
    const turn = ++this.#updatesBegun
    const isUnwanted = (): boolean => turn !== this.#updatesBegun || !this.#isCurrent
    useBranches.setState({ isReading: true })
    const scope = await runInSlices(this.#scopeOf(review, this.#refs), isUnwanted)
    if (scope && !isUnwanted()) useBranches.setState({ scope, isReading: false })
  }

  /** Null while the history that it needs is on its way. */
  *#scopeOf(review: Review, allRefs: Refs | null): Steps<ChosenScope | null> {
    const { catalog } = review
    const { project, refs, known, branches } = resolveChoice(review, allRefs, useBranchChoice.getState())
    if (!refs) return { catalog, project, known, branches, layout: null }

    const request = requestFor(refs, branches)
    if (!sameValue(request, this.#reading?.request)) void this.#readHistory(request)
    const history = this.#reading?.history
    if (history === undefined) return null
    return {
      catalog,
      project,
      known,
      branches,
      layout: history && (yield* layOut(history, refs, branches, known)),
    }
  }
}
