import type { ProjectTarget } from '../../../model/catalog'
import type { FileEdit, ReadFile } from '../../../model/file-edit'
import type { DraftNote } from '../../document/document'
import type { Plan, Publication, ToolOutput } from '../plan/plan'

/** How one tool writes. `use` is the tool as a project has set it up. */
export interface ToolWriter<Settings = unknown> {
  readonly name: string
  markup(use: ProjectTarget<Settings>): 'markdown' | 'rst'
  /** What a changelog that does not exist yet begins with. */
  title(use: ProjectTarget<Settings>): string | undefined
  /** The release as the tool would write it into the changelog at `path`. */
  write(
    use: ProjectTarget<Settings>,
    publication: Publication,
    path: string,
  ): ToolOutput | Promise<ToolOutput>
  /** What the tool does with fragments that it has released. Without this, it deletes them. */
  retire?(use: ProjectTarget<Settings>, deletions: readonly FileEdit[], read: ReadFile): Promise<Plan>
  /** What takes the place of the lines that hold a fragment's note, or null if they hold more than the note. */
  reword(text: string, lines: readonly string[]): string[] | null
  /** A fragment for a note that was written by hand. */
  create(
    use: ProjectTarget<Settings>,
    note: DraftNote,
    draft: NewFragment,
  ): { path: string; text: string; warning?: string }
}

export interface NewFragment {
  /** In the tool's markup. */
  readonly text: string
  /** One that no other note has. */
  readonly name: string
  /** How many of the paths that it was given before are taken. */
  readonly attempt: number
  /** `YYYY-MM-DD`. */
  readonly date: string
}
