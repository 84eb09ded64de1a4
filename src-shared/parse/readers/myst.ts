import type { Reader } from '../blocks/block'
import { readMarkdown } from './markdown'
import { restructuredInline } from './restructured-text-inline'

/** A role of Sphinx, as MyST spells it: {pr}`12`. In `{name}` and `{a}`, `b`, the backtick closes code instead. */
export const MYST_ROLE = /\{(?<=(?:^|[\s([])\{)([a-z][\w:-]{1,30})\}(`[^`\s,;:)][^`\n]{0,200}`)/
const ROLES = new RegExp(MYST_ROLE, 'g')

/** Markdown for Sphinx, whose roles mean what they do in reStructuredText. */
export const readMyst: Reader = (text, warn) => {
  const inline = restructuredInline('')
  return readMarkdown(
    text.replace(ROLES, (_, role: string, quoted: string) => inline(`:${role}:${quoted}`)),
    warn,
  )
}
