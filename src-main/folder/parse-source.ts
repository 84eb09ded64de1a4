import type { ParsedFile } from '@shared/model/file'
import { parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import { type Source, unreadable } from './discover'
import { decodeText, readBytes } from './read-text'

/** Reads one file. It never throws, so that one bad file cannot stop the others. */
export async function parseSource(source: Source, knownBytes?: Uint8Array): Promise<ParsedFile> {
  try {
    const text = decodeText(knownBytes ?? readBytes(source.location))
    return parseFile(source.path, text, [], await loadReader(source.path, text))
  } catch (error) {
    return unreadable(source, error)
  }
}
