import type { Ref } from './file'
import type { Kind } from './kind'

/** The release need not have a heading yet. */
export interface ReleaseRange {
  readonly type: 'release'
  /** A project's id, or its name in format 1. */
  readonly project: string
  readonly version: string
  /** Set where the draft was started before any file had a note for the release, so that finding none is no slip. */
  readonly mayBeEmpty?: true
  /** Set where the version is meant for the pending notes, even if it is lower than one that is out. */
  readonly pending?: true
  /** A filter that narrows it, stored as a `FilterRange`'s is. */
  readonly query?: string
}

export interface UpgradeRange {
  readonly type: 'upgrade'
  readonly project: string
  readonly from: string
  readonly to: string
  /** A filter that narrows it, as in the Compare view. */
  readonly query?: string
}

/** The changes that a query in the filter language finds. Its `project:` terms hold ids. */
export interface FilterRange {
  readonly type: 'filter'
  readonly query: string
}

export type Range = ReleaseRange | UpgradeRange | FilterRange

/** What a draft stores about itself. */
export interface DraftFields {
  readonly name: string
  /** A draft holds the changes of all its ranges, so it can span projects. */
  readonly scope: readonly Range[]
  /** Empty for a title made from the scope. */
  readonly title: string
  /** `YYYY-MM-DD`, or empty for the release's own date. */
  readonly date: string
  readonly introduction: string
  /** What to do with a change that an earlier patch already shipped. */
  readonly shipped: 'mark' | 'hide' | 'show'
  readonly fold: boolean
  /**
   * Whether to include a pre-release's note that the stable section, once written, does not repeat. With `auto`
   * it is included unless that section repeats most of the others, and so is the last word on the release.
   */
  readonly prereleases: boolean | 'auto'
  /** With `auto`, notes keep the headings that their changelog gave them where the format allows, and else go by kind. */
  readonly groupBy: 'auto' | 'kind' | 'group' | 'package' | 'release'
  readonly credits: boolean
  readonly links: boolean
  readonly dependencies: boolean
  readonly contributors: boolean
  /** Where relative links start: the opened folder's address. Empty for the repository that the notes cite. */
  readonly linkBase: string
  /** Section keys; sections that it lacks follow in their usual order. */
  readonly sectionOrder: readonly string[]
  readonly format: string
  /** The source of a Liquid template. */
  readonly template: string
}

/** What a draft stores about one change. */
export interface PlacementFields {
  readonly leftOut: boolean
  readonly highlight: boolean
  /** Written even where it would be folded, or hidden by a setting. */
  readonly alwaysShown: boolean
  /** Orders the notes of a section, lowest first. */
  readonly position: number
  /** The key of the section that it was moved or added to, where no kind or mark leads there: `heading:cli changes`. */
  readonly section: string
}

/** The work that a note was written for, and who did it. */
export interface Credit {
  readonly refs: readonly Ref[]
  readonly authors: readonly { readonly name: string; readonly url: string | null }[]
}

/** A note written by hand, in one draft. */
export interface NoteFields extends PlacementFields {
  readonly markdown: string
  readonly kind: Kind
  readonly actionRequired: boolean
  readonly credit: Credit
  /** The id of the project that it is written into, where the draft has several. */
  readonly project: string
}
