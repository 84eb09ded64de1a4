import { Command } from 'commander'

export interface ReviewOptions {
  /** The path of a triage file. */
  readonly triage?: string
  readonly project?: string
}

/** A subcommand with the argument and options that `loadReview` takes. */
export function reviewCommand(name: string): Command {
  return new Command(name)
    .argument('<path>', 'a folder of changelogs, or one file')
    .option('--triage <file>', 'apply a triage file exported from the window')
    .option('--project <name>', 'the project to use, where the folder holds several')
}
