import { buildCatalog } from '@shared/catalog/build-catalog'
import { findLinks } from '@shared/duplicates/find-links'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { parseSource } from '../../../src-main/folder/parse-source'
import { survey } from '../../../src-main/folder/survey'
import { temporaryFolder } from './temporary-folder'

/** Reads a real folder as the command line does. */
export async function reviewOfFolder(folder: string, triage = EMPTY_TRIAGE, settings = []) {
  const { sources, known } = await survey(folder, settings)
  const files = [...(await Promise.all(sources.map((source) => parseSource(source)))), ...known]
  const catalog = buildCatalog(files, { folder, settings })
  return buildReview(catalog, findLinks(catalog), triage)
}

export function reviewOfFiles(files: Record<string, string>) {
  return reviewOfFolder(temporaryFolder(files, 'relay'))
}

/** The proposed version of each project, by name. */
export async function nextOfFiles(files: Record<string, string>, date = null) {
  const proposals = nextReleases(await reviewOfFiles(files), date)
  return Object.fromEntries(proposals.map(({ project, version }) => [project, version]))
}
