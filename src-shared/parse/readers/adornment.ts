import type { Heading } from '../blocks/block'
import { isBlank, isBullet } from './outline'

/** `=====`, `-----`, `~~~~~`. */
const ADORNMENT = /^([-=~^"'*+#_.:`])\1{2,}\s*$/

/** `today.`, but not `1.2.0.`. */
const SENTENCE_END = /[a-z][.!]$/

const DEEPEST_LEVEL = 6

export function isAdornment(line: string | undefined): boolean {
  return ADORNMENT.test(line ?? '')
}

/**
 * Makes a reader of underlined headings, with or without a line above. As in reStructuredText,
 * each style takes the next level when it first appears.
 */
export function adornedHeadings(
  inline: (text: string) => string,
): (lines: readonly string[], index: number) => Heading | null {
  const styles: string[] = []
  return (lines, index) => {
    const hasOverline = isAdornment(lines[index])
    const titleIndex = hasOverline ? index + 1 : index
    const [title = '', underline = ''] = [lines[titleIndex], lines[titleIndex + 1]]
    if (!isAdornment(underline) || isBlank(title) || isAdornment(title)) return null
    if (!hasOverline && (isBullet(title) || title.startsWith('  '))) return null
    if (!hasOverline && endsParagraph(lines[index - 1], title, underline)) return null
    const style = underline.slice(0, hasOverline ? 2 : 1)
    if (!styles.includes(style)) styles.push(style)
    const level = Math.min(styles.indexOf(style) + 1, DEEPEST_LEVEL)
    return { type: 'heading', level, text: inline(title.trim()), line: index + 1, endLine: titleIndex + 2 }
  }
}

/** A rule straight below the last sentence of a paragraph closes a box of text, and underlines nothing. */
function endsParagraph(above: string | undefined, line: string, rule: string): boolean {
  return (
    !isBlank(above) && SENTENCE_END.test(line.trimEnd()) && rule.trimEnd().length > line.trimEnd().length + 2
  )
}
