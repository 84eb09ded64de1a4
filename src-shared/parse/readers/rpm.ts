import { UNRELEASED } from '../../model/version'
import type { Block, MarkedRelease, Reader } from '../blocks/block'
import { findDate } from '../dates/date'
import { readOutline } from './outline'
import { escapeMarkdown } from './plain'

/** `* Tue Mar 04 2025`, or with a time as `date` prints it, and then the rest of the line. */
const HEADER =
  /^\* +((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +[a-z]{3,9} +\d\d?,? +(?:[\d:]{5,8} +(?:[a-z]+ +)?)?\d{4})\b(.*)/i
/** `%changelog`, which opens the log in a spec file. */
const OPENING = /^%changelog\s*$/im
/** The log, or a header with its packager's address in a file that holds nothing else. */
export const RPM_SIGN = new RegExp(`${OPENING.source}|${HEADER.source}<\\S+@`, 'im')
/** The `1:2.1-1` that ends a header, after a dash or in brackets, perhaps with `%{?dist}` after it. */
const VERSION = /[\s>[(-]v?((?:\d+:)?\d[\w.+~]*(?:-\d[\w.+~]*)?)(?:%\{\??dist\})?[\])]?$/
/** `Name: relay`. */
const NAME = /^Name:[ \t]*([\w.+-]+)[ \t]*$/im
/** `%files`: the next part of a spec file. */
const NEXT_PART = /^%(?:files|package|description|prep|build|install|check|clean|pre|post|preun|postun)\b/
/** A comment, or a macro such as `%autochangelog` or `%endif`. */
const SILENT = /^(?:#\D|%[^%])/
/** `rhbz#123`. */
const BUG = /\b(?:rh)?bz ?#(\d+)/gi
/** No header is longer, and it bounds the patterns' work. */
const MAX_HEADER_LENGTH = 300

/** The `%changelog` of an RPM spec file, or the same in a file of its own. */
export const readRpm: Reader = (text) => {
  const lines = text.split('\n')
  const opening = lines.findIndex((line) => OPENING.test(line))
  const start = opening >= 0 ? opening + 1 : lines.findIndex((line) => HEADER.test(line))
  if (start < 0) return []
  const end = lines.findIndex((line, index) => index >= start && NEXT_PART.test(line))
  const isInLog = (index: number): boolean => index >= start && (end < 0 || index < end)
  const releases = releasesOf(
    lines.map((line, index) => (isInLog(index) ? line : '')),
    NAME.exec(text)?.[1] ?? null,
  )

  const block = (_: readonly string[], index: number): Block | null => {
    const line = lines[index] ?? ''
    const span = { line: index + 1, endLine: index + 1 }
    const release = releases.get(index)
    if (release) return { type: 'heading', level: 1, text: release.version, release, ...span }
    return !isInLog(index) || SILENT.test(line) || HEADER.test(line)
      ? { type: 'markup', text: '', ...span }
      : null
  }
  return readOutline(lines, { inline, block })
}

/**
 * The releases, by the index of their header. Work under a header with no version went out in the release above it,
 * or has not gone out yet. A log that never names a version goes by its dates.
 */
function releasesOf(lines: readonly string[], name: string | null): Map<number, MarkedRelease> {
  const headers = lines.flatMap((line, index) => {
    const [, day, rest = ''] = HEADER.exec(line.slice(0, MAX_HEADER_LENGTH)) ?? []
    return day
      ? { index, date: findDate(day.replace(/ +/g, ' ')), version: VERSION.exec(rest.trimEnd())?.[1] }
      : []
  })
  const hasVersions = headers.some(({ version }) => version)
  const releases = new Map<number, MarkedRelease>()
  for (const { index, date, version: written } of headers) {
    const version = hasVersions ? (written ?? (releases.size === 0 ? UNRELEASED : null)) : date?.dayFirst
    if (version) releases.set(index, { name, version, date })
  }
  return releases
}

function inline(text: string): string {
  return escapeMarkdown(text.replaceAll('%%', '%')).replace(BUG, '[#$1](https://bugzilla.redhat.com/$1)')
}
