import { isUtf8 } from 'node:buffer'
import type { ParsedFile } from '@shared/model/file'
import { NOT_UTF8, parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import { nameInTitle } from '@shared/parse/releases/title-name'
import { type Source, unreadable } from './discover'
import { decodeText, readBytes } from './read-text'

/** A note about encodings may show the replacement character on purpose, which only the bytes can tell. */
function withoutFalseAlarm(file: ParsedFile, bytes: Uint8Array): ParsedFile {
  const diagnostics = file.diagnostics.filter(({ message }) => message !== NOT_UTF8 || !isUtf8(bytes))
  return { ...file, diagnostics }
}

/** Reads one file. It never throws, so that one bad file cannot stop the others. */
export async function parseSource(source: Source, knownBytes?: Uint8Array): Promise<ParsedFile> {
  try {
    const bytes = knownBytes ?? readBytes(source.location)
    const text = decodeText(bytes)
    const { path, claim, expected } = source
    const loaded = await loadReader(path, text)
    const file = withoutFalseAlarm(parseFile(path, text, [], loaded), bytes)
    // Settings and a site's templates are often named like notes, and what is wrong with them is no problem here.
    if (file.status !== 'read' && loaded && !expected) return unreadable(source, file.reason)
    if (file.status !== 'read') return claim && file.status === 'skipped' ? { ...file, claim } : file
    const declaredName = file.packageName ?? nameInTitle(text) ?? source.declaredName
    return { ...file, ...(claim && { claim }), ...(declaredName && { declaredName }) }
  } catch (error) {
    return unreadable(source, error)
  }
}
