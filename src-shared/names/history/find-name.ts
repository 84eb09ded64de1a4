import type { Timeline } from './timeline'

/** What people add to a name, or leave off: the dashes of `--quiet`, the brackets of `open()`, backticks. */
const TRIMMINGS = /^[`-]+|(?:\(\))?`?$/g

/** The timelines of a name as it was typed. Letter case and dashes count only where some name is spelled just so. */
export function findName(timelines: readonly Timeline[], typed: string): Timeline[] {
  const exact = timelines.filter(({ name }) => name === typed)
  const wanted = looseSpelling(typed)
  return exact.length > 0 ? exact : timelines.filter(({ name }) => looseSpelling(name) === wanted)
}

export function looseSpelling(name: string): string {
  return name.replace(TRIMMINGS, '').toLowerCase()
}
