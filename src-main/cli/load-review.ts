import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { InputError, messageOf } from '@shared/base/errors'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { findProject } from '@shared/catalog/find-project'
import { findLinks } from '@shared/duplicates/find-links'
import type { Catalog } from '@shared/model/catalog'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import type { Review } from '@shared/model/review'
import type { Triage } from '@shared/model/triage'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { cannotOpen } from '../disk/problems'
import { locateFolder } from '../folder/locate'
import { parseSource } from '../folder/parse-source'
import { readText } from '../folder/read-text'
import { survey } from '../folder/survey'
import type { ReviewOptions } from './review-command'
import { printDiagnostics } from './terminal'

/**
 * Reads a folder or one file as the window would, and reports its problems on standard error.
 * The review covers every project, so that ids and triage are the same whichever one is asked for.
 */
export async function loadReview(
  path: string,
  options: ReviewOptions = {},
  { mayBeEmpty = false, needsTitles = false } = {},
): Promise<Review> {
  const triage = options.triage === undefined ? EMPTY_TRIAGE : await loadTriage(options.triage)
  const catalog = await readCatalog(resolve(path), fileSettingsOf(triage), needsTitles)
  printDiagnostics(catalog.diagnostics)
  // A project's first notes are written from its commits, before it has a changelog.
  if (catalog.releases.length === 0 && !mayBeEmpty && triage.work.size === 0)
    throw nothingToRead(path, catalog)
  if (options.project !== undefined) findProject(catalog, options.project)
  return buildReview(catalog, findLinks(catalog), triage)
}

async function loadTriage(path: string): Promise<Triage> {
  // Its schema library is slow to load, and most runs have no triage.
  const { readTriageFile } = await import('@shared/triage/triage-file')
  const text = readText(path)
  try {
    return readTriageFile(text)
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`)
  }
}

async function readCatalog(
  location: string,
  settings: readonly PathSetting[],
  needsTitles: boolean,
): Promise<Catalog> {
  const folder = locateFolder(location).path
  const { sources, known } = isFolder(location)
    ? await survey(location, settings)
    : { sources: [{ path: basename(location), location, expected: true }], known: [] }
  const named = needsTitles
    ? await (await import('../folder/declared-names')).withDeclaredNames(folder, sources)
    : sources
  const files: ParsedFile[] = []
  // One at a time, so that only one file's text is held.
  for (const source of named) files.push(await parseSource(source))
  return buildCatalog([...files, ...known], { folder, settings })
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
