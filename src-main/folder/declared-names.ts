import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { getOrCreate } from '@shared/base/collections'
import { whereaboutsOf } from '@shared/catalog/folder-names'
import { ownWords } from '@shared/parse/file-names/file-name'
import { nameOfRepository } from '@shared/parse/notes/repository'
import { runGit } from '../git/run-git'
import type { Source } from './discover'
import { manifestNames } from './manifests'
import { isManifest } from './places'

/** Gives each changelog the name that its package's manifest, or else its repository's remote, has for the project. */
export async function withDeclaredNames(root: string, sources: readonly Source[]): Promise<Source[]> {
  const names = new Map<string, Promise<string | undefined>>()
  const named: Source[] = []
  for (const source of sources) {
    // `Pro-Changes.md` speaks for something other than the package that it lies in.
    const owner = ownWords(source.path) ? null : whereaboutsOf(source.path).owner
    const declaredName =
      owner !== null && (await getOrCreate(names, owner, () => declaredAt(homeOf(join(root, owner)), root)))
    named.push(declaredName ? { ...source, declaredName } : source)
  }
  return named
}

/** Makes the test of whether a changelog takes its name from one of the manifests among these absolute paths. */
export function namedAnewBy(root: string, touched: Iterable<string>): (source: Source) => boolean {
  const homes = new Set([...touched].filter((location) => isManifest(basename(location))).map(dirname))
  return ({ path }) => homes.size > 0 && homes.has(join(root, whereaboutsOf(path).owner))
}

const isTop = (folder: string): boolean => existsSync(join(folder, '.git'))

/** The folder, or the nearest above it that is not only called `CHANGELOG` or `docs`. */
function homeOf(folder: string): string {
  const isGeneric = !ownWords(basename(folder)) && dirname(folder) !== folder
  return isGeneric && !isTop(folder) ? homeOf(dirname(folder)) : folder
}

async function declaredAt(folder: string, root: string): Promise<string | undefined> {
  const names = await manifestNames(folder, filesIn(folder))
  // Of the manifests of several languages, the one that agrees with the folder is the project's own.
  const name = names.find((each) => each.toLowerCase() === basename(folder).toLowerCase()) ?? names[0]
  if (name) return name
  if (isTop(folder)) return getOrCreate(remoteNames, folder, () => remoteNameOf(folder))
  // A folder within a repository is a part of it, which the repository that its notes cite does not name.
  return folder.length <= root.length && isInRepository(folder) ? basename(folder) : undefined
}

function isInRepository(folder: string): boolean {
  return isTop(folder) || (dirname(folder) !== folder && isInRepository(dirname(folder)))
}

function filesIn(folder: string): string[] {
  try {
    // A link may lead anywhere, so only plain files count.
    return readdirSync(folder, { withFileTypes: true }).flatMap((each) => (each.isFile() ? each.name : []))
  } catch {
    return []
  }
}

/** Git is asked once, and not at each change of the folder. */
const remoteNames = new Map<string, Promise<string | undefined>>()
/** `https://example.com/acme/relay`, `git@example.com:acme/relay.git`. A clone of a local folder says nothing new. */
const HOSTED = /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[\w.-]+@[\w.-]+:)[^?#]+$/

async function remoteNameOf(folder: string): Promise<string | undefined> {
  // Without git or a remote there is no name, which is no fault.
  const address = await runGit({ folder }, ['config', '--get', 'remote.origin.url']).catch(() => '')
  return (HOSTED.test(address.trim()) && nameOfRepository(address.trim())) || undefined
}
