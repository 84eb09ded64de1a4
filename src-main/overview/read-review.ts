import { buildCatalog } from '@shared/catalog/build-catalog'
import { type Linkage, NO_LINKS } from '@shared/duplicates/clustering/linkage'
import type { ParsedFile } from '@shared/model/file'
import { unpackFile } from '@shared/model/packed-file'
import type { Review } from '@shared/model/review'
import type { Triage } from '@shared/model/triage'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { buildReview } from '@shared/triage/review'
import { survey } from '../folder/survey'
import type { Cache } from '../worker/cache'
import { FolderReader } from '../worker/folder-reader'
import type { WorkerReport } from '../worker/messages'

/** The review that the window has, made again from what its reader has left in the cache. */
export async function readReview(folder: string, triage: Triage, cache: Cache): Promise<Review> {
  const settings = fileSettingsOf(triage)
  const files: ParsedFile[] = []
  let linkage = NO_LINKS
  const report = (report: WorkerReport): void => {
    if (report.type === 'file') files.push(unpackFile(report.json))
    if (report.type === 'settled') linkage = JSON.parse(report.linkage) as Linkage
  }
  const reader = new FolderReader(folder, { cache, fatalKeys: [], report })
  await reader.read(await survey(folder, settings), new Set(), true)
  await reader.settle(settings, () => false)
  return buildReview(buildCatalog(files, { folder, settings }), linkage, triage)
}
