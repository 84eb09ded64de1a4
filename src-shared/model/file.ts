import type { Kind } from './kind'
import type { Fragment, Setup } from './pending'

/** Something outside the changelog that a note points at. */
export interface Ref {
  /** `number` is a bare `#123`, which may be either a pull request or an issue. */
  readonly type: 'pull' | 'issue' | 'number' | 'commit' | 'advisory'
  /** Bare: `129690`, `a1b2c3d`, `CVE-2021-25749`. */
  readonly id: string
  readonly url: string | null
  /** True when the note is credited to it; false when the note only mentions it. */
  readonly credited: boolean
}

export interface Advisory {
  readonly id: string
  readonly rating: string | null
  /** As the advisory words them: `kubelet v1.31.0 to v1.31.5`. */
  readonly affected: readonly string[]
  readonly fixed: readonly string[]
}

/** One note as its file gives it. Lines count from 1 and include both ends. */
export interface ParsedEntry {
  /** A digest of `text` that spacing, letter case and markup do not alter. */
  readonly digest: string
  /** The headings between the release and the note, outermost first, as written. */
  readonly section: readonly string[]
  readonly kind: Kind
  /** Made from paragraphs (an advisory, a theme) rather than from a list item. */
  readonly prose: boolean
  /** Without markup or closing credit, on one line. */
  readonly text: string
  /** With markup, without list marker or closing credit. Reference-style links are written inline. */
  readonly markdown: string
  readonly refs: readonly Ref[]
  /** Without `@`. */
  readonly authors: readonly string[]
  /** SIGs, scopes or components. */
  readonly groups: readonly string[]
  readonly actionRequired: boolean
  readonly advisory?: Advisory
  /** Set where the first paragraph was a heading, and the rest is its body. */
  readonly titled?: true
  readonly line: number
  readonly endLine: number
}

/** `from` is null for an added dependency, and `to` for a removed one. */
export interface ParsedDependency {
  readonly name: string
  readonly from: string | null
  readonly to: string | null
  /** Set where `from` is null only because the file gives no more than the new version. */
  readonly isUpdate?: true
  readonly line: number
}

export interface ParsedRelease {
  /** As written, less a leading `v` or package name; null when neither file nor path names one. */
  readonly version: string | null
  /** Only in a file whose headings name several packages. */
  readonly packageName?: string
  /** Only for what is pending in a tool: the changelog that it is for. */
  readonly target?: string
  /** `YYYY-MM-DD`. */
  readonly date: string | null
  /** Set where the file says, in the place of a date, that the release is not out yet. */
  readonly awaitsDate?: true
  readonly withdrawn: boolean
  /** The version that the file says this one follows, whether or not any file describes it. */
  readonly follows: string | null
  readonly line: number
  readonly entries: readonly ParsedEntry[]
  readonly dependencies: readonly ParsedDependency[]
}

export interface Diagnostic {
  readonly file: string
  readonly line: number
  readonly severity: 'error' | 'warning' | 'info'
  readonly message: string
}

/** `skipped` is a file with nothing to read; `refused` is one that could not be read. */
export type FileStatus = 'read' | 'skipped' | 'refused'

/**
 * Why a file was tried, which sets how much its text must show for it to be read.
 *
 * - `included`: the user chose it.
 * - `name`: it has a changelog's own name, such as `CHANGELOG.md`.
 * - `folder`: it lies in a folder of release notes.
 * - `hint`: its name may be a changelog's, such as `history.md` or `changelog.yml`.
 * - `loose`: it lies directly in an opened folder that is no project's root.
 * - `chance`: it is some other document at a project's root.
 * - `packaging`: it is an RPM spec file in a subfolder.
 */
export type Claim = 'included' | 'name' | 'folder' | 'hint' | 'loose' | 'chance' | 'packaging'

/** All that one file says. Plain data, so that it can be cached and sent between threads as JSON. */
export interface ParsedFile {
  /** Relative to the opened folder, with `/`. */
  readonly path: string
  readonly status: FileStatus
  /** Why the file was skipped or refused. */
  readonly reason: string | null
  /** The package that the file says it describes. */
  readonly packageName: string | null
  /** What its title, or else the manifest or the repository that it lies in, calls its project. Only titles use it. */
  readonly declaredName?: string
  /** Set for notes that Notesift wrote. */
  readonly exported?: boolean
  /** Set for a file that was found in a folder, and was not refused. */
  readonly claim?: Claim
  /** Set for a file that has notes of its own, and was skipped in favour of the others. */
  readonly setAside?: boolean
  /** Set for a file that holds a pending note. */
  readonly fragment?: Fragment
  /** Set for the settings of a tool that keeps pending notes. */
  readonly setup?: Setup
  /** Set for krel's JSON: its text, so that an export can give back the records and fields that no entry holds. */
  readonly krelJson?: string
  readonly releases: readonly ParsedRelease[]
  readonly diagnostics: readonly Diagnostic[]
}

/** The user's word on a file, which beats discovery and the naming of projects. */
export interface FileSetting {
  readonly included?: boolean
  /** A project's id, or its name in format 1. */
  readonly project?: string
}

export interface PathSetting extends FileSetting {
  readonly path: string
  /** Where `project` is a name: the versions that other triage cites under it, which show whose name it was. */
  readonly citedVersions?: readonly string[]
}

/** A file that gave no releases, with the reason. */
export function unreadFile(path: string, status: 'skipped' | 'refused', reason: string): ParsedFile {
  const diagnostics: Diagnostic[] =
    status === 'refused' ? [{ file: path, line: 1, severity: 'error', message: reason }] : []
  return { path, status, reason, packageName: null, releases: [], diagnostics }
}
