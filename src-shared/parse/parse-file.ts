import { formatNumber } from '../base/count'
import { InputError, messageOf } from '../base/errors'
import { type Diagnostic, type ParsedFile, unreadFile } from '../model/file'
import { LIMITS } from '../model/limits'
import type { Reader, Warn } from './blocks/block'
import { normalize } from './blocks/normalize'
import { isExported, withoutRemarks } from './exported'
import { isChangelogName } from './file-names/file-name'
import { withAddresses } from './notes/repository'
import { rootSection } from './notes/section'
import { groupSplitter } from './notes/signature'
import { readReleases } from './read-releases'
import { chooseReader } from './readers'
import { normalizeJson, readKrelJson } from './readers/krel-json'
import type { PassedOver } from './walk'

/** A bullet at the margin. */
const BULLET = /^ {0,3}[-*+] /gm
/** `This file is just a placeholder`, in a file that is no longer than an apology needs. */
const PLACEHOLDER = /\bthis (?:\w+ )?(?:file|change ?log) is (?:just |only |merely )?a placeholder/i
/** A page of the documentation that only shows another file: `.. include:: ../NEWS`, ```` ```{include} ../NEWS ````. */
const INCLUDES = /^(?:\.\. (?:md)?include::|```\{include\}|--8<--) /m
const MAX_PLACEHOLDER_LENGTH = 1000
export const NOT_UTF8 =
  'Some bytes are not UTF-8 and show as \uFFFD. The file may be in an older encoding: save it as UTF-8.'
/** More than anybody reads; the rest are counted. */
const MAX_DIAGNOSTICS = 100

/**
 * Reads one file's decoded text. It never throws: what cannot be read is skipped or refused, with the reason.
 * `passedOver` receives the lines that are in no entry, each with what it was taken for.
 * A file that may be data or a web page needs `loaded`, which is what `loadReader` gives for it.
 */
export function parseFile(
  path: string,
  text: string,
  passedOver: PassedOver[] = [],
  loaded?: Reader,
): ParsedFile {
  try {
    return read(path, text, passedOver, loaded)
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `It could not be read: ${messageOf(error)}`
    return unreadFile(path, 'refused', reason)
  }
}

function read(path: string, written: string, passedOver: PassedOver[], loaded?: Reader): ParsedFile {
  const text = normalize(written)
  if (!/\S/.test(text)) return unreadFile(path, 'skipped', 'It is empty.')
  if (text.length < MAX_PLACEHOLDER_LENGTH && PLACEHOLDER.test(text))
    return unreadFile(path, 'skipped', 'It says that it is only a placeholder.')
  const reader = loaded ?? chooseReader(path, text)
  if (!reader) return unreadFile(path, 'skipped', 'It is not in a changelog format.')
  checkSize(text)

  const exported = isExported(text)
  const diagnostics: Diagnostic[] = []
  const warn: Warn = (line, message) => diagnostics.push({ file: path, line, severity: 'warning', message })
  const undecoded = text.indexOf('\uFFFD')
  if (undecoded >= 0) {
    const line = text.slice(0, undecoded).split('\n').length
    warn(line, NOT_UTF8)
  }
  const { packageName, releases } = readReleases(path, reader(exported ? withoutRemarks(text) : text, warn), {
    warn,
    groupsIn: groupSplitter(),
    root: rootSection(),
    passedOver,
  })
  if (releases.length === 0) {
    const skipped = unreadFile(path, 'skipped', 'It has no releases or notes.')
    return isChangelogName(path) && !INCLUDES.test(text)
      ? { ...skipped, diagnostics: abridge(diagnostics) }
      : skipped
  }
  return {
    path,
    status: 'read',
    reason: null,
    packageName,
    ...(exported && { exported }),
    ...(reader === readKrelJson && { krelJson: normalizeJson(written) }),
    releases: withAddresses(releases, text),
    diagnostics: abridge(diagnostics),
  }
}

/** Counts bullets before any work is done, so that a file past the limit is refused at once. */
function checkSize(text: string): void {
  if (text.length < LIMITS.entries * '- \n'.length) return
  BULLET.lastIndex = 0
  for (let bullets = 1; BULLET.test(text); bullets++) {
    if (bullets <= LIMITS.entries) continue
    throw new InputError(`It has more than ${formatNumber(LIMITS.entries)} entries, which is the limit.`)
  }
}

function abridge(diagnostics: Diagnostic[]): Diagnostic[] {
  const rest = diagnostics.sort((a, b) => a.line - b.line).splice(MAX_DIAGNOSTICS)
  const [next] = rest
  if (next)
    diagnostics.push({
      ...next,
      message: `Problems from here on are not listed: ${formatNumber(rest.length)} more.`,
    })
  return diagnostics
}
