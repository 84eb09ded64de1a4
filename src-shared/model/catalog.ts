import type { Diagnostic, FileStatus, ParsedDependency, ParsedEntry } from './file'
import type { Fragment, Setup, Target } from './pending'
import type { VersionScheme } from './version'

/** One series of versions. */
export interface Project {
  /** What triage stores: the same in every clone, whatever its folder is called. See `project-id.ts`. */
  readonly id: string
  /** What people see and type. Unique in its catalog. */
  readonly name: string
  /** What else triage may call it: its names in other clones, and the ids of projects that were regrouped into it. */
  readonly aliases: readonly string[]
  /** True when its files take their name from the opened folder, so that in another clone they have another. */
  readonly namedForFolder: boolean
  /** How to read its versions. Pass it to `compareVersions` with any two of them. */
  readonly scheme: VersionScheme
  /** In version order, lowest first. */
  readonly releases: readonly Release[]
}

export interface Release {
  /** Its place in `Catalog.releases`. Within a project, a higher version has a higher index. */
  readonly index: number
  /** Its project's name. */
  readonly project: string
  readonly projectId: string
  readonly version: string | null
  readonly date: string | null
  /** Set where it has its number already, and its file says that it is not out yet. */
  readonly awaitsDate?: true
  readonly prerelease: boolean
  readonly withdrawn: boolean
  /** The release that this one follows, among those that were read. */
  readonly previous: Release | null
  /** The version that its file says it follows. It differs from `previous` where the files have a gap. */
  readonly follows: string | null
  readonly file: string
  readonly line: number
  readonly entries: readonly Entry[]
  readonly dependencies: readonly Dependency[]
  /** The texts of the krel JSON files that describe it, if any does. */
  readonly krelJson?: readonly string[]
}

/** One note at one place in one file. */
export interface Entry extends ParsedEntry {
  /** Its place in `Catalog.entries`. */
  readonly index: number
  /** Made of project, version, digest and occurrence, so that edits elsewhere leave it alone. */
  readonly id: string
  /** How many entries before it in its release have the same digest. */
  readonly occurrence: number
  readonly release: Release
  readonly file: string
}

export interface Dependency extends ParsedDependency {
  readonly file: string
}

export interface FileReport {
  readonly path: string
  readonly status: FileStatus
  /** Why it was skipped or refused. */
  readonly reason: string | null
  /** Why it was taken for a changelog, if it was found in a folder and read. */
  readonly readBecause: string | null
  /** Set for a file that has notes of its own, and was skipped in favour of the others. */
  readonly setAside?: boolean
  readonly project: string | null
  readonly declaredName?: string
  readonly releases: number
  readonly entries: number
}

/** The tool that keeps a project's pending notes, and the changelog that it writes for that project. */
export interface ProjectTarget<Settings = unknown> {
  readonly setup: Setup<Settings>
  readonly target: Target
}

/** Everything that a folder's changelogs say. */
export interface Catalog {
  /** By name. */
  readonly projects: readonly Project[]
  /** By project, then in version order. */
  readonly releases: readonly Release[]
  /** In file order. */
  readonly entries: readonly Entry[]
  readonly files: readonly FileReport[]
  /** By project id, for the projects that use a tool. */
  readonly targets: ReadonlyMap<string, ProjectTarget>
  /** By path. */
  readonly fragments: ReadonlyMap<string, Fragment>
  readonly diagnostics: readonly Diagnostic[]
}
