import type { Project } from '../../../model/catalog'
import type { FileEdit, ReadFile } from '../../../model/file-edit'
import type { Review } from '../../../model/review'
import type { DraftNote, NotesDocument } from '../../document/document'

/** What a write would do. Nothing has touched the disk yet. */
export interface Plan {
  /** One for each file that would change. */
  readonly edits: readonly FileEdit[]
  /** What the editor should know before writing. */
  readonly warnings: readonly string[]
}

/** One project's part of a draft, on its way into that project's changelog. */
export interface Publication {
  readonly review: Review
  readonly project: Project
  /** Without a leading `v`. */
  readonly version: string
  /** `YYYY-MM-DD`. */
  readonly date: string
  /** The draft, narrowed to this project. */
  readonly document: NotesDocument
  /** The version of every project that is written in this step, by project id. */
  readonly versions: ReadonlyMap<string, string>
  readonly read: ReadFile
}

export interface ToolNote {
  /** One of the document's. Its `refs` are what it is credited to, so a copy with others may be given. */
  readonly note: DraftNote
  /** Outermost first. */
  readonly titles: readonly string[]
  /** Its words in the changelog's own markup, where the draft has not reworded them. */
  readonly text?: string
}

/** What a team's own tool would write for a release. Whatever it leaves out is learned from the changelog. */
export interface ToolOutput {
  /** The whole section, heading included, with `\n` for line ends. Blank lines around it are added for it. */
  readonly section?: string
  /** Without `section`: the lines of the heading, in the changelog's markup. */
  readonly heading?: string
  /** Without `section`: notes in the tool's order and under its titles, to be set out as the changelog has them. */
  readonly notes?: readonly ToolNote[]
  /** Text after whose line the releases begin, such as towncrier's `start_string`. Below it, version order holds. */
  readonly marker?: string
  /** A new file that gets the section too, such as changie's file for the version. */
  readonly copyTo?: string
  readonly warnings?: readonly string[]
}

/** A tool that keeps a project's pending notes, as its configuration in the repository sets it up. */
export interface ReleaseTool {
  /** The changelog that it writes, relative to the opened folder. It need not exist yet. */
  readonly changelog: string
  /** What a changelog that does not exist yet begins with, such as `# @acme/cli`. */
  readonly title?: string
  readonly write: (publication: Publication) => ToolOutput | Promise<ToolOutput>
}
