import type { Reader } from '../../../parse/blocks/block'
import { chooseReader } from '../../../parse/readers'
import { readAsciiDoc } from '../../../parse/readers/asciidoc'
import { readMarkdown } from '../../../parse/readers/markdown'
import { readMarkdownAbovePlain } from '../../../parse/readers/markdown-above-plain'
import { readMyst } from '../../../parse/readers/myst'
import { readPlain } from '../../../parse/readers/plain'
import { readRestructuredText } from '../../../parse/readers/restructured-text'
import { readSitePage } from '../../../parse/readers/site-page'

/** The markups that a release can be written in. */
export type Syntax = 'markdown' | 'rst' | 'asciidoc' | 'plain'

const SYNTAXES = new Map<Reader | null, Syntax>([
  [readMarkdown, 'markdown'],
  [readMarkdownAbovePlain, 'markdown'],
  [readMyst, 'markdown'],
  [readSitePage, 'markdown'],
  [readRestructuredText, 'rst'],
  [readAsciiDoc, 'asciidoc'],
  [readPlain, 'plain'],
])

/** Null for a format that is only read, such as Debian's, JSON or HTML. */
export function syntaxOf(path: string, text: string): Syntax | null {
  return SYNTAXES.get(chooseReader(path, text)) ?? null
}
