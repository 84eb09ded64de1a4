/** `{version}`, or the `{{` and `}}` that stand for a brace. */
const FIELD = /\{\{|\}\}|\{([^{}]*)\}/g
const NUMBER = /^\d+$/
/** The `- ` of a fragment that brings its own bullet. */
export const OWN_BULLET = /^(?:[-*]|#\.) /

/** Fills in a Python format string. Null if it has a field that is not among `values`, such as `{issue:>5}`. */
export function fillPythonFormat(format: string, values: Readonly<Record<string, string>>): string | null {
  const fields = [...format.matchAll(FIELD)].flatMap(([, field]) => field ?? [])
  if (!fields.every((field) => Object.hasOwn(values, field))) return null
  return format.replace(FIELD, (brace, field?: string) => (field === undefined ? brace[0]! : values[field]!))
}

/** How the changelog cites an issue: `#123`, or as `issue_format` has it. */
export function citationOf(issue: string, issueFormat: string | null): string {
  const plain = NUMBER.test(issue) ? `#${issue}` : issue
  return issueFormat === null ? plain : (fillPythonFormat(issueFormat, { issue }) ?? plain)
}
