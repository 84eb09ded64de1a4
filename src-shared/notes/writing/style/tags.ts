import { commonest } from '../../../base/collections'
import type { Kind } from '../../../model/kind'
import { kindOfSection } from '../../../parse/notes/kinds'
import { mergedOrder, RECENT_NOTES } from './habits'
import type { ReleasePart } from './layout'

/** What opens a note to give its kind: `[BUGFIX] `, `fix: `, `feat(router)!: `, `**added:** `. */
export interface KindTag {
  readonly text: string
  readonly name: string
  readonly kind: Kind
}

export interface Tagging {
  /** Empty, unless the file tags its notes instead of sorting them into sections. */
  readonly tagFor: (kind: Kind) => string
  /** Lower for a note whose tag comes earlier in a release. */
  readonly rankOfTag: (words: string) => number
}

const TAG = /^[*_]*(?:\\?\[([A-Za-z /-]{3,20})\\?\][*_]*:?|([a-z]{2,11})(?:\([^()]+\))?!?[*_]*:)[*_]* /i
/** The scope and the mark of a breaking change, which belong to one note: `(router)!`. */
const PARTICULARS = /(?:\([^()]+\))?!?(?=[*_]*:)/
/** For a kind that the file has not tagged yet: its tag in brackets, and as a commit's type. */
const NAMES: Partial<Record<Kind, readonly [string, string]>> = {
  feature: ['FEATURE', 'feat'],
  fix: ['BUGFIX', 'fix'],
  security: ['SECURITY', 'fix'],
  documentation: ['DOCS', 'docs'],
}
const OTHER_NAMES = ['CHANGE', 'chore'] as const
/** In a file that tags, a few notes are always left without. */
const TAGGED_SHARE = 0.7

export function tagIn(words: string): KindTag | null {
  const [text, bracketed, name = bracketed] = TAG.exec(words) ?? []
  const kind = kindOfSection(name ?? '')
  return text && name && kind ? { text, name, kind } : null
}

/** Learns from the notes of each release, nearest release first. */
export function learnTags(releases: readonly (readonly ReleasePart[])[]): Tagging {
  const notes = releases.flat().slice(0, RECENT_NOTES)
  const tags = notes.flatMap(({ entry }) => tagIn(entry?.markdown ?? '') ?? tagIn(entry?.text ?? '') ?? [])
  const model = tags.find(({ kind }) => kind === 'fix' || kind === 'feature')
  if (!model || tags.length < notes.length * TAGGED_SHARE) return { tagFor: () => '', rankOfTag: () => 0 }
  const names = mergedOrder(
    releases.map((own) => own.flatMap(({ entry }) => tagIn(entry?.text ?? '')?.name ?? [])),
  )
  return {
    tagFor: (kind) => {
      // `[ENHANCEMENT]` and `perf:` read as changes too, and would misname most.
      const usual =
        kind === 'change' || kind === 'maintenance'
          ? undefined
          : commonest(
              tags.filter((tag) => tag.kind === kind),
              ({ name }) => name,
            )
      const name = usual?.name ?? (NAMES[kind] ?? OTHER_NAMES)[model.text.includes('[') ? 0 : 1]
      return model.text.replace(PARTICULARS, '').replace(model.name, name)
    },
    rankOfTag: (words) => {
      const rank = names.indexOf(tagIn(words)?.name ?? '')
      return rank < 0 ? names.length : rank
    },
  }
}
