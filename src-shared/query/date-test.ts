import { today } from '../base/day'
import { findDate } from '../parse/dates/date'

/** A day, a month or a year, written as the start that its days share: `2024-03-09`, `2024-03` or `2024`. */
type Period = string

type DateReading = { readonly period: Period } | { readonly mistake: string }

/** `2024`. */
const YEAR = /^(?:19|20)\d\d$/
/** `20240309` and `2024.03.09`. In a changelog these may be versions, so `findDate` passes over them. */
const COMPACT = /^(\d{4})(\d\d)(\d\d)$|^(\d{4})\.(\d\d?)\.(\d\d?)$/
/** `2024-03`, `2024/3`, `2024-Mar`; `03/2024`, `March 2024`. */
const MONTHS = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]+)$/i,
  /^(?<month>\d\d?(?=\W)|[a-z]+)[-/., ]{0,2}(?<year>\d{4})$/i,
]
/** `30d`, `2w`, `6 months ago`, `1.year.ago`. */
const AGO = /^(\d{1,3})[-. ]?(d|w|m|y|days?|weeks?|months?|years?)(?:[-. ]ago)?$/
const DAYS_AGO_BY_WORD = new Map([
  ['today', '0d'],
  ['yesterday', '1d'],
])
/** The time of day in `2024-03-09T10:00:00.000Z`. */
const TIME_OF_DAY = /(?<=\d)t\d\d:\d\d[\d:.+z-]*$/
const HAS_YEAR = /\d{4}/

function dayAgo(amount: number, unit: string): Period {
  const day = new Date(today())
  if (unit === 'd' || unit === 'w') day.setUTCDate(day.getUTCDate() - amount * (unit === 'w' ? 7 : 1))
  else {
    const dayOfMonth = day.getUTCDate()
    day.setUTCMonth(day.getUTCMonth() - amount * (unit === 'y' ? 12 : 1))
    // A month before 31 March is the last day of February.
    if (day.getUTCDate() !== dayOfMonth) day.setUTCDate(0)
  }
  return day.toISOString().slice(0, 'YYYY-MM-DD'.length)
}

function readDate(typed: string): DateReading {
  const text = typed.trim().toLowerCase().replace(TIME_OF_DAY, '')
  const [, amount, unit] = AGO.exec(DAYS_AGO_BY_WORD.get(text) ?? text) ?? []
  if (unit) return { period: dayAgo(Number(amount), unit.charAt(0)) }
  if (YEAR.test(text)) return { period: text }

  // A month is read as its first day is.
  const { year, month } = MONTHS.map((spelling) => spelling.exec(text)).find(Boolean)?.groups ?? {}
  const day = month ? `${year}-${month}-01` : text.replace(COMPACT, '$1$4-$2$5-$3$6')
  const found = findDate(day)
  if (found?.text !== day) {
    const cause = HAS_YEAR.test(text) ? 'is not a date' : 'is not a date with its year in full'
    return {
      mistake: `“${typed}” ${cause}. Write 2024-03-09, 2024-03, 2024 or 30d, or put one with blanks in quotes: "9 March 2024".`,
    }
  }
  const { dayFirst, monthFirst } = found
  const date = dayFirst ?? monthFirst
  if (!date) return { mistake: `“${typed}” is not a ${month ? 'month' : 'day'} in the calendar.` }
  if (monthFirst && monthFirst !== date)
    return { mistake: `“${typed}” may be ${date} or ${monthFirst}. Write the one that you mean.` }
  return { period: month ? date.slice(0, 'YYYY-MM'.length) : date }
}

export function mistakeInDate(term: string): string | undefined {
  const reading = readDate(term)
  return 'mistake' in reading ? reading.mistake : undefined
}

/** Tests a release's date. Both bounds take in the whole of the day, month or year that they name. */
export function dateTest(bound: 'since' | 'until', term: string): (date: string) => boolean {
  const reading = readDate(term)
  if ('mistake' in reading) return () => false
  const { period } = reading
  return (date) => date.startsWith(period) || (bound === 'since' ? date > period : date < period)
}
