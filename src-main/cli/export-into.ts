import { relative, resolve, sep } from 'node:path'
import { today } from '@shared/base/day'
import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { applyEdits, type Locate, locateInside, readExactly, realLocation } from '../export/edit-files'
import { locateFolder } from '../folder/locate'
import { printLines, printProblem } from './terminal'

/** The options that write into the repository. */
export interface IntoOptions {
  /** True, without a file, for each project's own changelog. */
  readonly into?: string | true
  readonly dryRun?: boolean
  readonly out?: string
  readonly format?: string
  readonly template?: string
}

/** Refuses a wrong call before any file is read. */
export function checkInto({ into, dryRun, out, format, template }: IntoOptions): void {
  if (into === undefined && dryRun) throw new InputError('--dry-run goes with --into.')
  if (into !== undefined && (out ?? format ?? template) !== undefined)
    throw new InputError(
      "--into writes in the changelog's own style, and takes no --out, --format or --template.",
    )
}

/** Writes the draft's releases into their changelogs, or prints the diff. Answers the warnings. */
export async function writeInto(
  path: string,
  review: Review,
  { draft }: NotesDocument,
  options: IntoOptions,
): Promise<readonly string[]> {
  const [{ planWrite }, { diffOf }, { describeEdits }] = await Promise.all([
    import('@shared/notes/writing/plan-write'),
    import('@shared/notes/writing/plan/diff'),
    import('@shared/notes/writing/plan/describe-edits'),
  ])
  const folder = locateFolder(path).path
  const into =
    typeof options.into === 'string'
      ? relative(folder, realLocation(resolve(options.into))).replaceAll(sep, '/')
      : undefined
  if (into !== undefined && draft.scope.length > 1)
    throw new InputError(
      "These are several releases. Give --into no file, and each goes into its project's own changelog.",
    )
  // The user may name a file anywhere. A path that the repository gives must stay inside it.
  const locate: Locate = (each) => (each === into ? resolve(folder, each) : locateInside(folder, each))
  const read = (each: string): Promise<string | null> => Promise.resolve(readExactly(each, locate))
  const { edits, warnings } = await planWrite(review, draft, { read, into, today: today() })

  if (edits.length === 0) printProblem('Nothing to write: the release is there already.')
  else if (options.dryRun) printLines(diffOf(edits))
  else {
    await applyEdits(edits, locate)
    printProblem(`Wrote ${describeEdits(edits)}.`)
  }
  return warnings
}
