import type { DependencyChange } from '../../compare/dependencies'
import type { Standing } from '../../compare/guide-lines'
import type { Entry, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import type { Ref } from '../../model/file'
import type { Kind } from '../../model/kind'
import type { Decision } from '../../model/review'
import type { Triage } from '../../model/triage'
import type { Draft } from './drafts'

/**
 * Says that only a pre-release has a change. The stable section `omits` it if it repeats most of what its pre-releases
 * say, and otherwise `continues` from them. It is `announced` where the release to come is a pre-release too, or is
 * written by a tool, since those tell only what is new.
 */
export type Unrepeated = 'omits' | 'continues' | 'announced'

/** Where a note came from, unless it was written by hand. */
export interface Origin {
  readonly change: Change
  /** The entry whose wording the draft starts from: that of the stable release in its scope. */
  readonly entry: Entry
  /** Its entries within the scope. */
  readonly entries: readonly Entry[]
  readonly unrepeated: Unrepeated | null
  readonly decision: Decision
  /** Where its relative links were made to start, if it has any. */
  readonly linkBase: string | null
}

export interface Author {
  readonly name: string
  readonly url: string | null
}

/** Sets apart what an upgrade's target does not announce, so that nobody reads it as gained. */
export interface Aside {
  /** `First appears in 1.28.2`. */
  readonly remark: string | null
}

/** Where an upgrade's guide has a change. */
export interface InGuide {
  readonly standing: Standing
  /** The release that brings it. */
  readonly release: Release
}

/** A change as one draft presents it, or a note written by hand. */
export interface DraftNote {
  /** The change's id, or the hand-written note's. */
  readonly id: string
  readonly origin: Origin | null
  /** Without credit. Its links resolve wherever it is published. */
  readonly markdown: string
  readonly text: string
  readonly kind: Kind
  readonly actionRequired: boolean
  readonly highlight: boolean
  readonly alwaysShown: boolean
  readonly position: number | null
  /** The key of the section that was chosen for it, which the draft may no longer have. */
  readonly section: string | null
  /** An entry that a changelog has under that section's heading, and beside which this note is written. */
  readonly neighbour?: Entry
  /** Its own first, then those of its backports and of what was folded into it. */
  readonly refs: readonly Ref[]
  readonly authors: readonly Author[]
  readonly groups: readonly string[]
  /** The projects in the draft's scope that announce it. */
  readonly packages: readonly string[]
  /** The earlier patch that already shipped it. */
  readonly shippedIn: string | null
  readonly aside: Aside | null
  readonly inGuide?: InGuide
}

/** Why a change in a draft's scope has no note of its own. */
export type Absence = 'dropped' | 'leftOut' | 'folded' | 'hidden'

export interface Omission {
  readonly note: DraftNote
  readonly absence: Absence
  readonly reason: string
}

export interface DraftSection {
  /** `urgent`, `highlights`, `overview`, `kind:fix`, `group:Node`, `package:cli`, `missing`. Drafts store these. */
  readonly key: string
  /** It makes sense without the title of the part that it is in. */
  readonly title: string
  /** Set in an upgrade's guide, where a part has several sections. `subtitle` is the section's title below it. */
  readonly part?: { readonly title: string; readonly subtitle: string }
  /** A sentence that explains a title which might be misread. */
  readonly hint?: string
  /** Set for the section of a kind, which each format titles in its own way. */
  readonly kind: Kind | null
  readonly notes: readonly DraftNote[]
}

/** `total` counts the changes in scope, and is the sum of `included` and the absences. */
export type DraftAccount = Readonly<Record<'total' | 'included' | Absence | 'byHand' | 'reviewed', number>>

/** The versions that a draft spans in one project. */
export interface VersionSpan {
  readonly project: string
  /** What published notes call the project. */
  readonly projectTitle: string
  readonly version: string | null
  readonly previous: string | null
  /** Set where `previous` is the higher of the two versions. */
  readonly isDowngrade?: boolean
  /** The filter that narrows it, as the user would type it. */
  readonly filter?: string
  readonly date: string | null
  readonly withdrawn: boolean
  readonly dependencies: readonly DependencyChange[]
}

/** All that a draft says. Each format is a function of this alone. */
export interface NotesDocument {
  readonly draft: Draft
  readonly title: string
  readonly date: string | null
  readonly spans: readonly VersionSpan[]
  /** True when its notes come from several projects, so that each must name its own. */
  readonly severalPackages: boolean
  /** None is empty, and no change is in two. */
  readonly sections: readonly DraftSection[]
  readonly omissions: readonly Omission[]
  /** The references of folded changes that no note stands for: placeholders, and changes with their reverts. */
  readonly unannounced: readonly Ref[]
  readonly dependencies: readonly DependencyChange[]
  readonly contributors: readonly Author[]
  readonly account: DraftAccount
  /** The imported krel maps that no note took as its decision. Only krel's formats write them. */
  readonly spareMaps: Triage['pull']
  /** Why a guide may be incomplete. Its readers must know, so it is part of what is published. */
  readonly caveats: readonly string[]
  /** What the editor should know before publishing: a gap in the files, a guess at where links lead. */
  readonly warnings: readonly string[]
}

export function notesOf({ sections }: NotesDocument): DraftNote[] {
  return sections.flatMap((section) => section.notes)
}

export function findNote({ sections }: NotesDocument, id: string | null): DraftNote | undefined {
  for (const { notes } of sections) for (const note of notes) if (note.id === id) return note
  return undefined
}

/** The first line of an advisory's Markdown: `**CVE-2024-12345: Title**`. */
export const BOLD_TITLE = /^\*\*(.+)\*\*(?=\n)/

/** An advisory is an article with a heading, and not an item of a list. */
export function isAdvisory({ origin, markdown }: DraftNote): boolean {
  return origin?.entry.advisory !== undefined && BOLD_TITLE.test(markdown)
}
