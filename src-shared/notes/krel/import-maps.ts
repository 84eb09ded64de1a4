import { compareText, getOrCreate } from '../../base/collections'
import { InputError } from '../../base/errors'
import type { TextFile } from '../../base/text-file'
import type { Entry } from '../../model/catalog'
import type { Change } from '../../model/change'
import { filingOf } from '../../model/krel-kinds'
import type { Review } from '../../model/review'
import type { Edit, Patch } from '../../model/triage'
import { decide } from '../../triage/decisions'
import { overlap, wordsOf } from '../../triage/wording'
import { groupOfSig, isPullRequest } from './labels'
import type { KrelMap } from './map'
import { readMaps } from './read-maps'

export interface MapImport {
  readonly edits: readonly Edit[]
  /** The changes that get a decision. */
  readonly changes: readonly Change[]
  /** Why a file or a map was passed over. One bad file does not stop the others. */
  readonly problems: readonly string[]
}

/** Turns krel's override maps into decisions. As in krel, a later map for a pull request adds to an earlier. */
export function importMaps(review: Review, files: readonly TextFile[]): MapImport {
  const entriesByNumber = new Map<string, Entry[]>()
  for (const entry of review.catalog.entries) {
    for (const ref of entry.refs)
      if (isPullRequest(ref)) getOrCreate(entriesByNumber, ref.id, () => []).push(entry)
  }

  const maps = new Map<Change, KrelMap>()
  const problems: string[] = []
  for (const file of files.toSorted((a, b) => compareText(a.name, b.name))) {
    try {
      for (const map of readMaps(file)) {
        const entry = closestTo(map, entriesByNumber.get(String(map.pr)) ?? [])
        if (!entry) problems.push(`${file.name}: no note is credited to #${map.pr}.`)
        else {
          const change = review.clustering.changeOf(entry)
          const earlier = maps.get(change)
          maps.set(change, {
            ...earlier,
            ...map,
            releasenote: { ...earlier?.releasenote, ...map.releasenote },
          })
        }
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push(error.message)
    }
  }
  const edits = [...maps].flatMap(([change, map]) => decide(review, [change], decisionFrom(map)))
  return { edits, changes: [...maps.keys()], problems }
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
