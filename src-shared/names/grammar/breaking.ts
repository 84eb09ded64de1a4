import type { Mention } from './mentions'

/** `Breaking changes`, `Backwards-incompatible changes`, but not `Non-breaking changes`. */
const HEADS_BREAKING = /(?<!non-)\b(?:breaking\b|backwards?[- ]incompatib)/
/** `breaking: ` or `[breaking] `, among a note's labels. */
const BREAKING_LABEL = /(?:^|[:\]] |\[)breaking[:\]]/

/** A note that owns to breaking something speaks of what users had, and not of the program's insides. */
export function ownsToBreaking({ before, heading, kind }: Mention): boolean {
  return kind === 'removal' || HEADS_BREAKING.test(heading) || BREAKING_LABEL.test(before)
}
