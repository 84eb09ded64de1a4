import { addTo, getOrCreate, groupBy, memoize } from '../../base/collections'
import { alignSides } from '../../compare/alignment'
import { stem } from '../../duplicates/wording/stem'
import { withPrereleases } from '../../lineage/ancestry'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import { creditedIds } from '../../model/credits'
import type { Review } from '../../model/review'
import { changesIn } from '../../query/changes-in'
import { wordsOf } from '../../triage/wording'
import { isByChangesets } from '../document/bump-heading'

/** A stable section that lacks more of its pre-releases than this share is a selection, and lacks them on purpose. */
const OVERSIGHT_SHARE = 0.1
/** Up to this many lacking notes are an oversight, however small the release. */
const OVERSIGHT_COUNT = 5
/** A stable section that has less than this share of its pre-releases tells only what is new since them. */
const REPEATED_SHARE = 0.5
/** A section with more uncredited notes than this share was retold by hand, and what it kept cannot be traced. */
const RETOLD_SHARE = 0.15
/** A stable note that has this share of a note's telling words may be about the same thing. */
const ECHO_SHARE = 0.5
/** A word that more of a section's notes have than this share tells none of them apart. */
const COMMON_SHARE = 0.1

/** How a stable section falls short of its pre-releases. */
export interface Shortfall {
  /** The changes that it neither repeats, rewords nor cites. */
  readonly lacking: readonly Change[]
  /** Whether it could lack so many by mistake, and not because its editors chose among them. */
  readonly couldOverlook: (total: number) => boolean
  /** Whether one of its notes says much of what a change does, under whatever credit. */
  readonly echoes: (change: Change) => boolean
}

const stemsOf = ({ text }: Entry): Set<string> => new Set([...wordsOf(text)].map(stem))

function echoFinder({ entries }: Release): Shortfall['echoes'] {
  const holders = new Map<string, Entry[]>()
  for (const entry of entries) for (const word of stemsOf(entry)) addTo(holders, word, entry)
  const limit = Math.max(1, entries.length * COMMON_SHARE)
  return ({ lead }) => {
    const telling = [...stemsOf(lead)]
      .map((word) => holders.get(word) ?? [])
      .filter(({ length }) => length <= limit)
    const shared = [...groupBy(telling.flat(), (holder) => holder).values()]
    return shared.some(({ length }) => length > 1 && length >= telling.length * ECHO_SHARE)
  }
}

function findShortfall(review: Review, project: Project, stable: Release): Shortfall {
  const prereleases = withPrereleases(project, stable).slice(0, -1)
  const previewed = changesIn(review, prereleases).length
  // Changesets writes both sections from the same files, so what the later lacks was deleted on purpose.
  const pairs = isByChangesets(stable) ? [] : alignSides(review, { left: prereleases, right: [stable] })
  const unmatched = pairs.filter(({ difference }) => difference === 'leftOnly').map(({ change }) => change)

  const cited = new Set(stable.entries.flatMap((entry) => entry.refs.map((ref) => ref.id)))
  const listed = stable.entries.filter(({ prose }) => !prose)
  const uncredited = listed.filter((entry) => creditedIds(entry).length === 0).length
  const isCredited = uncredited < listed.length * RETOLD_SHARE
  // A tool that gathers notes from pull requests names their authors, and can miss one. Those who sum up their
  // pre-releases by hand leave out on purpose what came and went between them.
  const isAssembled =
    listed.filter(({ authors }) => authors.length === 0).length < listed.length * RETOLD_SHARE
  const isSummary = isAssembled && previewed - unmatched.length >= previewed * REPEATED_SHARE
  return {
    lacking: unmatched.filter(({ lead }) => {
      const credits = creditedIds(lead)
      if (credits.some((id) => cited.has(id))) return false
      // "This is a release candidate" is rightly absent, and has no credit where the real notes do.
      return lead.actionRequired || (!lead.prose && (credits.length > 0 || !isCredited))
    }),
    couldOverlook: (total) => isSummary && total <= Math.max(OVERSIGHT_COUNT, previewed * OVERSIGHT_SHARE),
    echoes: echoFinder(stable),
  }
}

const shortfalls = memoize<Clustering, Map<Release, Shortfall>>(() => new Map())

export function shortfallOf(review: Review, project: Project, stable: Release): Shortfall {
  return getOrCreate(shortfalls(review.clustering), stable, () => findShortfall(review, project, stable))
}
