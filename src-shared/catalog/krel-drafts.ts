import { addTo, commonest } from '../base/collections'
import type { Release } from '../model/catalog'
import { creditedIds } from '../model/credits'
import type { ParsedFile } from '../model/file'

/** `.json`, `.md`. */
const EXTENSION = /\.\w+$/

/** What krel calls its draft: `release-1.33/release-notes-draft.json`. */
const DRAFT_NAME = /(?<=^|\/)release-notes-draft\.json$/

const pullsOf = ({ releases }: ParsedFile): string[] =>
  releases.flatMap(({ entries }) => entries.flatMap(creditedIds))

/**
 * Marks as an export each JSON that lies beside or below krel's draft and is mostly of the same pull requests. It has
 * no signature, since its records must come back as they were, and it could otherwise take the draft's place.
 */
export function markKrelExports(files: ParsedFile[]): ParsedFile[] {
  const drafts = files
    .filter(({ krelJson, exported, path }) => krelJson && !exported && DRAFT_NAME.test(path))
    .map((draft) => ({ folder: draft.path.replace(DRAFT_NAME, ''), pulls: new Set(pullsOf(draft)) }))
  if (drafts.length === 0) return files
  return files.map((file) => {
    if (!file.krelJson || DRAFT_NAME.test(file.path)) return file
    const own = pullsOf(file)
    const isExport = drafts.some(
      ({ folder, pulls }) =>
        file.path.startsWith(folder) && own.filter((id) => pulls.has(id)).length * 2 > own.length,
    )
    return isExport ? { ...file, exported: true } : file
  })
}

/**
 * The texts of krel's JSON files, each under the release that credits most of its pull requests. That holds whether
 * the file was read or was set aside as a copy of its Markdown. The file that is named like the release's comes first.
 */
export function krelJsonByRelease<R extends Release>(
  files: readonly ParsedFile[],
  releases: readonly R[],
): Map<R, string[]> {
  const texts = new Map<R, string[]>()
  if (files.length === 0) return texts
  const crediting = new Map<string, R[]>()
  for (const release of releases)
    for (const id of new Set(release.entries.flatMap(creditedIds))) addTo(crediting, id, release)

  const placed = files.flatMap((file) => {
    const isTwin = (release: R): boolean =>
      release.file.replace(EXTENSION, '') === file.path.replace(EXTENSION, '')
    const votes = pullsOf(file).flatMap((id) => crediting.get(id) ?? [])
    // A tie goes to the release that comes first here.
    const release = commonest([...votes.filter(isTwin), ...votes.filter((each) => !isTwin(each))])
    return release ? { file, release, rank: Number(!isTwin(release)) } : []
  })
  for (const { file, release } of placed.sort((a, b) => a.rank - b.rank))
    addTo(texts, release, file.krelJson!)
  return texts
}
