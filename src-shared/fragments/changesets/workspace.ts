import picomatch from 'picomatch/posix'
import { z } from 'zod'
import { pathIn, type Repository } from '../reading/repository'
import { checked, fromJson, fromYaml, within } from '../reading/settings'

const ranges = z.record(z.string(), z.string()).catch({})
const globs = z.array(z.string())

const MANIFEST = z.object({
  name: z.string().default(''),
  version: z.string().default(''),
  private: z.coerce.boolean().default(false),
  dependencies: ranges,
  devDependencies: ranges,
  peerDependencies: ranges,
  optionalDependencies: ranges,
  workspaces: z.union([globs, z.object({ packages: globs.optional() })]).optional(),
})
const PACKAGE_LIST = z.object({ packages: globs.optional() })

export type Package = z.infer<typeof MANIFEST> & { readonly folder: string }

export interface Monorepo {
  readonly root: Package
  /** By name. A repository that is no monorepo has only its root. */
  readonly packages: ReadonlyMap<string, Package>
}

/** The `./` and `/` around `./packages/cli/`. */
const PATH_EDGES = /(?<=^!?)\.\/|\/$/g

/** The packages of an npm, Yarn, Bun, pnpm or Lerna workspace. */
export function readMonorepo(repository: Repository, folder: string): Monorepo {
  const root = readPackage(repository, folder)
  const patterns = patternsOf(repository, root)?.map((pattern) => pattern.replace(PATH_EDGES, ''))
  if (!patterns) return { root, packages: new Map([[root.name, root]]) }
  const prefix = folder === '' ? '' : `${folder}/`
  const isMember = matcherOf(patterns)
  const members = [...repository.folders]
    .filter(([path, names]) => names.includes('package.json') && `${path}/`.startsWith(prefix))
    .filter(([path]) => (path === folder ? patterns.includes('.') : isMember(path.slice(prefix.length))))
    .map(([path]) => readPackage(repository, path))
  return { root, packages: new Map(members.map((member) => [member.name, member])) }
}

/** Tests a name against a list of globs, in which one that starts with `!` takes names out again. */
export function matcherOf(patterns: readonly string[]): (name: string) => boolean {
  const rules = patterns
    .filter((pattern) => pattern !== '' && pattern !== '!')
    .map((pattern) => {
      const isExclusion = pattern.startsWith('!')
      return { isExclusion, matches: picomatch(pattern.slice(Number(isExclusion))) }
    })
  return (name) => rules.findLast(({ matches }) => matches(name))?.isExclusion === false
}

function readPackage(repository: Repository, folder: string): Package {
  const path = pathIn(folder, 'package.json')
  return { ...within(path, () => checked(MANIFEST, fromJson(repository.read(path) ?? '{}'))), folder }
}

function patternsOf(repository: Repository, { folder, workspaces }: Package): readonly string[] | undefined {
  const listIn = (name: string, parse: (text: string) => unknown): string[] | undefined => {
    const path = pathIn(folder, name)
    return within(path, () => checked(PACKAGE_LIST, parse(repository.read(path) ?? '{}')).packages)
  }
  return (
    listIn('pnpm-workspace.yaml', fromYaml) ??
    (Array.isArray(workspaces) ? workspaces : workspaces?.packages) ??
    listIn('lerna.json', fromJson)
  )
}
