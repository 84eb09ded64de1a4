import type { Release } from '../../model/catalog'
import type { Proposal } from '../../model/pending'
import { parseVersion } from '../../model/version'

/** `2026.03.1`, `26.3`, `2026-03-01`: a year, and then the parts that may be a month, a day or a count. */
const CALENDAR = /^(\d\d|(?:19|20)\d\d)([.-])(\d+(?:\2\d+)*)/
/** A scheme is judged by this many releases, since projects change theirs. */
const RECENT = 6
/** A version whose first number is as short as 24 is a year only if this many releases agree with their dates. */
const MIN_DATED = 2

interface Sample {
  /** Year, month and day. */
  readonly date: readonly number[] | null
  readonly parts: readonly string[]
  readonly separator: string
}

/**
 * The next version of a project whose versions start with the year, or null for any other project. `stable` is in
 * version order. With no `date`, it is the first version that can follow, so that the clock has no say.
 */
export function nextByCalendar(stable: readonly Release[], date: string | null): Proposal | null {
  const recent = stable.slice(-RECENT).map(sampleOf)
  const samples = recent.slice(recent.lastIndexOf(null) + 1).filter((sample) => sample !== null)
  const last = samples.at(-1)
  const dateParts = last ? datePartsOf(samples, last) : 0
  if (!last || dateParts === 0) return null

  const numbers = last.parts.map(Number)
  const period = numbers.slice(0, dateParts)
  const hasCount = last.parts.length > dateParts
  const wanted = date === null ? (hasCount ? period : periodAfter(period)) : periodOf(date, last, dateParts)
  const isLater = compare(wanted, period) > 0
  // Where 26.2.1 mends 26.2, a new year starts with 27.0.
  const shortest = Math.min(...samples.map(({ parts }) => parts.length))
  const counts = numbers.slice(dateParts, isLater ? Math.max(shortest, dateParts) : undefined)
  const next = isLater
    ? [...wanted, ...counts.map((_, index) => (index === 0 ? firstCountOf(samples, dateParts) : 0))]
    : [...period, (counts[0] ?? 0) + 1, ...counts.slice(1).map(() => 0)]

  const isPadded = samples.some(({ parts }) => parts.slice(1, dateParts).some((part) => part.startsWith('0')))
  const spelled = next.map((number, index) =>
    index < dateParts && (isPadded || last.separator === '-')
      ? String(number).padStart(2, '0')
      : String(number),
  )
  const version = [spelled.slice(0, dateParts).join(last.separator), ...spelled.slice(dateParts)].join('.')
  const reason = date === null ? 'the first that can follow, since no date was given' : `a release on ${date}`
  return { version, reason: `calendar: ${reason}` }
}

function sampleOf({ version, date }: Release): Sample | null {
  const [, year, separator = '', rest = ''] = CALENDAR.exec(version ?? '') ?? []
  if (!year || !parseVersion(version ?? '')) return null
  return { date: date?.split('-').map(Number) ?? null, parts: [year, ...rest.split(separator)], separator }
}

/** How many of a version's numbers come from the date: none, the year, the month too, or the day too. */
function datePartsOf(samples: readonly Sample[], last: Sample): number {
  const dated = samples.filter(({ date }) => date)
  const hasFullYear = last.parts[0]!.length === 4
  if (last.separator === '-') return hasFullYear ? Math.min(last.parts.length, 3) : 0
  if (dated.length === 0 && hasFullYear) return guessDateParts(samples)
  // A patch keeps the month of the release that it mends, so most releases must agree, and not all.
  const agrees = (index: number): boolean => {
    const agreeing = dated.filter(({ date, parts }) => Number(parts[index]) % 100 === date![index]! % 100)
    return agreeing.length > dated.length / 2 && (hasFullYear || agreeing.length >= MIN_DATED)
  }
  const firstOther = [0, 1, 2].findIndex((index) => !agrees(index))
  return firstOther < 0 ? 3 : Math.max(firstOther, Number(hasFullYear))
}

/** With no dates to go by, a second number that could be a month is one, unless it only counts up from 0 or 1. */
function guessDateParts(samples: readonly Sample[]): number {
  const seconds = samples.map(({ parts }) => parts[1]!)
  const couldBeMonths = seconds.every((part) => Number(part) >= 1 && Number(part) <= 12)
  const counts = seconds.every(
    (part, index) => !part.startsWith('0') && Number(part) <= Number(seconds[index - 1] ?? 0) + 1,
  )
  return couldBeMonths && !counts ? 2 : 1
}

/** What the project counts from in a new year or month: 0 or 1. */
function firstCountOf(samples: readonly Sample[], dateParts: number): number {
  return samples.some(({ parts }) => Number(parts[dateParts] ?? 0) === 0) ? 0 : 1
}

function periodOf(date: string, last: Sample, dateParts: number): number[] {
  const [year = 0, ...rest] = date.split('-').map(Number)
  return [last.parts[0]!.length === 4 ? year : year % 100, ...rest].slice(0, dateParts)
}

/** The month after a year and month, or the day after a date. */
function periodAfter(period: readonly number[]): number[] {
  const [year = 0, month = 1, day] = period
  const century = year < 100 ? 2000 : 0
  const next = new Date(
    day === undefined ? Date.UTC(century + year, month) : Date.UTC(century + year, month - 1, day + 1),
  )
  return [next.getUTCFullYear() - century, next.getUTCMonth() + 1, next.getUTCDate()].slice(0, period.length)
}

function compare(a: readonly number[], b: readonly number[]): number {
  return a.map((number, index) => number - b[index]!).find((difference) => difference !== 0) ?? 0
}
