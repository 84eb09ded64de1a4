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

if (first !== undefined && TERMINAL_WORDS.has(first)) {
  // An installed app is the only `notesift` that its user has, so it answers the command line too.
  const { runCommandLine } = await import('./cli/program')
  await runCommandLine(process.argv.slice(process.argv.indexOf(first)))
  await new Promise((flushed) => process.stdout.write('', flushed))
  app.exit(Number(process.exitCode ?? 0))
} else {
  start(first === undefined ? null : resolve(first))
}
