import { compareText, getOrCreate } from '../../base/collections'
import { InputError } from '../../base/errors'
import type { TextFile } from '../../base/text-file'
import type { Entry } from '../../model/catalog'
import type { Change } from '../../model/change'
import { filingOf } from '../../model/krel-kinds'
import type { Review } from '../../model/review'
import type { Edit, Patch } from '../../model/triage'
import { decide } from '../../triage/decisions'
import { editsOf } from '../../triage/records'
import { overlap, wordsOf } from '../../triage/wording'
import { groupOfSig, isPullRequest } from './labels'
import type { KrelMap } from './map'
import { readMaps } from './read-maps'
import { recordsOf } from './records'

export interface MapImport {
  readonly edits: readonly Edit[]
  /** The changes that get a decision. */
  readonly changes: readonly Change[]
  /** How many pull requests' maps are stored, as decisions or as they are. */
  readonly imported: number
  /** Why a file or a map was passed over. One bad file does not stop the others. */
  readonly problems: readonly string[]
}

/** Turns krel's override maps into decisions. One for a record that has no note of its own is stored as it is. */
export function importMaps(review: Review, files: readonly TextFile[]): MapImport {
  const entriesByNumber = new Map<string, Entry[]>()
  for (const entry of review.catalog.entries) {
    for (const ref of entry.refs)
      if (isPullRequest(ref)) getOrCreate(entriesByNumber, ref.id, () => []).push(entry)
  }

  const { maps, problems } = readAll(files)
  const records = recordsOf(review.catalog.releases)
  const decided = new Map<Change, KrelMap>()
  const spare: KrelMap[] = []
  for (const [pull, { map, file }] of maps) {
    const entry = closestTo(map, entriesByNumber.get(pull) ?? [])
    if (!entry) {
      if (records.has(pull)) spare.push(map)
      else problems.push(`${file}: no note is credited to #${pull}.`)
      continue
    }
    const change = review.clustering.changeOf(entry)
    // A change may be credited to several pull requests, and krel keeps each apart. It takes the map of its first.
    const own =
      (change.lead.release === entry.release ? change.lead : entry).refs.find(isPullRequest)?.id ?? pull
    const isAnothers = own !== pull && (maps.has(own) || records.has(pull))
    if (isAnothers || decided.has(change)) spare.push(map)
    else decided.set(change, map)
  }
  const edits = [
    ...[...decided].flatMap(([change, map]) => decide(review, [change], decisionFrom(map))),
    ...spare.flatMap((map) => editsOf('pull', { pull: String(map.pr) }, { krelMap: JSON.stringify(map) })),
  ]
  return { edits, changes: [...decided.keys()], imported: decided.size + spare.length, problems }
}

/** The maps by pull request, each with the name of its last file. As in krel, a later map adds to an earlier. */
function readAll(files: readonly TextFile[]): {
  maps: Map<string, { map: KrelMap; file: string }>
  problems: string[]
} {
  const maps = new Map<string, { map: KrelMap; file: string }>()
  const problems: string[] = []
  for (const file of files.toSorted((a, b) => compareText(a.name, b.name))) {
    try {
      for (const map of readMaps(file)) {
        const earlier = maps.get(String(map.pr))?.map
        const given = Object.entries(map.releasenote).filter(([, value]) => value !== undefined)
        const releasenote = { ...earlier?.releasenote, ...Object.fromEntries(given) }
        maps.set(String(map.pr), { map: { ...earlier, ...map, releasenote }, file: file.name })
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push(error.message)
    }
  }
  return { maps, problems }
}

/** One pull request may carry several notes. The map is for the one that it reads most like. */
function closestTo({ releasenote }: KrelMap, entries: readonly Entry[]): Entry | undefined {
  const words = wordsOf(releasenote.text ?? '')
  const likeness = (entry: Entry): number => overlap(words, wordsOf(entry.text))
  return entries.toSorted((a, b) => likeness(b) - likeness(a))[0]
}

function decisionFrom(map: KrelMap): Patch<'decision'> {
  const { text, ...others } = map.releasenote
  return {
    // A map is an editor's review.
    status: others.do_not_publish ? 'drop' : 'keep',
    wording: text,
    kind: others.kinds && filingOf(others.kinds).kind,
    groups: others.sigs?.map(groupOfSig),
    actionRequired: others.action_required,
    krelMap: JSON.stringify({ ...map, releasenote: others }),
  }
}
