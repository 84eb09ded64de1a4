import type { Level } from '../../model/pending'

export const CHANGESETS = 'Changesets'

export const HEADINGS: Readonly<Record<Level, string>> = {
  major: 'Major Changes',
  minor: 'Minor Changes',
  patch: 'Patch Changes',
  none: '',
}

export interface ChangesetsSettings {
  /** The module that words each line, or null if the tool writes no changelog. It is never run. */
  readonly generator: string | null
  /** `acme/relay`, on GitHub. */
  readonly repository: string | null
  readonly thanks: boolean
  /** In pre mode, how a changeset is marked as announced: it is listed in `pre.json`, or moved to `pre/`. */
  readonly announced: 'listed' | 'moved' | null
}

export interface ChangesetDetails {
  /** What it asks for each package, by name. */
  readonly levels: readonly (readonly [name: string, level: Level])[]
  /** From the lines `pr:`, `commit:` and `author:`, which GitHub's generator takes out of the summary. */
  readonly pull: string | null
  readonly commit: string | null
  readonly authors: readonly string[]
}
