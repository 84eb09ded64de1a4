import type { Entry } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { usePreferences, type ViewId } from '../preferences/preferences'

/** What every view is given. */
export interface ViewProps {
  readonly review: Review
}

/** What each view can be asked to show. */
interface Destinations {
  changes: { readonly entry: Entry } | { readonly query: string }
  notes: { readonly draft: string; readonly fromGit?: boolean }
}

/** The views whose code has loaded, each with its way of showing a destination. */
const receivers: { [V in keyof Destinations]?: (destination: Destinations[V]) => void } = {}
/** Most views load when they are first shown, so a destination may have to wait for its view. */
const waiting: { [V in keyof Destinations]?: Destinations[V] } = {}

export function showView(view: ViewId): void {
  usePreferences.setState({ view })
}

/** Shows something in another view. Views never import each other: they ask here. */
export function navigate<V extends keyof Destinations>(view: V, destination: Destinations[V]): void {
  const receive = receivers[view]
  if (receive) receive(destination)
  else waiting[view] = destination
  showView(view)
}

/** A view calls this once, when its code loads, to say how it shows what it is asked for. */
export function onNavigate<V extends keyof Destinations>(
  view: V,
  receive: NonNullable<(typeof receivers)[V]>,
): void {
  receivers[view] = receive
  const destination = waiting[view]
  delete waiting[view]
  if (destination) receive(destination)
}
