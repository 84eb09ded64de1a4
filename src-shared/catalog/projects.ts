import { distinct, getOrCreate, groupBy } from '../base/collections'
import type { Project } from '../model/catalog'
import type { ParsedFile, PathSetting } from '../model/file'
import { idOfName, isProjectId, nameInId, ROOT_ID } from '../model/project-id'
import { type Home, homesOf, nameOfFolder } from './homes'

export type Identity = Omit<Project, 'scheme' | 'releases'>

/**
 * Gives each release of each file its project: the one that the user chose for the file, else the package that its
 * heading names, else the file's home. `folder` is the opened folder's absolute path.
 */
export function identifyProjects(
  files: readonly ParsedFile[],
  folder: string,
  settingOf: ReadonlyMap<string, PathSetting>,
): (file: ParsedFile, packageName?: string) => Identity | undefined {
  const folderName = nameOfFolder(folder)
  const homes = homesOf(files, folderName)
  const homeOf = new Map(homes.flatMap((home) => home.files.map(({ path }) => [path, home])))
  const homeWithId = new Map(homes.map((home) => [home.id, home]))
  const homeNamed = new Map(homes.map((home) => [home.ownName, home]))
  const idOfNamed = (name: string): string => homeNamed.get(name)?.id ?? idOfName(name)

  const chosenIds = new Map<string, string>()
  for (const [stored, moved] of groupBy(files, (file) => settingOf.get(file.path)?.project)) {
    if (stored === undefined) continue
    const cited = settingOf.get(moved[0]!.path)?.citedVersions ?? []
    const id = isProjectId(stored)
      ? stored
      : (homeOnceNamed(homes, stored, moved, cited)?.id ?? idOfName(stored))
    for (const { path } of moved)
      chosenIds.set(path, id === idOfName(nameInId(id)) ? idOfNamed(nameInId(id)) : id)
  }
  const ownIdOf = (file: ParsedFile, packageName?: string): string =>
    packageName === undefined ? (homeOf.get(file.path)?.id ?? '') : idOfNamed(packageName)
  const idOf = (file: ParsedFile, packageName?: string): string =>
    chosenIds.get(file.path) ?? ownIdOf(file, packageName)

  // For each project, the ids that its releases would have if the user had regrouped nothing.
  const sources = new Map<string, Set<string>>()
  for (const file of files) {
    for (const { packageName } of file.releases)
      getOrCreate(sources, idOf(file, packageName), () => new Set()).add(ownIdOf(file, packageName))
  }
  const nameOf = (id: string): string =>
    homeWithId.get(id)?.name ?? (id === ROOT_ID ? folderName : nameInId(id))
  const rivals = groupBy(sources.keys(), nameOf)
  const identities = new Map<string, Identity>()
  for (const [id, ownIds] of sources) {
    const [name, home] = [nameOf(id), homeWithId.get(id)]
    const keepsName = rivals.get(name)!.length === 1 || id === idOfName(name)
    const absorbed = [...ownIds].filter((ownId) => !sources.has(ownId))
    identities.set(id, {
      id,
      name: keepsName ? name : `${name} (${id === ROOT_ID ? 'root' : id})`,
      aliases: distinct([
        ...absorbed,
        ...(home ? [home.placeId, home.ownName, home.longName, ...home.formerNames] : []),
      ]),
      namedForFolder: [id, ...absorbed].some((each) => homeWithId.get(each)?.namedForFolder),
    })
  }
  return (file, packageName) => identities.get(idOf(file, packageName))
}

/**
 * The home that format 1 meant when it moved files to `name`, unless that was a new project. The name may be the one
 * that the opened folder had then. That shows where triage under it cites a version that only the folder's own has.
 */
function homeOnceNamed(
  homes: readonly Home[],
  name: string,
  moved: readonly ParsedFile[],
  cited: readonly string[],
): Home | undefined {
  const versionsIn = (files: readonly ParsedFile[]): Set<string | null> =>
    new Set(files.flatMap((file) => file.releases.map(({ version }) => version)))
  const explained = versionsIn(moved)
  const unexplained = cited.filter((version) => !explained.has(version))
  const named = [
    ...homes.filter((home) => home.name === name),
    ...homes.filter((home) => home.ownName === name || home.longName === name),
  ]
  const isCited = (home: Home): boolean => {
    const versions = versionsIn(home.files)
    return unexplained.some((version) => versions.has(version))
  }
  return [...named, ...homes.filter((home) => home.namedForFolder)].find(isCited) ?? named[0]
}
