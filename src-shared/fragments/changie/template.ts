import type { ChangieDetails, ChangieSettings } from './types'

/** What a template may name: `Body`, `Custom.Issue`. `Time` starts with `YYYY-MM-DD`. */
export type Values = ReadonlyMap<string, string>

/** `Issue`, `PR`, `PullRequest`: a custom field that holds the numbers of references. */
export const REF_FIELD = /issue|ticket|^(?:prs?|mr)(?![a-z])|pull|merge/i
/** `Author`, `Contributor`. */
export const AUTHOR_FIELD = /author|contributor/i
/** `{{.Body}}`, or `{{- .Body -}}`, which also takes away the space around it. */
const ACTION = /\{\{(-\s)?((?:(?!\{\{|\}\})[^])*?)(\s-)?\}\}/g
/** `.Custom.Issue`. */
const FIELD = /^\$?\.([\w.]+)$/
/** `.Time.Format "2006-01-02"`. */
const TIME_FORMAT = /^\$?\.Time\.Format\s+["`]([^"`]*)["`]$/
/** The parts of Go's sample date, `Monday, January 2, 2006`, and then any other digit or name of a time. */
const LAYOUT_PART = /January|Jan|Monday|Mon|2006|01|02|06|_2|15|1|2|\d|MST|PM|pm/g

/** Fills in a Go template that only names values. Null if it does anything else, or names one that is missing. */
export function fillGoTemplate(template: string, values: Values): string | null {
  let [filled, position, trimsNext] = ['', 0, false]
  const textUpTo = (end?: number): string => {
    const text = template.slice(position, end)
    return trimsNext ? text.trimStart() : text
  }
  for (const { 0: whole, 1: trimsBefore, 2: action = '', 3: trimsAfter, index } of template.matchAll(
    ACTION,
  )) {
    const value = valueOf(action.trim(), values)
    if (value === null) return null
    filled += (trimsBefore ? textUpTo(index).trimEnd() : textUpTo(index)) + value
    position = index + whole.length
    trimsNext = trimsAfter !== undefined
  }
  return filled + textUpTo()
}

/** What the template of one change may name. */
export function valuesOfChange(body: string, details: ChangieDetails, { kinds }: ChangieSettings): Values {
  const { project, component, kind, time, custom } = details
  const label = kinds.find(({ key }) => key === kind)?.label ?? ''
  return new Map([
    ...Object.entries({ Body: body, Project: project, Component: component, Time: time }),
    ...Object.entries({ Kind: kind, KindKey: kind, KindLabel: label }),
    ...Object.entries(custom).map(([key, value]) => [`Custom.${key}`, value] as const),
  ])
}

function valueOf(action: string, values: Values): string | null {
  const layout = TIME_FORMAT.exec(action)?.[1]
  if (layout !== undefined) return formatDate(values.get('Time') ?? '', layout)
  const field = FIELD.exec(action)?.[1]
  return field === undefined || field === 'Time' ? null : (values.get(field) ?? null)
}

/** Null for a layout with a time of day, which a release does not have. */
function formatDate(time: string, layout: string): string | null {
  const date = new Date(time.slice(0, 'YYYY-MM-DD'.length))
  if (Number.isNaN(date.getTime())) return null
  const part = (options: Intl.DateTimeFormatOptions): string =>
    date.toLocaleDateString('en-US', { ...options, timeZone: 'UTC' })
  const parts = new Map([
    ['January', part({ month: 'long' })],
    ['Jan', part({ month: 'short' })],
    ['Monday', part({ weekday: 'long' })],
    ['Mon', part({ weekday: 'short' })],
    ['2006', part({ year: 'numeric' })],
    ['06', part({ year: '2-digit' })],
    ['01', part({ month: '2-digit' })],
    ['1', part({ month: 'numeric' })],
    ['02', part({ day: '2-digit' })],
    ['_2', part({ day: 'numeric' }).padStart(2)],
    ['2', part({ day: 'numeric' })],
  ])
  const isDate = (layout.match(LAYOUT_PART) ?? []).every((each) => parts.has(each))
  return isDate ? layout.replace(LAYOUT_PART, (each) => parts.get(each)!) : null
}
