import type { Work } from './work'

/** The `fix` of `fix(parser)!: …`, and the `bugfix` of `[BUGFIX] …`. */
const LABEL = /^(?:\[([\w /-]{2,30})\]|([\w./-]{2,30})(?:\([^()]{0,60}\))?!? ?:)/

/** The word that a subject opens with to say its type or component, in lower case. Empty where it has none. */
export function subjectLabel({ subject }: Pick<Work, 'subject'>): string {
  const [, bracketed, plain] = LABEL.exec(subject) ?? []
  return (bracketed ?? plain ?? '').toLowerCase()
}

/** The `feat` of `feat: …`, and the other labels of what users notice. */
const NEWS_LABEL = /^(?:feat(?:ure)?|(?:bug)?fix|perf|enhancement|security)$/

export function isLabelledNews(titled: Pick<Work, 'subject'>): boolean {
  return NEWS_LABEL.test(subjectLabel(titled))
}

/** `feat!: …`, `BREAKING CHANGE: …`. */
const BREAKING = /^\w+(?:\([^()]{0,60}\))?!:|^BREAKING[ -]CHANGE/m
/** `CVE-2024-1234`, `GHSA-abcd-…`, `vulnerability`. */
const SECURITY = /\bCVE-\d|\bGHSA-|vulnerab|\bsecurity (?:fix|issue|update|advisor)/i

export function isBreaking({ message }: Work): boolean {
  return BREAKING.test(message)
}

export function concernsSecurity({ subject }: Work): boolean {
  return SECURITY.test(subject)
}

/** `dependabot[bot]`, `Renovate Bot`, `github-actions`. */
const BOT = /\[bot\]$|[ _-]bot$|^(?:dependabot|renovate|greenkeeper|github-actions)/i

export function isByBot({ author }: Work): boolean {
  return BOT.test(author)
}
