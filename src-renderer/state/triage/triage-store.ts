import type { Anchor, Edit, Triage } from '@shared/model/triage'
import type { Draft } from '@shared/notes/document/drafts'
import type { Step } from '@shared/triage/history'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { create } from 'zustand'

/** A spell of typing: stored at every key, but kept out of the triage that views show until it ends. */
export interface Spell {
  /** The triage and its history as they are stored. */
  readonly triage: Triage
  readonly history: readonly Step[]
  /** Every field that a key of this spell has set, by its key. It is one map for the whole spell. */
  readonly touched: Map<string, Edit>
}

interface TriageState {
  /** The path of the folder that this triage belongs to. */
  readonly workspace: string | null
  readonly loaded: boolean
  /** Why triage cannot be edited: a later release stored it. */
  readonly refusal: string | null
  readonly triage: Triage
  /** Oldest first. The undone steps are at the end. */
  readonly history: readonly Step[]
  /**
   * The id of the first step of an empty history: the time at which the folder opened. The history may only seem
   * empty because the database cannot be read, and new steps must follow the stored ones when it can again.
   */
  readonly firstStepId: number
  readonly spell: Spell | null
  /** The draft that is shown for the next release and not stored yet. Its first edit stores it. */
  readonly offered: Draft | null
  /** Where the last undo or redo took effect, so that a view can go back there. */
  readonly revisited: { readonly anchor: Anchor } | null
}

export const NO_TRIAGE = {
  loaded: false,
  refusal: null,
  triage: EMPTY_TRIAGE,
  history: [],
  firstStepId: 1,
  spell: null,
  offered: null,
  revisited: null,
}

export const useTriage = create<TriageState>(() => ({ workspace: null, ...NO_TRIAGE }))
