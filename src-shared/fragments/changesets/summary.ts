import type { ChangesetDetails } from './types'

export interface ChangesetParts extends Omit<ChangesetDetails, 'levels'> {
  /** All above the closing `---`, so that its lines are the file's. */
  readonly frontMatter: string
  /** All below it, as written. */
  readonly summary: string
  /** The summary without its lines of credit. */
  readonly body: string
}

/** A line of `---`. */
const FENCE = /^[ \t\uFEFF]*---[ \t]*\r?$/gm
/** `pr: #12`, `commit: a1b2c3d`, `author: @dev-one`, each on a line of its own. */
export const CREDIT_LINE =
  /^[ \t]*(?:(?:pr|pull|pull request):[ \t]*#?(\d+)|commit:[ \t]*([\da-f]{7,40})|(?:author|user):[ \t]*@?([\w-]+))[ \t]*(?:\r?\n|$)/gim

/** Null for a file with no front matter. */
export function splitChangeset(text: string): ChangesetParts | null {
  const [opening, closing] = text.matchAll(FENCE)
  if (!opening || !closing || text.slice(0, opening.index).trim() !== '') return null
  const summary = text.slice(closing.index + closing[0].trimEnd().length)
  const credits = [...summary.matchAll(CREDIT_LINE)]
  const valuesAt = (group: number): string[] => credits.flatMap((match) => match[group] ?? [])
  return {
    frontMatter: text.slice(0, closing.index).replace(opening[0], ''),
    summary,
    body: summary.replace(CREDIT_LINE, '').trim(),
    pull: valuesAt(1)[0] ?? null,
    commit: valuesAt(2)[0] ?? null,
    authors: valuesAt(3),
  }
}
