import { distinct, getOrCreate, memoize } from '../base/collections'
import type { ProjectTarget } from '../model/catalog'
import type { ParsedFile, ParsedRelease, PathSetting } from '../model/file'
import type { Target } from '../model/pending'
import { type Identity, identifyProjects } from './projects'

/** `{version}` in the name of a changelog that has a file for each release. */
const PLACEHOLDER = /\{\w+\}/g

/** A fragment, or the settings of the tool that keeps it. */
export function isPending({ fragment, setup }: ParsedFile): boolean {
  return fragment !== undefined || setup !== undefined
}

export interface Placing {
  /** One for each of a file's releases. */
  readonly projectsOf: (file: ParsedFile) => readonly Identity[]
  /** By project id. */
  readonly targets: ReadonlyMap<string, ProjectTarget>
}

/**
 * Gives each release of each file its project. A pending note belongs wherever its changelog does, and a changelog
 * that is not there yet has a stand-in, so that its project has the same id before and after the first release.
 */
export function placeFiles(
  read: readonly ParsedFile[],
  folder: string,
  settingOf: ReadonlyMap<string, PathSetting>,
): Placing {
  const uses = read.flatMap(({ setup }) => setup?.targets.map((target) => ({ setup, target })) ?? [])
  const targetAt = new Map(uses.map(({ target }) => [target.changelog, target]))
  // The versions of one changelog among several lie in a folder that would otherwise make a project of its own.
  const archives = new Map(
    uses.flatMap(({ target }) => (target.name === null ? [] : [[target.versionsFolder, target]])),
  )
  const targetOf = (file: ParsedFile, release: ParsedRelease): Target | undefined => {
    if (settingOf.get(file.path)?.project !== undefined || targetAt.has(file.path)) return undefined
    return targetAt.get(release.target ?? '') ?? archives.get(file.path.slice(0, file.path.lastIndexOf('/')))
  }

  const changelogs = new Map<string, ParsedFile>()
  for (const file of read)
    if (file.releases.some((release) => !targetOf(file, release))) changelogs.set(file.path, file)
  for (const file of read) {
    for (const release of file.releases) {
      const target = targetOf(file, release)
      if (target) getOrCreate(changelogs, target.changelog, () => standInFor(target, release))
    }
  }
  const identify = identifyProjects([...changelogs.values()], folder, settingOf)
  const projectOfTarget = (target: Target): Identity | undefined => {
    const file = changelogs.get(target.changelog)
    const release = file?.releases.find(({ packageName }) => packageName === target.name) ?? file?.releases[0]
    return file && identify(file, release?.packageName)
  }

  const targets = new Map<string, ProjectTarget>()
  const projects = new Map(uses.map(({ target }) => [target, projectOfTarget(target)]))
  for (const use of uses) {
    const id = projects.get(use.target)?.id
    if (id !== undefined && !targets.has(id)) targets.set(id, use)
  }
  const projectOf = (file: ParsedFile, release: ParsedRelease): Identity => {
    const target = targetOf(file, release)
    return (target ? projects.get(target) : identify(file, release.packageName))!
  }
  return { projectsOf: memoize((file) => file.releases.map((release) => projectOf(file, release))), targets }
}

/** All that `placeFiles` asks of a file, unless a setting cites versions. Most saves leave it as it was. */
export const outlineOf = memoize(({ path, packageName, setup, releases }: ParsedFile): unknown => {
  const parts = releases.map((each) => JSON.stringify([each.version === null, each.packageName, each.target]))
  return setup ?? JSON.stringify([path, packageName, distinct(parts)])
})

function standInFor({ changelog, name }: Target, release: ParsedRelease): ParsedFile {
  const path = changelog.replace(PLACEHOLDER, '')
  return { path, status: 'read', reason: null, packageName: name, releases: [release], diagnostics: [] }
}
