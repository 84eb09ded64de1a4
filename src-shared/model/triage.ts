import type { DraftFields, NoteFields, PlacementFields } from './draft'
import type { FileSetting } from './file'
import type { Kind } from './kind'

/** Points at an entry by what it says, never by where it stands. */
export interface Anchor {
  /** A project's id, or its name in format 1. */
  readonly project: string
  readonly version: string | null
  /** The ids of the references that it is credited to. */
  readonly refs: readonly string[]
  readonly text: string
  readonly occurrence: number
  /** How alike, in percent, the nearest other note of the release was. A loose match must be nearer. */
  readonly rival?: number
  /** For an unreleased entry, the version that it came after: it will be released in a higher one. */
  readonly after?: string
}

/** Points at a piece of work by its pull request, else by what a rebase or a squash leaves of its first commit. */
export interface WorkAnchor {
  /** A project's id. */
  readonly project: string
  readonly pull: string | null
  readonly commit: string
  readonly subject: string
  readonly author: string
  /** When the commit was written, in seconds since 1970. */
  readonly authored: number
}

export interface WorkFields {
  /** A person's word that it needs no note. */
  readonly excused: boolean
  /** Why it is excused. */
  readonly comment: string
  /** The id of the note, written by hand in a draft, that announces it. */
  readonly note: string
}

export const STATUSES = ['unreviewed', 'keep', 'drop'] as const
export type Status = (typeof STATUSES)[number]

export interface DecisionFields {
  readonly status: Exclude<Status, 'unreviewed'>
  /** Markdown. */
  readonly wording: string
  readonly kind: Kind
  readonly actionRequired: boolean
  readonly groups: readonly string[]
  readonly comment: string
  /** The krel map that it was imported from, as JSON, so that fields with no place here survive an export. */
  readonly krelMap: string
}

/** For each type of record: what it is about, and the fields that it can set. */
export interface RecordTypes {
  decision: { subject: { anchor: Anchor }; fields: DecisionFields }
  verdict: { subject: { anchor: Anchor; other: Anchor }; fields: { readonly same: boolean } }
  draft: { subject: { draft: string }; fields: DraftFields }
  placement: { subject: { draft: string; anchor: Anchor }; fields: PlacementFields }
  note: { subject: { draft: string; note: string }; fields: NoteFields }
  work: { subject: { work: WorkAnchor }; fields: WorkFields }
  /** A person's word that an entry announces a piece of work. */
  pairing: { subject: { work: WorkAnchor; anchor: Anchor }; fields: { readonly paired: boolean } }
  /** A person's word that a change does not apply to a branch: a series such as `1.33`, or `HEAD` for the default one. */
  exemption: {
    subject: { branch: string; anchor: Anchor } | { branch: string; work: WorkAnchor }
    fields: { readonly notApplicable: boolean; readonly comment: string }
  }
  /** A person's word that a note is right without a fix of style, such as `capital` or `bare-name max_size`. */
  skip: {
    subject: { fix: string; anchor: Anchor } | { fix: string; note: string }
    fields: { readonly skipped: boolean }
  }
  /** An imported krel map, as JSON, for a pull request that has no note of its own to take it as a decision. */
  pull: { subject: { pull: string }; fields: { readonly krelMap: string } }
  file: { subject: { path: string }; fields: Required<FileSetting> }
  /** A saved filter. */
  view: { subject: { name: string }; fields: { readonly query: string } }
  /** A lint rule that is off until the workspace turns it on. */
  rule: { subject: { rule: string }; fields: { readonly enabled: boolean } }
}

export type RecordType = keyof RecordTypes
export type Subject<T extends RecordType> = Readonly<RecordTypes[T]['subject']>
export type Fields<T extends RecordType> = RecordTypes[T]['fields']

/** Values to store; null clears a field. */
export type Patch<T extends RecordType> = { readonly [F in keyof Fields<T>]?: Fields<T>[F] | null }

/** Sets one field of one subject, or clears it with null. */
export type Edit<T extends RecordType = RecordType> = {
  [Type in T]: {
    [Field in keyof Fields<Type>]: {
      readonly type: Type
      readonly subject: Subject<Type>
      readonly field: Field
      readonly value: Fields<Type>[Field] | null
    }
  }[keyof Fields<Type>]
}[T]

/** Who made an edit, and when. */
export interface Signature {
  readonly by: string
  /** ISO 8601, in UTC. */
  readonly at: string
}

/**
 * The latest edit of one field. A cleared field keeps its record, so that clearing travels to
 * teammates like any other edit.
 */
export type TriageRecord<T extends RecordType = RecordType> = Edit<T> &
  Signature & {
    /** The revisions that its author had seen. It tells a newer value from a conflicting one. */
    readonly replaces: readonly string[]
  }

/** All of a workspace's triage, by type and then by key. An edit replaces only its own type's map. */
export type Triage = { readonly [T in RecordType]: ReadonlyMap<string, TriageRecord<T>> }
