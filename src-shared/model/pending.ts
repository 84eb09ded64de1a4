/** How far a release moves its version. Each outranks those before it. */
export const LEVELS = ['none', 'patch', 'minor', 'major'] as const

export type Level = (typeof LEVELS)[number]

export function highestLevel(levels: readonly Level[]): Level {
  return LEVELS.findLast((level) => levels.includes(level)) ?? 'none'
}

export interface Proposal {
  /** Without a leading `v`. */
  readonly version: string
  /** `minor: 3 features`. */
  readonly reason: string
}

/** One changelog that a tool writes: a package's, or the repository's only one. Paths start at the opened folder. */
export interface Target {
  /** It need not exist. Where each release has a file of its own, `{version}` stands in it. */
  readonly changelog: string
  /** The folder that the tool's settings start from for this changelog. */
  readonly folder: string
  /** What the tool's fragments call it, if they have to say which changelog they are for. */
  readonly name: string | null
  /** A folder that holds a file for each of its releases, beside the changelog. */
  readonly versionsFolder?: string
  /** The next version by the tool's rules. Null if they say that there is none; absent if they say nothing. */
  readonly next?: Proposal | null
}

/** How a repository has set up towncrier, Changesets or changie. */
export interface Setup<Settings = unknown> {
  /** The tool's name. */
  readonly tool: string
  readonly targets: readonly Target[]
  /** The folders in which its fragments lie. Where each target has its own, they come in the order of the targets. */
  readonly fragmentFolders: readonly string[]
  /** Plain data, which only that tool's own code understands. */
  readonly settings: Settings
}

/** What a file that holds a pending note says, beyond its entries. */
export interface Fragment<Details = unknown> {
  /** The note as its author wrote it, in the markup of the changelog. */
  readonly body: string
  /** Set where its tool lists only its references, and not its words. */
  readonly isWordless?: boolean
  /** Of the whole file, to tell whether it has changed since. */
  readonly digest: string
  /** Plain data, which only its tool's own code understands. */
  readonly details: Details
}
