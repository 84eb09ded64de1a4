import type { Diagnostic } from '@shared/model/file'
import { enqueue } from './output-queue'

export const EXIT = { findings: 1, failure: 2 } as const

/** Control characters other than tab and line feed: the escape in `\x1b[2J`, which clears a terminal. */
const CONTROL = /[^\P{Cc}\t\n]/gu

/** More would scroll the result away; `scan --json` has them all. */
const MAX_WARNINGS_SHOWN = 20

/** Notes and file names were written by strangers, and must not steer the terminal. */
const printable = (text: string): string => text.replace(CONTROL, '\uFFFD')

/** The one way to standard output. It writes the text exactly, and all of it, or the command fails. */
export function print(text: string): void {
  enqueue(process.stdout, text)
}

/** Writes a result that is meant for a person. */
export function printLines(lines: readonly string[]): void {
  print(`${printable(lines.join('\n'))}\n`)
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`)
}

export function printProblem(message: string): void {
  enqueue(process.stderr, `${printable(message)}\n`)
}

export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error')
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning')
  for (const { file, line, severity, message } of [...errors, ...warnings.slice(0, MAX_WARNINGS_SHOWN)]) {
    printProblem(`${file}:${line}: ${severity}: ${message}`)
  }
  const hidden = warnings.length - MAX_WARNINGS_SHOWN
  if (hidden > 0) printProblem(`… and ${hidden} more. "notesift scan --json" lists them all.`)
}
