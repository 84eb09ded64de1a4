import { isUtf8 } from 'node:buffer'
import type { Diagnostic, ParsedFile } from '@shared/model/file'
import { parseFile } from '@shared/parse/parse-file'
import { type Source, unreadable } from './discover'
import { decodeText, readBytes } from './read-text'

/** What a decoder writes in place of bytes that it cannot read. */
const REPLACEMENT = '\uFFFD'

/** Reads one file. It never throws, so that one bad file cannot stop the others. */
export function parseSource(source: Source, knownBytes?: Uint8Array): ParsedFile {
  try {
    const bytes = knownBytes ?? readBytes(source.location)
    const text = decodeText(bytes)
    const file = parseFile(source.path, text)
    const damage = text.indexOf(REPLACEMENT)
    if (damage === -1 || file.status !== 'read' || isUtf8(bytes)) return file
    const warning: Diagnostic = {
      file: source.path,
      line: text.slice(0, damage).split('\n').length,
      severity: 'warning',
      message: `Some bytes are not UTF-8 and show as ${REPLACEMENT}. Save the file as UTF-8.`,
    }
    return { ...file, diagnostics: [warning, ...file.diagnostics] }
  } catch (error) {
    return unreadable(source, error)
  }
}
