/** The `v` of `v1.2.0`. */
const LEADING_V = /^v/i

/** A version that a user typed, as a release has it. */
export function bareVersion(typed: string): string {
  return typed.trim().replace(LEADING_V, '')
}
