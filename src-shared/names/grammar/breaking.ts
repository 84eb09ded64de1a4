import type { Mention } from './mentions'

/** `Breaking changes`, or a note's own `breaking: `. */
const BREAKS = /\bbreaking\b|\bincompatib/

/** A note that owns to breaking something speaks of what users had, and not of the program's insides. */
export function ownsToBreaking({ before, heading, kind }: Mention): boolean {
  return kind === 'removal' || BREAKS.test(heading) || BREAKS.test(before)
}
