import type { ParsedFile } from '@shared/model/file'
import { parseFile } from '@shared/parse/parse-file'
import { type Source, unreadable } from './discover'
import { decodeText, readBytes } from './read-text'

/** Reads one file. It never throws, so that one bad file cannot stop the others. */
export function parseSource(source: Source, knownBytes?: Uint8Array): ParsedFile {
  try {
    return parseFile(source.path, decodeText(knownBytes ?? readBytes(source.location)))
  } catch (error) {
    return unreadable(source, error)
  }
}
