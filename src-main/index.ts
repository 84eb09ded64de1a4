import { resolve } from 'node:path'
import { app } from 'electron'
import { SUBCOMMANDS } from './cli/subcommands'
import { start } from './start'

const TERMINAL_WORDS = new Set([...SUBCOMMANDS.keys(), 'help', '--help', '-h', '--version', '-V'])

// Unpackaged, the first argument that is not one of Chromium's switches is the app itself.
const isOurs = (arg: string): boolean => !arg.startsWith('-') || TERMINAL_WORDS.has(arg)
const [first] = process.argv
  .slice(1)
  .filter(isOurs)
  .slice(process.defaultApp ? 1 : 0)

/** An installed app is the only `notesift` that its user has, so it answers the command line too. */
async function answerTerminal(args: readonly string[]): Promise<void> {
  const { runCommandLine } = await import('./cli/program')
  await runCommandLine(args)
  app.exit(Number(process.exitCode ?? 0))
}

/** Electron opens the display only once this has settled, so a command runs on a machine that has none. */
export async function main(): Promise<void> {
  if (first !== undefined && TERMINAL_WORDS.has(first))
    await answerTerminal(process.argv.slice(process.argv.indexOf(first)))
  else start(first === undefined ? null : resolve(first))
}
