import * as z from 'zod'
import { InputError } from '../base/errors'
import type { Triage, TriageRecord } from '../model/triage'
import { END_LINE, NewerFormatError, TRIAGE_FORMAT } from './format'
import { reconcile } from './merge-triage'
import { EMPTY_TRIAGE, keyOf, withRecords } from './records'
import { recordSchema } from './schema'

export { writeTriageFile } from './write-triage-file'

interface Line {
  readonly number: number
  readonly text: string
}

const headerSchema = z.object({ notesift: z.literal('triage'), format: z.int().positive() })

/** `<<<<<<< HEAD`. */
const GIT_CONFLICT_MARK = /^(?:<{7}|={7}|>{7}|\|{7})/

/** Reads all of a triage file or none of it. */
export function readTriageFile(text: string): Triage {
  const [header, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '')
  if (!header) throw new InputError('The triage file is empty.')
  if (!isHeader(parseLine(header))) {
    throw new InputError(`This is not a Notesift triage file: line ${header.number} is not its header.`)
  }
  const records = new Map<string, { record: TriageRecord; line: Line }>()
  for (const line of lines) {
    if (line.text === END_LINE) continue
    const json = parseLine(line)
    // A git merge of two formats keeps both headers.
    if (isHeader(json)) continue
    const record = readRecord(line, json)
    // A git merge that keeps both sides' lines may set a field twice.
    const earlier = records.get(keyOf(record))
    const standing = earlier ? reconcile(earlier.record, record) : record
    if (!standing) throw damaged(line, `it contradicts line ${earlier?.line.number}. Delete one of the two`)
    records.set(keyOf(record), { record: standing, line })
  }
  if (!lines.some((line) => line.text === END_LINE)) {
    throw damaged(lines.at(-1) ?? header, 'the file is cut short after it. Export it again')
  }
  return withRecords(
    EMPTY_TRIAGE,
    [...records.values()].map(({ record }) => record),
  )
}

/** Throws for the header of a format that is newer than this release's. */
function isHeader(json: unknown): boolean {
  if (typeof json !== 'object' || json === null || !('notesift' in json)) return false
  const { data: header } = headerSchema.safeParse(json)
  if (header && header.format > TRIAGE_FORMAT) {
    throw new NewerFormatError(
      `This triage is in format ${header.format}, and this Notesift reads up to format ${TRIAGE_FORMAT}. Update Notesift to open it.`,
    )
  }
  return header !== undefined
}

function readRecord(line: Line, json: unknown): TriageRecord {
  if (json === undefined) throw damaged(line, 'it is not JSON')
  const record = recordSchema.safeParse(json)
  if (record.success) return record.data
  const [issue] = record.error.issues
  throw damaged(line, [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '))
}

/** Undefined for a line that is not JSON. */
function parseLine(line: Line): unknown {
  if (GIT_CONFLICT_MARK.test(line.text)) {
    throw damaged(line, 'it is a git conflict mark. Remove the marks and keep the lines of both sides')
  }
  try {
    return JSON.parse(line.text)
  } catch {
    return undefined
  }
}

function damaged(line: Line, cause: string): InputError {
  return new InputError(`The triage file is damaged at line ${line.number}: ${cause}.`)
}
