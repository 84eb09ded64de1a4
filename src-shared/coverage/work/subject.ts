import type { Work } from './work'

/** The `fix` of `fix(parser)!: …`, and the `bugfix` of `[BUGFIX] …`. */
const LABEL = /^(?:\[([\w /-]{2,30})\]|([\w./-]{2,30})(?:\([^()]{0,60}\))?!? ?:)/

/** The word that a subject opens with to say its type or component, in lower case. Empty where it has none. */
export function subjectLabel({ subject }: Work): string {
  const [, bracketed, plain] = LABEL.exec(subject) ?? []
  return (bracketed ?? plain ?? '').toLowerCase()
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

/** `Release 1.2.0`, `chore(release): v1.2.0`, `Prepare for 1.2`, `Cut v1.2.0-rc.1`, `1.2.0`. */
const RELEASING =
  /^(?:[\w()/.-]+: ?|\[[^\]]*\] )?(?:(?:prepar\w+|prep|cut|tag|start|publish|create|bump|set|update|pre-?releas\w+|releas\w+|version|new|next|for|the|to|candidate|notes|and|changelog|development|dev)\b[ :-]*)*(?:[@\w/-]+[ @-](?<=releas\w+ \S+.))?v?\d+\.\d+[\w.+-]*(?: (?:release|candidate|rc|prep\w*|notes|final|\d+|\[.*\]))*\.?$/i
/** `Version Packages`, `Bump version`, `Prepare next development iteration`, `chore: release`. */
const VERSIONING =
  /^(?:[\w()/.-]+: ?|\[[^\]]*\] )?(?:version packages|(?:bump|update|increment)(?: the)? version(?: number)?s?(?:$| to| for)|version bump|prepare (?:for )?(?:the )?(?:next |new )?(?:release|development|version)|(?:release|publish)$)|^chore\(release\)/i
/** Longer than any such subject. It bounds the patterns' work. */
const MAX_RELEASE_SUBJECT = 120

/** Whether it is one of the commits that make a release, rather than something released. */
export function isReleasing({ subject }: Work): boolean {
  return subject.length <= MAX_RELEASE_SUBJECT && (RELEASING.test(subject) || VERSIONING.test(subject))
}
