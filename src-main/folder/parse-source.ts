import type { ParsedFile } from '@shared/model/file'
import { parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import { type Source, unreadable } from './discover'
import { decodeText, readBytes } from './read-text'

/** Reads one file. It never throws, so that one bad file cannot stop the others. */
export async function parseSource(source: Source, knownBytes?: Uint8Array): Promise<ParsedFile> {
  try {
    const text = decodeText(knownBytes ?? readBytes(source.location))
    const { path, claim, expected } = source
    const loaded = await loadReader(path, text)
    const file = parseFile(path, text, [], loaded)
    // Settings and a site's templates are often named like notes, and what is wrong with them is no problem here.
    if (file.status !== 'read' && loaded && !expected) return unreadable(source, file.reason)
    return claim && file.status === 'read' ? { ...file, claim } : file
  } catch (error) {
    return unreadable(source, error)
  }
}
