import { Option } from 'commander'
import { count } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import type { DraftFields } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose/compose'
import { doubtsAbout } from '@shared/notes/compose/doubts'
import { describeAccount } from '@shared/notes/document/account'
import type { NotesDocument } from '@shared/notes/document/document'
import { findFormat, FORMATS, writeDocument } from '@shared/notes/formats/formats'
import { styleRepairs, withRepairs } from '@shared/notes/lint/fix-style'
import { lintDraft } from '@shared/notes/lint/lint'
import { enabledRules } from '@shared/notes/lint/rules'
import { isExported } from '@shared/parse/exported'
import { runTemplate } from '../export/run-template'
import { describeDoubt, refuseIfUndecided } from '@shared/triage/doubts'
import { pathInside } from '../disk/inside'
import { readText } from '../folder/read-text'
import { applyMaps, MAPS_OPTION } from './apply-maps'
import { dateOption } from './date-option'
import { checkInto, type IntoOptions, projectOfFile, writeInto } from './export-into'
import { checkScope, draftOf, type ScopeOptions } from './export-scope'
import { loadReview } from './load-review'
import { reviewCommand } from './review-command'
import { print, printLines, printProblem } from './terminal'
import { writeOutput } from './write-output'

/** The options that are named for a draft's field, and override it. */
const SETTINGS = [
  'format',
  'title',
  'date',
  'groupBy',
  'shipped',
  'fold',
  'prereleases',
  'credits',
  'links',
  'dependencies',
  'contributors',
  'linkBase',
] as const

type Settings = Partial<Pick<DraftFields, (typeof SETTINGS)[number]>>

interface ExportOptions extends ScopeOptions, IntoOptions, Settings {
  readonly template?: string
  readonly maps?: string
  readonly out?: string
  readonly force?: boolean
  readonly fix?: boolean
}

export const command = reviewCommand('export')
  .description('write the notes of a release, an upgrade, a filter or a saved draft')
  .option('--release <version>', 'a release, which need not have a heading yet')
  .option('--all-packages', 'with --release: add the packages that were released with it')
  .option('--from <version>', 'with --to: an upgrade guide')
  .option('--to <version>')
  .option(
    '--filter <query>',
    'the changes that a query finds, such as "kind:security"; it may narrow a release or an upgrade',
  )
  .option('--draft <name>', 'a draft from the triage file')
  .option(
    '--format <format>',
    `${FORMATS.map(({ id }) => id).join(', ')} (default: the draft's, else markdown)`,
  )
  .option('--template <file>', 'write through a Liquid template')
  .option('--fix', "follow the project's habits of code, tense, capitals and full stops")
  .option('--out <file>', 'write here instead of to standard output; a folder, for krel-maps')
  .option('--force', 'let --out overwrite one of the changelogs being read')
  .option('--into [file]', "write the release into this changelog, or else into each project's own")
  .option('--dry-run', 'print the diff of what would be written, and write nothing')
  .option('--remove-fragments', 'with --into: delete the fragments that the release accounts for')
  .option(
    '--to-fragments',
    "write rewordings and new notes as fragments, for the project's own tool to publish",
  )
  .addOption(dateOption("the date of the release (default: the draft's or its own, else today with --into)"))
  .option(...MAPS_OPTION)
  .option('--title <text>', 'the title of the notes')
  .addOption(
    new Option(
      '--group-by <what>',
      "the sections (default: auto, the changelog's own headings, else kinds)",
    ).choices(['auto', 'kind', 'group', 'package', 'release']),
  )
  .addOption(
    new Option('--shipped <how>', 'changes that an earlier patch shipped').choices(['mark', 'hide', 'show']),
  )
  .option('--no-fold', 'give each bump, revert and placeholder its own note')
  .option('--prereleases', 'include pre-release notes that the stable section does not repeat')
  .option(
    '--no-prereleases',
    'omit them (default: omit those that a summing-up section rewords or withdraws)',
  )
  .option('--no-credits', 'omit authors')
  .option('--no-links', 'omit pull requests and other references')
  .option('--no-dependencies', 'omit the list of dependencies')
  .option('--contributors', 'list the contributors')
  .option('--link-base <url>', 'the address of <path>, where relative links start')
  .action(runExport)

async function runExport(path: string, options: ExportOptions): Promise<void> {
  checkInto(options)
  checkScope(options)
  checkFormat(options)
  const template =
    options.template === undefined ? {} : { format: 'template', template: readText(options.template) }
  const loaded = await applyMaps(await loadReview(path, options, { needsTitles: true }), options.maps)
  const given = SETTINGS.filter((name) => command.getOptionValueSource(name) === 'cli')
  const settings: Settings = Object.fromEntries(given.map((name) => [name, options[name]]))
  const project = options.project ?? projectOfFile(path, loaded, options)
  const draft = { ...draftOf(loaded, { ...options, project }), ...settings, ...template }
  const isInPlace = options.into !== undefined || options.toFragments
  if (isInPlace && draft.scope.length === 0) return printProblem('Nothing to write: no notes are pending.')
  const repairs = options.fix ? styleRepairs(loaded, composeDraft(loaded, draft)) : []
  const review = repairs.length > 0 ? withRepairs(loaded, repairs) : loaded
  const document = composeDraft(review, draft)

  const doubts = doubtsAbout(review, document)
  for (const doubt of doubts.others) printProblem(`warning: ${describeDoubt(doubt)}`)
  refuseIfUndecided(doubts.deciding, Infinity)

  const warnings = await (isInPlace ? writeInto : writeNotes)(path, review, document, options)
  for (const warning of warnings) printProblem(`warning: ${warning}`)
  const findings = lintDraft(review, document, enabledRules(review.triage)).length
  const advice = findings > 0 ? ` ${count(findings, 'lint finding')}: see "notesift check".` : ''
  const fixed = options.fix ? ` Fixed the style of ${count(repairs.length, 'note')}.` : ''
  printProblem(`${describeAccount(document.account)}.${fixed}${advice}`)
}

/** Writes the notes as a document of their own, and answers the warnings. */
async function writeNotes(
  path: string,
  review: Review,
  document: NotesDocument,
  options: ExportOptions,
): Promise<readonly string[]> {
  const { text, files, warnings = [] } = await writeDocument(document, runTemplate)
  if (options.out !== undefined) {
    const { out } = options
    await writeOutput(out, { text, files }, { ...options, path, catalog: review.catalog })
    const { ifUnsigned } = findFormat(document.draft.format)
    const isKnown = review.catalog.files.some((file) => file.path === pathInside(path, out))
    if (ifUnsigned && !isExported(text) && pathInside(path, out) && !isKnown)
      printProblem(`warning: ${out} may be read as a changelog. ${ifUnsigned}`)
  } else if (process.stdout.isTTY) printLines(text.trimEnd().split(/\r?\n/))
  // A pipe gets the bytes that a file would.
  else print(text)
  return [...document.warnings, ...warnings]
}

function checkFormat({ format, template }: ExportOptions): void {
  if (format !== undefined && findFormat(format).id !== 'template' && template !== undefined) {
    throw new InputError('A template is a format of its own: give --template or --format, not both.')
  }
}
