import type { Catalog, Entry } from '@shared/model/catalog'
import { anchorOf, findEntry } from '@shared/triage/anchors'
import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { useWorkspace } from './workspace-store'

interface ViewStoreOptions<State> {
  /** The fields that come back when the folder is next opened. They must be plain JSON. */
  readonly remember?: readonly (keyof State)[]
  /** Points any entries in the state at their counterparts once the files have changed. */
  readonly carry?: (state: State, counterpart: (entry: Entry) => Entry | null) => Partial<State>
}

/** The entry that this one has become in a later catalog. */
function counterpartIn(catalog: Catalog): (entry: Entry) => Entry | null {
  return (entry) => findEntry(catalog, anchorOf(entry))
}

/** A view's state, which belongs to the open folder: it starts afresh when another is opened. */
export function createViewStore<State extends object>(
  name: string,
  initial: State,
  { remember = [], carry }: ViewStoreOptions<State> = {},
): UseBoundStore<StoreApi<State>> {
  const key = (): string => `${name} ${useWorkspace.getState().folder?.path}`
  const recall = (): State => ({ ...initial, ...(JSON.parse(localStorage.getItem(key()) ?? '{}') as object) })
  const store = create<State>(recall)

  store.subscribe((state, last) => {
    if (!useWorkspace.getState().folder || remember.every((field) => state[field] === last[field])) return
    localStorage.setItem(
      key(),
      JSON.stringify(Object.fromEntries(remember.map((field) => [field, state[field]]))),
    )
  })
  useWorkspace.subscribe(({ folder, review }, last) => {
    if (folder !== last.folder) store.setState(recall(), true)
    else if (carry && review && review.catalog !== last.review?.catalog) {
      store.setState(carry(store.getState(), counterpartIn(review.catalog)))
    }
  })
  return store
}
