import { isDateLine } from '../dates/date'
import { isBullet } from './outline'

/** `  -- Flush on exit` or `v1.2  -- Flush on exit`, but not a signature, which has an address. */
const DASHED = /^(v?\d+\.\d[\w.-]*\s+|\s*)-- (?=\S)(?!.*<\S+@)/
/** The `v1.2` that opens such a line, or has a line to itself. */
const VERSION = /^v?\d+\.\d[\w.-]*(?=\s+-- |\s*$)/
/** Wrapping may bring a dash to the start of fewer lines than this. */
const MIN_LINES = 5

/** Where `--` is a file's usual bullet, makes it an ordinary one. A version beside it moves up to the line of its date. */
export function withoutDoubleDashes(lines: string[]): string[] {
  const dashed = lines.filter((line) => line.includes('-- ') && DASHED.test(line)).length
  if (dashed < MIN_LINES || dashed <= lines.filter(isBullet).length) return lines
  const versionBelow = (index: number): string | undefined => {
    const version = VERSION.exec(lines[index + 1] ?? '')?.[0]
    return version && isDateLine(lines[index] ?? '') ? version : undefined
  }
  return lines.map((line, index) => {
    const [own, moved] = [versionBelow(index), versionBelow(index - 1)]
    if (own) return `${own} (${line.trim()})`
    const rest = moved ? line.replace(moved, ' '.repeat(moved.length)) : line
    return rest.replace(DASHED, (mark, before: string) => (before.trim() ? mark : `${before}-  `))
  })
}
