import { existsSync, statSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { today } from '@shared/base/day'
import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { editFiles, type Locate, locateInside, readExactly, realLocation } from '../export/edit-files'
import { locateFolder } from '../folder/locate'
import { printLines, printProblem } from './terminal'

/** The options that write into the repository. */
export interface IntoOptions {
  /** True, without a file, for each project's own changelog. */
  readonly into?: string | true
  readonly removeFragments?: boolean
  readonly toFragments?: boolean
  readonly dryRun?: boolean
  readonly out?: string
  readonly format?: string
  readonly template?: string
}

/** Refuses a wrong call before any file is read. */
export function checkInto({
  into,
  removeFragments,
  toFragments,
  dryRun,
  out,
  format,
  template,
}: IntoOptions): void {
  // An unset variable in a pipeline gives an empty name.
  if (into === '' || out === '') throw new InputError(`${into === '' ? '--into' : '--out'} names no file.`)
  if (into !== undefined && toFragments) throw new InputError('Give --into or --to-fragments, not both.')
  if (into === undefined && removeFragments) throw new InputError('--remove-fragments goes with --into.')
  if (into === undefined && !toFragments) {
    if (dryRun) throw new InputError('--dry-run goes with --into or --to-fragments.')
  } else if ((out ?? format ?? template) !== undefined) {
    const style = toFragments ? "--to-fragments writes in the tool's" : "--into writes in the changelog's"
    throw new InputError(`${style} own style, and takes no --out, --format or --template.`)
  }
}

/** Writes the draft's releases into their changelogs, or its edits into fragments, or prints the diff. Answers the warnings. */
export async function writeInto(
  path: string,
  review: Review,
  { draft }: NotesDocument,
  options: IntoOptions,
): Promise<readonly string[]> {
  const [{ planWrite }, { planToFragments }, { diffOf }, { describeEdits }] = await Promise.all([
    import('@shared/notes/writing/plan-write'),
    import('@shared/notes/writing/tools/to-fragments'),
    import('@shared/notes/writing/plan/diff'),
    import('@shared/notes/writing/plan/describe-edits'),
  ])
  const folder = locateFolder(path).path
  const into = fileOf(path, options)
  if (into !== undefined && draft.scope.length > 1)
    throw new InputError(
      "These are several releases. Give --into no file, and each goes into its project's own changelog.",
    )
  // The user may name a file anywhere. A path that the repository gives must stay inside it.
  const locate: Locate = (each) => (each === into ? resolve(folder, each) : locateInside(folder, each))
  const read = (each: string): Promise<string | null> => Promise.resolve(readExactly(each, locate))
  const { edits, warnings } = options.toFragments
    ? await planToFragments(review, draft, { read, today: today() })
    : await planWrite(review, draft, { read, into, today: today(), removeFragments: options.removeFragments })

  if (edits.length === 0)
    printProblem(
      `Nothing to write: ${options.toFragments ? 'the draft has no new words for a fragment' : 'the release is there already'}.`,
    )
  else if (options.dryRun) printLines(diffOf(edits))
  else {
    await editFiles(edits, locate)
    printProblem(`Wrote ${describeEdits(edits)}.`)
  }
  return warnings
}

/** The id of the one project that the file after `--into` belongs to, which spares the user naming it. */
export function projectOfFile(path: string, { catalog }: Review, options: IntoOptions): string | undefined {
  const into = fileOf(path, options)
  const owners = catalog.projects.filter(
    ({ id, releases }) =>
      into !== undefined &&
      (catalog.targets.get(id)?.target.changelog === into || releases.some(({ file }) => file === into)),
  )
  return owners.length === 1 ? owners[0]!.id : undefined
}

/** From the opened folder. */
function fileOf(path: string, { into }: IntoOptions): string | undefined {
  if (typeof into !== 'string') return undefined
  if (existsSync(into) && statSync(into).isDirectory())
    throw new InputError(`${into} is a folder. Give --into a changelog, or nothing for each project's own.`)
  return relative(locateFolder(path).path, realLocation(resolve(into))).replaceAll(sep, '/')
}
