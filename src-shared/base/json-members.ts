/** A string, or a mark that gives JSON its structure: `"a \" b"`, `{`, `,`. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]/g

/** One key of a JSON object, with its value as it is written. */
export interface JsonMember {
  readonly key: string
  readonly source: string
  /** The offsets in the object's text at which the key starts, and after which the value has ended. */
  readonly start: number
  readonly endExclusive: number
}

/**
 * The members of a valid JSON object, in written order. `JSON.parse` cannot say where they stand, and forgets how
 * they were written: it rounds a long number, and reorders keys that are numbers.
 */
export function membersOf(json: string): JsonMember[] {
  const members: JsonMember[] = []
  let [depth, start, colon] = [0, -1, -1]
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (token === '{' || token === '[') depth++
    else if (depth > 1) depth -= Number(token === '}' || token === ']')
    else if (token === ':') colon = index
    else if (token.startsWith('"')) start = start < 0 ? index : start
    else if (colon > start) {
      const value = json.slice(colon + 1, index).trimEnd()
      const key = JSON.parse(json.slice(start, colon).trim()) as string
      members.push({ key, source: value.trimStart(), start, endExclusive: colon + 1 + value.length })
      start = colon = -1
    }
  }
  return members
}

const INDENT = '  '

/** A value as it is written `depth` objects deep, where each level is indented by two spaces. */
export function sourceAt(depth: number, value: unknown): string {
  return JSON.stringify(value, null, INDENT).replaceAll('\n', `\n${INDENT.repeat(depth)}`)
}

/** An object, `depth` objects deep, of values that are already written. */
export function objectAt(depth: number, sources: Iterable<readonly [key: string, source: string]>): string {
  const margin = `\n${INDENT.repeat(depth)}`
  const members = Array.from(
    sources,
    ([key, source]) => `${margin}${INDENT}${JSON.stringify(key)}: ${source}`,
  )
  return members.length > 0 ? `{${members.join(',')}${margin}}` : '{}'
}
