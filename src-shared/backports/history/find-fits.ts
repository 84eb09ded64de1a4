import { addTo, distinct, getOrCreate, groupBy, memoize } from '../../base/collections'
import { roleOf } from '../../coverage/work/file-roles'
import { groupCommits } from '../../coverage/work/group-commits'
import type { Work } from '../../coverage/work/work'
import { type Commit, type Hunk, isMerge } from '../../model/commit'
import { type Fit, fitOf, type SearchedFile, searchedFile } from './fit'
import { ancestorsOf, graphOf, lineOf } from './graph'
import type { BranchHistory, HistoryRequest } from './history'
import { pickedFrom } from './messages'
import { fileNameOf } from './rewrites'

/** What reads patches, and the files at a branch's tip. */
export interface CodeReader {
  /** What commits changed against their first parents, with the lines around each change. */
  readonly hunks: (commits: Commit[]) => AsyncIterable<readonly Hunk[]>
  /** The hash of each file's content, by its path. */
  readonly files: (tip: string) => Promise<ReadonlyMap<string, string>>
  readonly contents: (hashes: string[]) => Promise<ReadonlyMap<string, string>>
}

/** Work on more files than this generates them, and its patch is costly. */
const MAX_FILES = 300
/** A file that has moved is looked for among so many of its name, those whose folders are most like its own. */
const MAX_NAMESAKES = 2
/** A commit that adds more files than this does not tell which of them took a deleted one's place. */
const MAX_SUCCESSORS = 10
/** `go.sum`, `Cargo.lock`, `package-lock.json`, `vendor/…`: made from the list of dependencies, and far longer. */
const GENERATED = /^vendor\/|\.(?:sum|lockb?)$|-lock\.\w+$/

/**
 * Compares a release branch's work with the files of each newer branch that has no sure copy of it. History cannot tell
 * a fix that was never carried forward from one that was written anew, or that mends code which is gone.
 */
export async function findFits(
  commits: readonly Commit[],
  request: HistoryRequest,
  patchIds: BranchHistory['patchIds'],
  read: CodeReader,
): Promise<BranchHistory['fits']> {
  const lacked = lackedByNewer(commits, request, patchIds)
  const hunksOf = await readWork(distinct([...lacked.values()].flat()), read)
  const successors = successorsIn(commits)
  const fits: Record<string, Record<string, Fit>> = {}
  for (const [tip, own] of lacked) {
    const filesFor = await readFiles(tip, distinct(own.flatMap(comparedPathsOf)), successors, read)
    for (const work of own) {
      const fit = fitOf(hunksOf.get(work) ?? [], filesFor)
      if (fit) (fits[tip] ??= {})[work.commits[0]!.hash] = fit
    }
  }
  return fits
}

/** By a branch's tip, the older branches' work of which it has neither a commit, nor a trailer, nor a patch id. */
function lackedByNewer(
  commits: readonly Commit[],
  { trunk, tips }: HistoryRequest,
  patchIds: BranchHistory['patchIds'],
): Map<string, Work[]> {
  const graph = graphOf(commits)
  const trunkLine = lineOf(graph, trunk)
  const namesOf = memoize(({ hash, body }: Commit) => [hash, patchIds[hash] ?? hash, ...pickedFrom(body)])
  const lacked = new Map<string, Work[]>()
  const older: Work[] = []
  const grouped = new Set<string>()
  for (const tip of [...tips, trunk]) {
    if (older.length > 0) {
      const names = new Set([...ancestorsOf(graph, tip)].flatMap((hash) => namesOf(graph.get(hash)!)))
      const own = older.filter((work) => !work.commits.flatMap(namesOf).some((name) => names.has(name)))
      if (own.length > 0) lacked.set(tip, own)
    }
    const own = ancestorsOf(graph, tip, trunkLine)
    for (const work of groupCommits(commits.filter(({ hash }) => own.has(hash) && !grouped.has(hash))))
      if (work.files.length <= MAX_FILES && comparedPathsOf(work).length > 0) older.push(work)
    for (const hash of own) grouped.add(hash)
  }
  return lacked
}

async function readWork(works: readonly Work[], read: CodeReader): Promise<Map<Work, Hunk[]>> {
  const owners = new Map(works.flatMap((work) => landingCommitsOf(work).map(({ hash }) => [hash, work])))
  const pathsOf = memoize((work: Work) => new Set(comparedPathsOf(work)))
  const hunksOf = new Map<Work, Hunk[]>()
  for await (const hunks of read.hunks(works.flatMap(landingCommitsOf)))
    for (const hunk of hunks) {
      const work = owners.get(hunk.commit)!
      if (pathsOf(work).has(hunk.path)) addTo(hunksOf, work, hunk)
    }
  return hunksOf
}

/** Against its first parent, a merge is all that it brought. */
function landingCommitsOf({ commits }: Work): readonly Commit[] {
  return isMerge(commits[0]!) ? commits.slice(0, 1) : commits
}

/** The files of the product or, where it changes none, the lists of dependencies. */
function comparedPathsOf({ files }: Work): string[] {
  const paths = files.map(({ path }) => path)
  const product = paths.filter((path) => roleOf(path) === 'product')
  if (product.length > 0) return product
  return paths.filter((path) => ['dependencies', 'manifest'].includes(roleOf(path)) && !GENERATED.test(path))
}

/** By a deleted path, the files that were added with its deletion. Git shows a file that got another name so. */
function successorsIn(commits: readonly Commit[]): Map<string, string[]> {
  const successors = new Map<string, string[]>()
  for (const { files } of commits) {
    const added = files.filter(({ path, status }) => status === 'added' && roleOf(path) === 'product')
    if (added.length === 0 || added.length > MAX_SUCCESSORS) continue
    for (const { path, status } of files)
      if (status === 'deleted')
        getOrCreate(successors, path, () => []).push(...added.map((file) => file.path))
  }
  return successors
}

/** Reads the files that these paths may mean on one branch. */
async function readFiles(
  tip: string,
  paths: readonly string[],
  successors: ReadonlyMap<string, readonly string[]>,
  read: CodeReader,
): Promise<(path: string) => SearchedFile[]> {
  const files = await read.files(tip)
  const byName = groupBy([...files.keys()], fileNameOf)
  const namesakesOf = (path: string): string[] => {
    const folders = new Set(path.split('/'))
    const likeness = (other: string): number => other.split('/').filter((part) => folders.has(part)).length
    return (byName.get(fileNameOf(path)) ?? [])
      .filter((other) => roleOf(other) === roleOf(path))
      .sort((a, b) => likeness(b) - likeness(a))
      .slice(0, MAX_NAMESAKES)
  }
  const hashesOf = new Map(
    paths.map((path) => [
      path,
      (files.has(path) ? [path] : [...namesakesOf(path), ...(successors.get(path) ?? [])]).flatMap(
        (each) => files.get(each) ?? [],
      ),
    ]),
  )
  const texts = await read.contents(distinct([...hashesOf.values()].flat()))
  const searched = new Map<string, SearchedFile>()
  return (path) =>
    hashesOf.get(path)!.map((hash) => getOrCreate(searched, hash, () => searchedFile(texts.get(hash) ?? '')))
}
