import type { Work } from './work'

/** A fenced `release-note` block, as pull request templates have it, and what it holds. */
const BLOCK = /^```release-notes?[ \t]*\n([^`]*(?:`(?!``)[^`]*)*)```/m
/** `Release-note: Retries are on by default.`. */
const TRAILER = /^Release[- ]notes?: *(.+)/im
/** `NONE`, `n/a`, `no-notes`. */
const NOTHING = /^\W*(?:none|n\/?a|no|no[- ]notes?|skip)\W*$/i
/** `[skip changelog]`, `#no-changelog`, `Changelog: none`. */
const SKIP_MARK =
  /[[#](?:skip|no)[- ](?:changelog|news|release[- ]notes?)\b|\[changelog skip\]|^Changelog: *(?:none|skip|no)$/im

function declaration({ message }: Work): string {
  return (BLOCK.exec(message) ?? TRAILER.exec(message))?.[1]?.trim() ?? ''
}

/** The note that its author proposed in the commit message, if any. */
export function declaredNote(work: Work): string | null {
  const text = declaration(work)
  return text === '' || NOTHING.test(text) ? null : text
}

export function declaresNoNote(work: Work): boolean {
  return NOTHING.test(declaration(work)) || SKIP_MARK.test(work.message)
}
