import coerce from 'semver/functions/coerce'
import valid from 'semver/functions/valid'
import { z } from 'zod'
import { pathIn, type Repository } from '../reading/repository'
import { checked, fromJson, within } from '../reading/settings'
import type { ChangesetsSettings } from './types'
import { matcherOf, type Package, type Monorepo } from './workspace'

const names = z.array(z.string())
const GENERATOR_OPTIONS = z.object({ repo: z.string().optional(), disableThanks: z.boolean().optional() })

const CONFIG = z.object({
  $schema: z.string().default(''),
  changelog: z
    .union([z.literal(false), z.string(), z.tuple([z.string(), GENERATOR_OPTIONS.nullish()])])
    .default('@changesets/cli/changelog'),
  fixed: z.array(names).default([]),
  linked: z.array(names).default([]),
  ignore: names.default([]),
  updateInternalDependencies: z.enum(['patch', 'minor']).default('patch'),
  bumpVersionsWithWorkspaceProtocolOnly: z.boolean().default(false),
  privatePackages: z.union([z.boolean(), z.object({ version: z.boolean().optional() })]).optional(),
  ___experimentalUnsafeOptions_WILL_CHANGE_IN_PATCH: z
    .object({
      onlyUpdatePeerDependentsWhenOutOfRange: z.boolean().optional(),
      updateInternalDependents: z.enum(['always', 'out-of-range']).optional(),
    })
    .default({}),
})
const PRE_STATE = z.object({ mode: z.enum(['pre', 'exit']), tag: z.string(), changesets: names.default([]) })

type Config = z.infer<typeof CONFIG>

/** What decides which packages are released, and as what. */
export interface Rules {
  readonly packages: ReadonlyMap<string, Package>
  /** The packages that are never released: ignored ones, those with no version, and perhaps private ones. */
  readonly skipped: ReadonlySet<string>
  readonly fixed: readonly (readonly string[])[]
  readonly linked: readonly (readonly string[])[]
  /** Null outside pre mode. `changesets` are those that a pre-release has already announced. */
  readonly pre: z.infer<typeof PRE_STATE> | null
  /** The least step of a dependency that is announced even though its range allows it. */
  readonly announcedFrom: 'patch' | 'minor'
  readonly workspaceRangesOnly: boolean
  readonly alwaysBumpsDependents: boolean
  readonly peersOnlyOutOfRange: boolean
  /** Before version 3, a peer's minor release is a major one for the packages that depend on it. */
  readonly peersBreak: boolean
}

const CLI = '@changesets/cli'
/** The `3` of `https://unpkg.com/@changesets/config@3.1.1/schema.json`. */
const SCHEMA_VERSION = /@changesets\/config@(\d+)/
/** The first major version of the settings' own package that came with version 3 of the tool. */
const SCHEMA_OF_3 = 4

export function readRules(
  repository: Repository,
  workspace: Monorepo,
): { rules: Rules; settings: ChangesetsSettings } {
  const { root, packages } = workspace
  const prePath = pathIn(root.folder, '.changeset/pre.json')
  const config = checked(
    CONFIG,
    fromJson(repository.read(pathIn(root.folder, '.changeset/config.json')) ?? '{}'),
  )
  const pre = within(prePath, () =>
    checked(PRE_STATE.nullable(), fromJson(repository.read(prePath) ?? 'null')),
  )

  const isOld = isBeforeVersion3(workspace, config)
  const { privatePackages, ___experimentalUnsafeOptions_WILL_CHANGE_IN_PATCH: experimental } = config
  const versionsPrivate =
    (typeof privatePackages === 'object' ? privatePackages.version : privatePackages) ?? isOld
  const isIgnored = matcherOf(config.ignore)
  const skipped = [...packages.values()].filter(
    (each) => isIgnored(each.name) || (each.private && !versionsPrivate) || !valid(each.version),
  )
  const membersOf = (patterns: readonly string[]): string[] =>
    [...packages.keys()].filter(matcherOf(patterns))
  const [generator, options] = Array.isArray(config.changelog) ? config.changelog : [config.changelog]
  return {
    rules: {
      packages,
      skipped: new Set(skipped.map(({ name }) => name)),
      fixed: config.fixed.map(membersOf),
      linked: config.linked.map(membersOf),
      pre,
      announcedFrom: config.updateInternalDependencies,
      workspaceRangesOnly: config.bumpVersionsWithWorkspaceProtocolOnly,
      alwaysBumpsDependents: experimental.updateInternalDependents === 'always',
      peersOnlyOutOfRange: experimental.onlyUpdatePeerDependentsWhenOutOfRange ?? false,
      peersBreak: isOld,
    },
    settings: {
      generator: generator || null,
      repository: options?.repo ?? null,
      thanks: !options?.disableThanks,
      announced: pre?.mode !== 'pre' ? null : isOld ? 'listed' : 'moved',
    },
  }
}

/** By the version that the repository installs, else by the schema that its settings name. */
function isBeforeVersion3({ root, packages }: Monorepo, { $schema }: Config): boolean {
  const installed = coerce(packages.get(CLI)?.version ?? root.devDependencies[CLI] ?? root.dependencies[CLI])
  if (installed) return installed.major < 3
  return Number(SCHEMA_VERSION.exec($schema)?.[1] ?? SCHEMA_OF_3) < SCHEMA_OF_3
}
