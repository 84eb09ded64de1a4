import { InputError } from '../base/errors'
import { type ParsedFile, unreadFile } from '../model/file'
import { pathIn, type Repository, type ToolReader } from './reading/repository'

/** A file that shows a tool to be in use. */
interface Marker {
  /** From the project's root. */
  readonly path: string
  /** What the file must say, if other tools keep their settings in it too. */
  readonly sign?: RegExp
  /** A folder that must be beside it. */
  readonly beside?: string
}

/** `[tool.towncrier]`, or `towncrier.directory = …` below `[tool]`. */
const TOWNCRIER_TABLE = /^[ \t[]*tool\.["']?towncrier|^[ \t]*towncrier\./m

/** The first of a tool's markers that is there holds its settings. Its reader is loaded only then. */
const TOOLS: readonly { markers: readonly Marker[]; load: () => Promise<{ read: ToolReader }> }[] = [
  {
    markers: [{ path: 'towncrier.toml' }, { path: 'pyproject.toml', sign: TOWNCRIER_TABLE }],
    load: () => import('./towncrier/read'),
  },
  {
    markers: [{ path: '.changeset/config.json' }, { path: 'package.json', beside: '.changeset' }],
    load: () => import('./changesets/read'),
  },
  { markers: [{ path: '.changie.yaml' }, { path: '.changie.yml' }], load: () => import('./changie/read') },
]

/** The settings and fragments of every tool that is set up in one of `roots`. It refuses what it cannot read. */
export async function readPending(repository: Repository, roots: readonly string[]): Promise<ParsedFile[]> {
  const files: ParsedFile[][] = []
  for (const root of roots) {
    for (const { markers, load } of TOOLS) {
      const marker = markers.find((each) => isPresent(repository, root, each))
      const path = marker && pathIn(root, marker.path)
      if (!path) continue
      try {
        if (repository.isExcluded(path)) continue
        if (marker.sign?.test(repository.read(path) ?? '') === false) continue
        files.push((await load()).read(repository, root, path))
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        files.push([unreadFile(path, 'refused', `${error.message} Its pending notes were not read.`)])
      }
    }
  }
  return files.flat()
}

function isPresent({ folders }: Repository, root: string, { path, beside }: Marker): boolean {
  const parts = path.split('/')
  const name = parts.pop()!
  if (beside !== undefined && !folders.has(pathIn(root, beside))) return false
  return folders.get(pathIn(root, ...parts))?.includes(name) ?? false
}
