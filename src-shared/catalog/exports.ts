import { type ParsedFile, type ParsedRelease, unreadFile } from '../model/file'

/** What a project calls its own changelog, unlike notes saved beside it: `CHANGELOG-1.4.md`, `v1.4.0.md`. */
const OWN_NAME =
  /(?:^|\/)(?:changelog|changes|history|news)?[-_]?(?:v?\d[\d.]*(?:-[a-z]+\.?\d*)?)?(?:\.(?:md|txt))?$/i

/**
 * Sets aside notes that were exported from the other files, since they would only repeat them. An export is
 * read if it is all there is, if the user includes it, or if it has become a release's changelog.
 */
export function withoutExports(files: ParsedFile[], isIncluded: (path: string) => boolean): ParsedFile[] {
  if (!files.some((file) => file.exported)) return files
  const sources = files.flatMap((file) => (file.exported ? [] : file.releases))
  if (sources.length === 0) return files
  const isNew = (release: ParsedRelease): boolean => {
    const own = new Set(keysOf(release))
    const isSource = (other: ParsedRelease): boolean =>
      other.version === release.version && keysOf(other).some((key) => own.has(key))
    return release.version !== null && !sources.some(isSource)
  }
  return files.map((file) =>
    !file.exported || isIncluded(file.path) || (OWN_NAME.test(file.path) && file.releases.some(isNew))
      ? file
      : unreadFile(file.path, 'skipped', 'Notesift wrote it, so it only repeats other files.'),
  )
}

function keysOf({ entries }: ParsedRelease): string[] {
  return entries.flatMap(({ digest, refs }) => [digest, ...refs.map((ref) => ref.id)])
}
