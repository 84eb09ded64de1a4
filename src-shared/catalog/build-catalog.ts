import { addTo, compareText, memoize } from '../base/collections'
import { formatNumber } from '../base/count'
import { Recall } from '../base/recall'
import { finish, forEachInSteps, mapInSteps, type Steps } from '../base/steps'
import type { Catalog, Entry, FileReport, Project, Release } from '../model/catalog'
import { type ParsedFile, type PathSetting, unreadFile } from '../model/file'
import { LIMITS } from '../model/limits'
import { versionInName } from '../parse/file-names/file-name'
import { chooseFiles } from './choose-files'
import { groupRespeller } from './group-names'
import { joinAccounts, type Share, type Unfinished } from './join-accounts'
import { krelJsonByRelease, markKrelExports } from './krel-drafts'
import { outlineOf, placeFiles, type Placing } from './pending'
import { planProject, type ProjectPlan } from './plan-project'
import type { Identity } from './projects'
import type { Account } from './repeats'
import { siblingBumpCompleter } from './sibling-bumps'
import { readBecause } from './strays'

export interface CatalogOptions {
  /** The opened folder's absolute path. */
  readonly folder: string
  readonly settings: readonly PathSetting[]
}

/** What one catalog leaves to the next, of the same folder under the same settings. */
export class CatalogMemory {
  readonly choices = new Recall<ParsedFile[]>()
  readonly placing = new Recall<Placing>()
  readonly plans = new Recall<ProjectPlan>()
}

const accountsOf = memoize((file: ParsedFile): Account[] =>
  file.releases.map((release) => ({ file, release })),
)

/**
 * Joins files into projects and releases. It runs at every change of the folder. With the `memory` of the last run,
 * it weighs only the projects whose files have changed, and merely numbers the others afresh.
 */
export function buildCatalog(
  parsed: readonly ParsedFile[],
  options: CatalogOptions,
  memory?: CatalogMemory,
): Catalog {
  return finish(buildCatalogInSteps(parsed, options, memory))
}

export function* buildCatalogInSteps(
  parsed: readonly ParsedFile[],
  { folder, settings }: CatalogOptions,
  memory = new CatalogMemory(),
): Steps<Catalog> {
  const settingOf = new Map(settings.map((setting) => [setting.path, setting]))
  const isIncluded = (path: string): boolean => settingOf.get(path)?.included === true
  const admitted = markKrelExports(admit(parsed, settingOf))
  const files = yield* chooseFiles(admitted, isIncluded, memory.choices)
  const read = files.filter((file) => file.status === 'read')
  const outlines = settings.some(({ citedVersions }) => citedVersions)
    ? read
    : yield* mapInSteps(read, outlineOf)
  const { projectsOf, targets } = yield* memory.placing.inSteps('', outlines, function* () {
    yield
    return placeFiles(read, folder, settingOf)
  })
  const folderVersion = versionInName(folder.split(/[\\/]/).findLast(Boolean) ?? '')

  const shares = new Map<ParsedFile, Share>()
  const byProject = new Map<Identity, Account[]>()
  yield* forEachInSteps(read.length, (at) => {
    const file = read[at]!
    const projects = projectsOf(file)
    accountsOf(file).forEach((account, place) => addTo(byProject, projects[place]!, account))
    shares.set(file, { project: projects[0]?.name ?? '', entries: [], releases: 0, repeats: null })
  })
  const shareOf = (file: ParsedFile): Share => shares.get(file)!
  const releases: Unfinished<Release>[] = []
  const respell = yield* groupRespeller(read)
  const projects: Project[] = []
  for (const [project, accounts] of [...byProject].sort(([a], [b]) => compareText(a.name, b.name))) {
    const plan = yield* memory.plans.inSteps(project.id, accounts, () => planProject(accounts, folderVersion))
    const own: Release[] = []
    for (const [place, planned] of plan.releases.entries()) {
      const release = joinAccounts(
        planned,
        project,
        releases.length,
        own[plan.previous[place]!] ?? null,
        shareOf,
      )
      releases.push(release)
      own.push(release)
      yield
    }
    projects.push({ ...project, scheme: plan.scheme, releases: own })
  }
  memory.plans.endRound()
  if (projects.length > 1) {
    const complete = siblingBumpCompleter(projects)
    for (const release of releases) release.dependencies = release.dependencies.map(complete)
  }
  // An export that was set aside is out of date as soon as the files that it came from change.
  const krelFiles = admitted.filter((file) => file.krelJson && (!file.exported || read.includes(file)))
  for (const [release, texts] of krelJsonByRelease(krelFiles, releases)) release.krelJson = texts

  const entries: Entry[] = []
  for (const share of shares.values()) {
    yield
    for (const entry of share.entries.sort((a, b) => a.line - b.line)) {
      entry.index = entries.push(entry) - 1
      entry.groups = respell(entry.groups)
    }
  }
  const reports = yield* mapInSteps(files, (file) => reportOf(file, shares.get(file)))
  return {
    projects,
    releases,
    entries,
    files: reports,
    targets,
    fragments: new Map(
      read.filter(({ fragment }) => fragment).map(({ path, fragment }) => [path, fragment!]),
    ),
    diagnostics: files.flatMap((file) => file.diagnostics),
  }
}

/** The files by path, with those that the user excluded, or that pass the limit on entries, marked so. */
function admit(files: readonly ParsedFile[], settingOf: ReadonlyMap<string, PathSetting>): ParsedFile[] {
  let total = 0
  return files
    .toSorted((a, b) => compareText(a.path, b.path))
    .map((file) => {
      if (settingOf.get(file.path)?.included === false)
        return unreadFile(file.path, 'skipped', 'You excluded it.')
      const size = file.releases.reduce((sum, release) => sum + release.entries.length, 0)
      if (total + size > LIMITS.entries) {
        const reason = `It would take the folder past ${formatNumber(LIMITS.entries)} entries, which is the limit.`
        return unreadFile(file.path, 'refused', reason)
      }
      total += size
      return file
    })
}

function reportOf(file: ParsedFile, share: Share | undefined): FileReport {
  const { path, status, reason, setAside } = file
  if (!share)
    return { path, status, reason, readBecause: null, setAside, project: null, releases: 0, entries: 0 }
  const { project } = share
  if (file.setup) {
    const why = `It holds the settings of ${file.setup.tool}.`
    return { path, status, reason, readBecause: why, project: null, releases: 0, entries: 0 }
  }
  if (share.releases === 0) {
    return {
      path,
      status: 'skipped',
      reason: `It repeats ${share.repeats}.`,
      readBecause: null,
      project,
      releases: 0,
      entries: 0,
    }
  }
  return {
    path,
    status,
    reason,
    readBecause: file.fragment ? 'It holds a pending note.' : readBecause(file),
    project,
    declaredName: file.declaredName,
    releases: share.releases,
    entries: share.entries.length,
  }
}
