import { digest } from '../../base/digest'
import { InputError } from '../../base/errors'
import {
  type Diagnostic,
  type ParsedDependency,
  type ParsedEntry,
  type ParsedFile,
  type ParsedRelease,
  unreadFile,
} from '../../model/file'
import type { Fragment, Setup, Target } from '../../model/pending'
import { UNRELEASED } from '../../model/version'
import type { Repository } from './repository'

/** What one file adds to the Unreleased release of a target. */
export function pendingRelease(
  target: Target,
  entries: readonly ParsedEntry[],
  dependencies: readonly ParsedDependency[] = [],
): ParsedRelease {
  return {
    version: UNRELEASED,
    target: target.changelog,
    date: null,
    withdrawn: false,
    follows: null,
    line: entries[0]?.line ?? 1,
    entries,
    dependencies,
  }
}

export function fragmentFile<Details>(
  path: string,
  text: string,
  note: Omit<Fragment<Details>, 'digest'>,
  releases: readonly ParsedRelease[],
): ParsedFile {
  return { ...readFile(path, releases), fragment: { ...note, digest: digest(text) } }
}

export function settingsFile<Settings>(
  path: string,
  setup: Setup<Settings>,
  releases: readonly ParsedRelease[] = [],
): ParsedFile {
  return { ...readFile(path, releases), setup }
}

/** A file that gives no note, though its author may have meant it to. */
export function doubtfulFile(path: string, reason: string): ParsedFile {
  return { ...unreadFile(path, 'skipped', reason), diagnostics: [warningOn(path, reason)] }
}

/** Reads one fragment. Whatever is wrong with it refuses that file alone. */
export function readFragment(
  repository: Repository,
  path: string,
  interpret: (text: string) => ParsedFile,
): ParsedFile {
  if (repository.isExcluded(path)) return unreadFile(path, 'skipped', 'You excluded it.')
  try {
    const text = repository.read(path)
    if (text === null) return doubtfulFile(path, 'It is a link to a file that does not exist.')
    const file = interpret(text)
    if (!text.includes('\uFFFD') || repository.isUtf8(path)) return file
    const warning = warningOn(path, 'Some bytes are not UTF-8 and show as \uFFFD. Save it as UTF-8.')
    return { ...file, diagnostics: [...file.diagnostics, warning] }
  } catch (error) {
    if (error instanceof InputError) return unreadFile(path, 'refused', error.message)
    throw error
  }
}

function readFile(path: string, releases: readonly ParsedRelease[]): ParsedFile {
  return { path, status: 'read', reason: null, packageName: null, releases, diagnostics: [] }
}

function warningOn(file: string, message: string): Diagnostic {
  return { file, line: 1, severity: 'warning', message }
}
