import { groupBy } from '../../base/collections'
import { count } from '../../base/count'
import type { Ref } from '../../model/file'
import { filingOf } from '../../model/krel-kinds'
import { isDecided } from '../../triage/decisions'
import { type DraftNote, type NotesDocument, notesOf, type Omission } from '../document/document'
import { groupOfSig, isPullRequest, LABELS_BY_KIND, pullRequestOf, sigOfGroup } from './labels'
import { importedMap, type KrelMap, storedMap } from './map'
import { fieldsOf, labelsIn, recordsOf } from './records'

/** All that a draft says of one pull request, which is krel's unit. */
export interface PullRequest {
  readonly ref: Ref
  /** Those to publish, or if there are none, those withheld. Never empty. */
  readonly notes: readonly DraftNote[]
  readonly withheld: boolean
  /** True where the user, and not folding, withheld one of its notes. */
  readonly curated: boolean
}

/** A draft in krel's terms. Everything is keyed by the number of a pull request. */
export interface KrelDraft {
  readonly pulls: ReadonlyMap<string, PullRequest>
  /** The records in scope that krel's own JSON has, as it writes them. */
  readonly records: ReadonlyMap<string, string>
  /** The pull requests that krel's JSON of their release lacks, and that the user has not reviewed. */
  readonly unrecorded: ReadonlySet<string>
  /** What makes krel say what the user decided, lowest number first. */
  readonly maps: ReadonlyMap<string, KrelMap>
  readonly warnings: readonly string[]
}

export function krelDraftOf(document: NotesDocument): KrelDraft {
  const published = new Set(notesOf(document))
  const removed = new Set(document.omissions.filter(isUsersChoice).map(({ note }) => note))
  const all = [...published, ...document.omissions.map(({ note }) => note)].filter((note) => !note.aside)
  const pulls = new Map<string, PullRequest>()
  for (const [number, notes] of groupBy(all, (note) => pullRequestOf(note)?.id)) {
    if (number === undefined) continue
    const standing = notes.filter((note) => published.has(note))
    pulls.set(number, {
      ref: pullRequestOf(notes[0]!)!,
      notes: standing.length > 0 ? standing : notes,
      withheld: standing.length === 0,
      curated: notes.some((note) => removed.has(note)),
    })
  }

  const cited = new Set([...pulls.keys(), ...all.flatMap(numbersOf)])
  // Only a whole release has room for the records that have no note, such as those that krel withholds.
  const isWhole = document.draft.scope.every(({ type }) => type === 'release')
  const releases = all.flatMap(({ origin }) => origin?.entries.map(({ release }) => release) ?? [])
  const records = new Map([...recordsOf(releases)].filter(([number]) => isWhole || cited.has(number)))

  const maps = new Map<string, KrelMap>()
  for (const { subject, value } of document.spareMaps.values()) {
    const map = storedMap(value)
    if (map && (cited.has(subject.pull) || records.has(subject.pull))) maps.set(subject.pull, map)
  }
  const override = (number: string, map: KrelMap): void => {
    const spare = maps.get(number)
    maps.set(number, { ...spare, ...map, releasenote: { ...spare?.releasenote, ...map.releasenote } })
  }
  // A change that joins several records is withheld in each of them.
  for (const number of all.filter((note) => removed.has(note)).flatMap(numbersOf)) {
    if (records.has(number) && !pulls.has(number))
      override(number, { pr: Number(number), releasenote: { do_not_publish: true } })
  }
  for (const [number, pull] of pulls) {
    const map = mapOf(pull, records.get(number))
    if (map) override(number, map)
  }

  const unnumbered = all.filter((note) => published.has(note) && !pullRequestOf(note)).length
  const unrecorded = [...pulls.keys()].filter(
    (number) => !records.has(number) && !maps.has(number) && pulls.get(number)!.notes.every(yieldsToJson),
  )
  return {
    pulls,
    records,
    unrecorded: new Set(unrecorded),
    maps: new Map([...maps].sort(([, a], [, b]) => a.pr - b.pr)),
    warnings: unnumbered
      ? [`krel needs a pull request for each note, so this lacks ${count(unnumbered, 'note')}.`]
      : [],
  }
}

/** Where krel's JSON and its Markdown disagree on a note, the JSON stands until a person has looked. */
function yieldsToJson({ origin }: DraftNote): boolean {
  return origin?.entry.release.krelJson !== undefined && origin.decision.status === 'unreviewed'
}

/** Nobody chose to withhold a note that is folded, or one that its file gives no words. */
function isUsersChoice({ absence, note: { markdown, origin } }: Omission): boolean {
  const isBlank = absence === 'leftOut' && markdown === '' && origin?.decision.wording === null
  return absence !== 'folded' && !isBlank
}

/** The pull requests that a note's own entries are credited to. */
function numbersOf({ origin }: DraftNote): string[] {
  return origin?.entries.flatMap(({ refs }) => refs.filter(isPullRequest).map(({ id }) => id)) ?? []
}

/** The map that makes krel say what the user decided, or null where they left the note alone. */
function mapOf({ ref, notes, withheld, curated }: PullRequest, record = '{}'): KrelMap | null {
  const [note] = notes
  if (!note?.origin) return null
  const { decision } = note.origin
  const imported = importedMap(decision)
  const { sigs, do_not_publish } = imported?.releasenote ?? {}
  const reworded = notes.some(({ origin }) => origin?.decision.wording !== null) || (curated && !withheld)
  // A kind stands for several of krel's labels, so those that it came with stay until the kind changes.
  const kindsOf = (): readonly string[] => {
    const kinds = imported?.releasenote.kinds ?? labelsIn(fieldsOf(record).kinds)
    return filingOf(kinds).kind === note.kind ? kinds : LABELS_BY_KIND[note.kind]
  }
  const sigOf = (group: string): string => sigs?.find((sig) => groupOfSig(sig) === group) ?? sigOfGroup(group)
  const fields = {
    ...imported?.releasenote,
    text: reworded
      ? notes.map(({ origin }) => origin?.decision.wording ?? origin?.entry.markdown).join('\n\n')
      : undefined,
    kinds: isDecided(decision, 'kind') ? kindsOf() : undefined,
    sigs: isDecided(decision, 'groups') ? note.groups.map(sigOf) : undefined,
    action_required: isDecided(decision, 'actionRequired') ? note.actionRequired : undefined,
    do_not_publish: curated && withheld ? true : do_not_publish === undefined ? undefined : false,
  }
  const releasenote = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))
  if (!imported && Object.keys(releasenote).length === 0) return null
  return { ...imported, pr: Number(ref.id), releasenote }
}
