import { Command, CommanderError } from 'commander'
import { InputError } from '@shared/base/errors'
import { description, version } from '../../package.json'
import { causeOf } from '../disk/problems'
import { drain, enqueue } from './output-queue'
import { SUBCOMMANDS } from './subcommands'
import { EXIT, print, printProblem } from './terminal'

const EXAMPLES = `
Examples:
  notesift CHANGELOG                   open a folder in the window
  notesift scan . --json               list every note in a repository
  notesift compare . 1.27.6 1.28.0     see what an upgrade gains and lacks
  notesift check . --release 2.1.0     lint a release's notes
  notesift coverage . --release 2.1.0  list the merged work that has no note
  notesift backports . --missing       list the fixes that a release branch lacks
  notesift export . --into --dry-run
  notesift export . --release 2.1.0 --triage triage.jsonl --out notes.md
                                       write them as they were triaged

Exit codes: 0 success, 1 findings, unnoted work, missing fixes or a removed name in use,
            2 a wrong call, nothing to read or a failed write.`

/** Runs one call of the command line, and sets `process.exitCode`. All its output is written when it settles. */
export async function runCommandLine(args: readonly string[]): Promise<void> {
  await run(args)
  const failure = await drain()
  if (failure === null) return
  process.exitCode = EXIT.failure
  printProblem(`error: Cannot write the output: ${causeOf(failure)}.`)
  await drain()
}

async function run(args: readonly string[]): Promise<void> {
  try {
    const program = await createProgram(args[0] ?? '')
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    // Commander has printed its own message; it throws for --help and --version too.
    if (error instanceof CommanderError && error.exitCode === 0) return
    if (error instanceof InputError) printProblem(`error: ${error.message}`)
    else if (!(error instanceof CommanderError)) console.error(error)
    process.exitCode = EXIT.failure
  }
}

async function createProgram(firstArgument: string): Promise<Command> {
  const program = new Command('notesift')
    .description(description)
    .version(version)
    .usage('[folder] | <command> [options]')
    .argument('[folder]', 'open this folder in the window')
    .option('--user-data-dir <folder>', "keep the window's triage and settings in another profile")
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Add --help for usage.')
    .addHelpText('after', EXAMPLES)
    .configureOutput({ writeOut: print, writeErr: (text) => enqueue(process.stderr, text) })
    .exitOverride()
    .action(async (folder: string | undefined, options: { userDataDir?: string }) => {
      const { openWindow } = await import('./open-window')
      await openWindow(folder, options)
    })

  const called = SUBCOMMANDS.get(firstArgument)
  for (const load of called ? [called] : SUBCOMMANDS.values()) {
    const { command } = await load()
    program.addCommand(command.copyInheritedSettings(program))
  }
  return program
}
