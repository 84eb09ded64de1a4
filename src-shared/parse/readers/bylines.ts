import { groupBy } from '../../base/collections'
import { type Block, LABEL_LEVEL } from '../blocks/block'
import { kindOfSection, kindOfWording } from '../notes/kinds'
import { indentOf, isBlank, isBullet } from './outline'

/** `Dev One`, `dev1`, `Dev One, Dev Two and Dev van Three`. */
const NAMES = /^\p{L}[\p{L}\d'-]*(?:(?:,| &)? \p{L}[\p{L}\d.'-]*){0,7}\s*$/u
const FULL_NAME = /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u
/** `2024-03-09`, `2024-03-09...2024-03-12`. */
const DAYS = /^\d{4}-\d\d-\d\d(?:\.{3} ?[\d-]+)?\s*$/
/** `BUG: `, `FIX `. */
const TAG = /^[A-Z]{3,6}:? /
/** A file is written so if one name stands over its notes this often. */
const MIN_USES = 5

export interface Signed {
  readonly lines: readonly string[]
  /** The bylines, as headings, by the index of their first line. */
  readonly bylines: ReadonlyMap<number, Block>
}

/**
 * A log may set a name, and perhaps a date, over the indented paragraphs that this person wrote. The name becomes a
 * heading, and the paragraphs get bullets.
 */
export function findBylines(lines: readonly string[]): Signed {
  const found = lines.flatMap((_, index) => bylineAt(lines, index) ?? [])
  const uses = groupBy(found, ({ text }) => text)
  if (![...uses].some(([name, { length }]) => length >= MIN_USES && FULL_NAME.test(name)))
    return { lines, bylines: new Map() }
  const bulleted = [...lines]
  for (const { endLine } of found) {
    const margin = indentOf(lines[endLine + 1]!)
    for (let index = endLine + 1; index < lines.length; index++) {
      const text = lines[index]!
      if (isBlank(text)) continue
      if (indentOf(text) === 0) break
      const opensNote = index === endLine + 1 || TAG.test(text.trim()) || kindOfWording(text.trim())
      if (opensNote && isBlank(lines[index - 1]) && indentOf(text) === margin && !isBullet(text))
        bulleted[index] = `- ${text.slice(2)}`
    }
  }
  return { lines: bulleted, bylines: new Map(found.map((byline) => [byline.line - 1, byline])) }
}

function bylineAt(lines: readonly string[], index: number): (Block & { text: string }) | null {
  if (isBlank(lines[index]) || !isBlank(lines[index - 1])) return null
  const end = index + (isBlank(lines[index + 1]) ? 1 : 2)
  if (!isBlank(lines[end]) || !lines[end + 1]?.startsWith('  ') || isBlank(lines[end + 1])) return null
  const [name, other] = lines.slice(index, end).filter((line) => !DAYS.test(line))
  if (
    !name ||
    other ||
    !NAMES.test(name) ||
    /\.\s*$/.test(name) ||
    kindOfSection(name) ||
    kindOfWording(name)
  )
    return null
  return { type: 'heading', level: LABEL_LEVEL, text: name.trim(), line: index + 1, endLine: end }
}
