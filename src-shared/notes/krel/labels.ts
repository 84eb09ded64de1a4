import type { Ref } from '../../model/file'
import type { Kind } from '../../model/kind'
import type { DraftNote } from '../document/document'

export const LABELS_BY_KIND: Readonly<Record<Kind, readonly string[]>> = {
  security: ['bug'],
  removal: ['deprecation'],
  deprecation: ['deprecation'],
  api: ['api-change'],
  feature: ['feature'],
  change: [],
  fix: ['bug'],
  documentation: ['documentation'],
  maintenance: ['cleanup'],
  'known-issue': [],
  other: [],
}

const ACRONYMS = new Set(['api', 'aws', 'cli', 'gcp'])
const SPACES = /\s+/g

/** `API Machinery`, for `api-machinery`. */
export function groupOfSig(sig: string): string {
  return sig
    .split('-')
    .map((word) => (ACRONYMS.has(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(' ')
}

export function sigOfGroup(group: string): string {
  return group.toLowerCase().replace(SPACES, '-')
}

/** A bare `#123` that a note is credited to is nearly always one. */
export function isPullRequest({ type, credited }: Ref): boolean {
  return credited && (type === 'pull' || type === 'number')
}

/** krel knows a note by one pull request: its own, and not a backport's. */
export function pullRequestOf({ refs }: DraftNote): Ref | undefined {
  return refs.find(isPullRequest)
}
