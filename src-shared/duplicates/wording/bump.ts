import { distinct } from '../../base/collections'
import { parseVersion, type Version } from '../../model/version'
import { isSpecific, termOf, type Word } from './words'

/** A note that moves one thing to a version: "Update the parser from 1.2 to 1.3", "Now built with Go 1.22.5". */
export interface Bump {
  /** The same for every wording of a bump of this thing. */
  readonly subject: string
  readonly target: Word
  readonly version: Version
}

const VERBS = new Set(['update', 'build', 'use', 'include', 'ship', 'bundle', 'compile'].map(termOf))
/** With one of these, a note that names a version is about something else: "Fix updates in 1.2". */
const OTHER_VERBS = new Set(
  ['fix', 'regression', 'add', 'remove', 'deprecate', 'revert', 'support', 'not'].map(termOf),
)
/** Words before the version. More than this is a sentence that happens to hold one. */
const MAX_LEAD = 14
/** Words that may stand between a thing and its version. Any other filler, as in "since" or "in 1.2", dates the note. */
const LEADS_TO_VERSION = new Set(['to', 'from', 'with', 'is', 'now'])

export const isVersion = (word: Word | undefined): boolean =>
  word?.type === 'number' && word.term.includes('.')

export function bumpOf(words: readonly Word[]): Bump | null {
  const first = words.findIndex(isVersion)
  if (first < 1 || first > MAX_LEAD) return null
  const lead = words.slice(0, first)
  const last = lead.at(-1)!
  if (last.type === 'filler' && !LEADS_TO_VERSION.has(last.term)) return null
  if (!lead.some(({ term }) => VERBS.has(term)) || lead.some(({ term }) => OTHER_VERBS.has(term))) return null

  const at = words[first + 1]?.term === 'to' && isVersion(words[first + 2]) ? first + 2 : first
  const version = parseVersion(words[at]!.term)
  const names = [...lead, ...secondSubject(words, at)].filter(
    (word) => isSpecific(word) && !VERBS.has(word.term),
  )
  if (!version || names.length === 0) return null
  return {
    subject: distinct(names.map((word) => word.term))
      .sort()
      .join(' '),
    target: words[at]!,
    version,
  }
}

/** The "and the linter" of "Update the parser to 1.3 and the linter to 2.0", which a bump of the parser alone leaves standing. */
function secondSubject(words: readonly Word[], targetAt: number): Word[] {
  const rest = words.slice(targetAt + 1, targetAt + MAX_LEAD)
  const next = rest.findIndex(isVersion)
  if (next < 0) return rest[0]?.term === 'and' ? rest : []
  return rest[0]?.term === 'and' || rest.slice(0, next).some(({ term }) => term === 'to')
    ? rest.slice(0, next)
    : []
}
