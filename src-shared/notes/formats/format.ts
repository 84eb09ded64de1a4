import type { TextFile } from '../../base/text-file'
import type { NotesDocument } from '../document/document'

export interface Output {
  /** What is previewed, copied, printed or saved. */
  readonly text: string
  /** For a page made from Markdown: that Markdown, which the window can show safely. */
  readonly markdown?: string
  /** For a format that is saved as a folder: the same content, file by file. */
  readonly files?: readonly TextFile[]
  /** What the format could not express. */
  readonly warnings?: readonly string[]
}

export type Writer = (document: NotesDocument) => Output

/** Renders a Liquid template on the variables in `json`, somewhere that a runaway one can be stopped. */
export type RunTemplate = (template: string, json: string) => Promise<string>

export interface Format {
  /** The value of `--format`. Drafts store it. */
  readonly id: string
  readonly label: string
  readonly extension: string
  /** Set where what it writes may lack the signature, and so be read as a changelog: what the user can do about it. */
  readonly ifUnsigned?: string
  /** Each writer loads with its libraries, and only when it is asked for. */
  readonly load: () => Promise<{
    readonly write: (document: NotesDocument, runTemplate: RunTemplate) => Output | Promise<Output>
  }>
}
