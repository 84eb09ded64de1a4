import { groupBy } from '../../base/collections'
import { count } from '../../base/count'
import type { Ref } from '../../model/file'
import { filingOf } from '../../model/krel-kinds'
import { isDecided } from '../compose/note-of'
import { type DraftNote, type NotesDocument, notesOf } from '../document/document'
import { LABELS_BY_KIND, pullRequestOf, sigOfGroup } from './labels'
import { importedMap, type KrelMap } from './map'

/** All that a draft says of one pull request, which is krel's unit. */
export interface PullRequest {
  readonly ref: Ref
  /** Those to publish, or if there are none, those withheld. Never empty. */
  readonly notes: readonly DraftNote[]
  readonly withheld: boolean
  /** True where the user, and not folding, withheld one of its notes. */
  readonly curated: boolean
}

/** The pull requests of every change in scope, by number. */
export function pullRequestsOf(document: NotesDocument): { pulls: PullRequest[]; warnings: string[] } {
  const published = new Set(notesOf(document))
  const removed = new Set(
    document.omissions.flatMap(({ note, absence }) => (absence === 'folded' ? [] : note)),
  )
  const all = [...published, ...document.omissions.map(({ note }) => note)].filter((note) => !note.aside)
  const byNumber = groupBy(all, (note) => pullRequestOf(note)?.id)
  const unnumbered = byNumber.get(undefined)?.filter((note) => published.has(note)).length
  byNumber.delete(undefined)
  const pulls = [...byNumber.values()].map((notes): PullRequest => {
    const standing = notes.filter((note) => published.has(note))
    return {
      ref: pullRequestOf(notes[0]!)!,
      notes: standing.length > 0 ? standing : notes,
      withheld: standing.length === 0,
      curated: notes.some((note) => removed.has(note)),
    }
  })
  return {
    pulls: pulls.sort((a, b) => Number(a.ref.id) - Number(b.ref.id)),
    warnings: unnumbered
      ? [`krel needs a pull request for each note, so this lacks ${count(unnumbered, 'note')}.`]
      : [],
  }
}

/** The map that makes krel say what the user decided, or null where they left the note alone. */
export function mapOf({ ref, notes, withheld, curated }: PullRequest): KrelMap | null {
  const [note] = notes
  if (!note?.origin) return null
  const { decision } = note.origin
  const imported = importedMap(decision)
  const { kinds, do_not_publish } = imported?.releasenote ?? {}
  const reworded = notes.some(({ origin }) => origin?.decision.wording !== null) || (curated && !withheld)
  const fields = {
    ...imported?.releasenote,
    text: reworded
      ? notes.map(({ origin }) => origin?.decision.wording ?? origin?.entry.markdown).join('\n\n')
      : undefined,
    // A kind stands for several of krel's labels, so those imported stay until the kind changes.
    kinds: !isDecided(decision, 'kind')
      ? undefined
      : kinds && filingOf(kinds).kind === note.kind
        ? kinds
        : LABELS_BY_KIND[note.kind],
    sigs: isDecided(decision, 'groups') ? note.groups.map(sigOfGroup) : undefined,
    action_required: isDecided(decision, 'actionRequired') ? note.actionRequired : undefined,
    do_not_publish: curated && withheld ? true : do_not_publish === undefined ? undefined : false,
  }
  const releasenote = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
  if (!imported && Object.keys(releasenote).length === 0) return null
  return { ...imported, pr: Number(ref.id), releasenote }
}
