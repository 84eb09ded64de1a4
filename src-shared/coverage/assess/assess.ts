import { distinct, distinctBy, groupBy } from '../../base/collections'
import type { Addition, Commit } from '../../model/commit'
import { findMatches, OF_CITED, OF_NOTED, OF_SHIPPED } from '../evidence'
import type { Match } from '../evidence/evidence'
import type { Announcement, Question } from '../question/question'
import { issuesOf } from '../work/citations'
import { declaredNote } from '../work/declared-note'
import { isFragmentPath, touches } from '../work/file-roles'
import { groupCommits } from '../work/group-commits'
import { findReverts } from '../work/reverts'
import { isBreaking } from '../work/subject'
import { labelOfWork, type Work } from '../work/work'
import type { Coverage, Piece, Unmatched } from './coverage'
import { type Habits, learnHabits } from './habits'
import { type Assessment, judgeNeed, routine, unnoted } from './need'
import { urgencyOf } from './urgency'

/** What git says on a release, as plain values. */
export interface History extends Pick<Coverage, 'since' | 'until' | 'warnings'> {
  /** The range, starting with its tip. */
  readonly commits: readonly Commit[]
  /** Some of what came before the range, starting with its base. */
  readonly earlier: readonly Commit[]
  /** What the range's commits added to changelogs and fragments. */
  readonly additions: readonly Addition[]
  /** The way from the top of the repository to the opened folder. */
  readonly prefix: string
  /** For a package of a monorepo, its folder with a closing `/`. Empty for the whole repository. */
  readonly packageFolder: string
}

/** Gives each piece of a release's work a status, before any triage. */
export function assess(question: Question, history: History): Coverage {
  const works = groupCommits(history.commits)
  const search = { additions: groupBy(history.additions, ({ commit }) => commit), prefix: history.prefix }
  const matches = findMatches(OF_NOTED, { ...search, works, notes: question.notes })
  const noted = groupBy(matches, ({ work }) => work)
  const rest = works.filter((work) => !noted.has(work))
  const shipped = groupBy(
    [
      ...findMatches(OF_SHIPPED, { ...search, works: rest, notes: question.recent }),
      ...findMatches(OF_CITED, { ...search, works: rest, notes: question.older }),
    ],
    ({ work }) => work,
  )
  const undoneBy = findReverts(works)
  const undoes = new Map([...undoneBy].map(([target, revert]) => [revert, target]))
  const habits = habitsOf(question, history)

  const judge = (work: Work): Assessment => {
    const [revert, target] = [undoneBy.get(work), undoes.get(work)]
    const [own, earlier] = [noted.get(work)?.[0], shipped.get(work)?.[0]]
    if (own)
      return {
        status: 'noted',
        reason: `A note ${own.how}${revert ? `, but ${labelOfWork(revert)} reverts it` : ''}.`,
      }
    if (earlier) return { status: 'shipped', reason: `A note of ${earlier.note.version} ${earlier.how}.` }
    const inPackage = withinPackage(work, history.packageFolder)
    if (work.files.length > 0 && inPackage.files.length === 0)
      return routine(`It changes nothing in ${history.packageFolder}.`)
    if (revert) return routine(`It was reverted by ${labelOfWork(revert)} before the release.`)
    if (!target) return judgeNeed(inPackage, habits)
    if (noted.has(target)) return unnoted(`It reverts ${labelOfWork(target)}, whose note still stands.`)
    if (shipped.has(target))
      return unnoted(`It reverts ${labelOfWork(target)}, which an earlier release announced.`)
    return routine(`It reverts ${labelOfWork(target)}, which was never released.`)
  }

  const pieces = works.toReversed().map((work) => {
    const piece = pieceOf(work, judge(work), noted.get(work) ?? shipped.get(work) ?? [])
    return { piece, urgency: piece.status === 'unnoted' ? urgencyOf(work) : -1 }
  })
  return {
    since: history.since,
    sinceTime: history.earlier[0]?.authored ?? 0,
    until: history.until,
    work: pieces.sort((a, b) => b.urgency - a.urgency).map(({ piece }) => piece),
    unmatched: unmatchedNotes(question.notes, matches, undoneBy),
    warnings: history.warnings,
  }
}

/** The work as a package sees it: only its own files, by their paths within it. */
function withinPackage(work: Work, folder: string): Work {
  if (folder === '') return work
  const own = work.files.filter(({ path }) => path.startsWith(folder))
  return { ...work, files: own.map(({ path, status }) => ({ path: path.slice(folder.length), status })) }
}

function habitsOf({ recent, older }: Question, { earlier, packageFolder, prefix }: History): Habits {
  const works = groupCommits(earlier)
    .map((work) => withinPackage(work, packageFolder))
    .filter(({ files }) => files.length > 0)
  const notes = [...recent, ...older]
  const cited = findMatches(OF_CITED, { works, notes, prefix, additions: new Map() }).map(({ work }) => work)
  const numbers = new Set(notes.flatMap(({ refs }) => refs.map(({ id }) => id)))
  const seemsNoted = (work: Work): boolean =>
    work.files.some(({ path, status }) => status === 'added' && isFragmentPath(path)) ||
    (touches(work, 'notes') && touches(work, 'product')) ||
    issuesOf(work).some((issue) => numbers.has(issue))
  return learnHabits(works, new Set([...cited, ...works.filter(seemsNoted)]))
}

function pieceOf(work: Work, judgement: Assessment, matches: readonly Match[]): Piece {
  const { commits, pull, subject, author, handle, message, files } = work
  return {
    commits: commits.map(({ hash, subject, authored }) => ({ hash, subject, authored })),
    pull,
    subject,
    author,
    handle,
    message,
    files: files.map(({ path }) => path),
    declaredNote: declaredNote(work),
    isBreaking: isBreaking(work),
    ...judgement,
    changes: distinct(matches.map(({ note }) => note.change)),
  }
}

function unmatchedNotes(
  notes: readonly Announcement[],
  matches: readonly Match[],
  undoneBy: ReadonlyMap<Work, Work>,
): Unmatched[] {
  const byChange = groupBy(matches, ({ note }) => note.change)
  const noted = new Set(matches.map(({ work }) => work))
  return distinctBy(notes, ({ change }) => change).flatMap(({ change, text, refs, prose }) => {
    const works = byChange.get(change)?.map(({ work }) => work) ?? []
    // A revert with a note of its own has told the reader.
    const isSilentlyUndone = (work: Work): boolean => undoneBy.has(work) && !noted.has(undoneBy.get(work)!)
    const [first] = works
    if (first)
      return works.every(isSilentlyUndone)
        ? {
            change,
            text,
            reason: `Its work, ${labelOfWork(first)}, was reverted by ${labelOfWork(undoneBy.get(first)!)}.`,
          }
        : []
    const cited = refs
      .filter(({ type }) => type !== 'advisory')
      .map(({ type, id }) => (type === 'commit' ? id : `#${id}`))
    // A paragraph that cites nothing introduces the release, and announces no one piece of work.
    if (prose && cited.length === 0) return []
    const reason =
      cited.length > 0
        ? `No work in the range has ${cited.join(' or ')}.`
        : 'No work in the range clearly has its words.'
    return { change, text, reason }
  })
}
