import { statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { findProject } from '@shared/compare/find-release'
import { findLinks } from '@shared/duplicates/find-links'
import type { Catalog } from '@shared/model/catalog'
import { compareText } from '@shared/model/collections'
import { InputError } from '@shared/model/errors'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import type { Review } from '@shared/model/review'
import type { Triage } from '@shared/model/triage'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { discover } from '../folder/discover'
import { parseSource } from '../folder/parse-source'
import { cannotOpen } from '../folder/problems'
import { readText } from '../folder/read-text'
import type { ReviewOptions } from './review-command'
import { printDiagnostics } from './terminal'

/**
 * Reads a folder or one file as the window would, and reports its problems on standard error.
 * The review covers every project, so that ids and triage are the same whichever one is asked for.
 */
export async function loadReview(path: string, options: ReviewOptions = {}): Promise<Review> {
  const triage = options.triage === undefined ? EMPTY_TRIAGE : await loadTriage(options.triage)
  const catalog = readCatalog(resolve(path), settingsOf(triage))
  printDiagnostics(catalog.diagnostics)
  if (catalog.releases.length === 0) throw nothingToRead(path, catalog)
  if (options.project !== undefined) findProject(catalog, options.project)
  return buildReview(catalog, findLinks(catalog), triage)
}

async function loadTriage(path: string): Promise<Triage> {
  // Its schema library is slow to load, and most runs have no triage.
  const { readTriageFile } = await import('@shared/triage/triage-file')
  return readTriageFile(readText(path))
}

function readCatalog(location: string, settings: readonly PathSetting[]): Catalog {
  if (!isFolder(location)) {
    const file = parseSource({ path: basename(location), location, expected: true })
    return buildCatalog([file], { folder: dirname(location), settings })
  }
  const { sources, unread } = discover(location, settings)
  const files: ParsedFile[] = [...sources.map((source) => parseSource(source)), ...unread]
  files.sort((a, b) => compareText(a.path, b.path))
  return buildCatalog(files, { folder: location, settings })
}

function isFolder(location: string): boolean {
  try {
    return statSync(location).isDirectory()
  } catch (error) {
    throw cannotOpen(location, error)
  }
}

/** Enough to show why a folder gave nothing, without burying the advice. */
const MAX_SKIPPED_SHOWN = 10

function nothingToRead(path: string, catalog: Catalog): InputError {
  const skipped = catalog.files.filter((file) => file.status === 'skipped').slice(0, MAX_SKIPPED_SHOWN)
  const advice = `No release notes found in ${path}. Name a changelog, or a folder that holds one such as CHANGELOG.md.`
  return new InputError([advice, ...skipped.map((file) => `  ${file.path}: ${file.reason}`)].join('\n'))
}
