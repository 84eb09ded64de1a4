/** `(cherry picked from commit 3422c67…)`, as `git cherry-pick -x` writes it. */
const TRAILER = /cherry[- ]picked from(?: commit)? ([\da-f]{7,64})\b/gi
/** What a backport adds to a subject: `[1.2.x] `, `1.2: `, `Backport: `, ` (#15)`, ` (backport #12)`. */
const ADDED = /^(?:\[[^\]]{0,60}\] ?|v?\d+\.[\dx.]+: |backport:? )+|(?: ?\([^()]{0,20}(?:#|GH-)\d+\))+\.?$/gi
/** Longer than any real subject. It bounds the pattern's work. */
const MAX_SUBJECT_LENGTH = 500

/** The hashes in a message's cherry-pick trailers. */
export function pickedFrom(body: string): string[] {
  return body === '' ? [] : Array.from(body.matchAll(TRAILER), (match) => match[1]!)
}

/** A subject without what backporting or merging added to it. */
export function bareSubject(subject: string): string {
  return subject.slice(0, MAX_SUBJECT_LENGTH).replace(ADDED, '')
}
