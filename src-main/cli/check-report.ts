import type { Entry } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import type { Finding } from '@shared/notes/lint/lint'
import { type Doubt, excerptOf, placeOfDoubt } from '@shared/triage/doubts'

/** One thing that `check` found, in a note or in the triage. */
export interface Report {
  readonly rule: string
  readonly message: string
  readonly fixable: boolean
  readonly change: string | null
  readonly project: string | null
  readonly version: string | null
  readonly text: string
  readonly entry: Entry | null
  /** Where it is, for a person. */
  readonly place: string
}

export function reportOfFinding({ note, rule, message, fix }: Finding): Report {
  const entry = note.origin?.entry ?? null
  return {
    rule: rule.id,
    message,
    fixable: fix !== undefined,
    change: note.origin?.change.id ?? null,
    project: entry?.release.project ?? null,
    version: entry?.release.version ?? null,
    text: note.text,
    entry,
    place: entry ? `${entry.file}:${entry.line}` : 'added by hand',
  }
}

export function reportOfDoubt({ clustering }: Review, doubt: Doubt): Report {
  const { type: rule, message, project, version, text, entry } = doubt
  const change = entry && clustering.changeOf(entry).id
  return { rule, message, fixable: false, change, project, version, text, entry, place: placeOfDoubt(doubt) }
}

export function describeFinding({ place, rule, message, text }: Report): string {
  return `${place}: ${rule}: ${message}\n    ${excerptOf(text)}`
}

/** Scripts rely on it: add fields, and never rename or remove one. */
export function findingData(report: Report): object {
  const { rule, message, fixable, change, project, version, text, entry } = report
  const place = { file: entry?.file ?? null, line: entry?.line ?? null }
  return { rule, message, fixable, change, project, version, text, ...place }
}
