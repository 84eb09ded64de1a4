import { groupBy } from '../base/collections'
import { type ParsedFile, unreadFile } from '../model/file'
import { whereaboutsOf } from './folder-names'

/** `en`, `en-us`. */
const ENGLISH = /^en\b|^en_/

/**
 * Sets aside a file whose path names a language, if most of its releases are told in another: by a file whose path
 * names none, or else in English, or else by the first file.
 */
export function withoutTranslations(
  files: ParsedFile[],
  isIncluded: (path: string) => boolean,
): ParsedFile[] {
  const placed = files.flatMap((file) =>
    file.status === 'read' ? { file, ...whereaboutsOf(file.path) } : [],
  )
  const rankOf = (language: string | null): number => (language === null ? 0 : ENGLISH.test(language) ? 1 : 2)
  const originals = new Map<ParsedFile, string>()

  for (const owned of groupBy(placed, ({ owner }) => owner).values()) {
    const byLanguage = [...groupBy(owned, ({ language }) => language)].sort(
      ([a], [b]) => rankOf(a) - rankOf(b),
    )
    if (byLanguage.length === 1) continue
    const tellers = new Map<string | null, string>()
    for (const [, members] of byLanguage) {
      for (const { file } of members) {
        const told = file.releases.flatMap(({ version }) => tellers.get(version) ?? [])
        if (told[0] && told.length > file.releases.length / 2 && !isIncluded(file.path))
          originals.set(file, told[0])
      }
      for (const { file } of members.filter((member) => !originals.has(member.file)))
        for (const { version, entries } of file.releases)
          if (entries.length > 0 && !tellers.has(version)) tellers.set(version, file.path)
    }
  }
  return files.map((file) =>
    originals.has(file)
      ? unreadFile(file.path, 'skipped', `It is a translation of ${originals.get(file)}.`)
      : file,
  )
}
