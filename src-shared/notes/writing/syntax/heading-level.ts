/** The `###` of a heading in Markdown. */
const HASHES = /^#+(?= )/

/** The level of a heading in Markdown, or 0 for any other line. */
export function headingLevelOf(line: string): number {
  return HASHES.exec(line)?.[0].length ?? 0
}
