const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const MONTH = String.raw`(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? {1,2})?`
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?(?: ?(?:z|[a-z]{1,3}[tc]\b|[+-]\d\d:?\d\d))?`

const SPELLINGS = [
  String.raw`${YEAR}(?<mark>[-/–‐‑])(?<month>\d\d?)\k<mark>${DAY}`, // 2024-03-09, 2024/3/9
  String.raw`${YEAR} (?<month>0\d|1[0-2]) (?<day>[0-3]\d)`, // 2024 03 09
  String.raw`${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월] ?${DAY} ?[日일]?`, // 2024年3月9日
  String.raw`${DAY}(?: of |\.? |[-/])${MONTH},?[-/ ]${YEAR}`, // 9th of March 2024, 9-Mar-2024
  String.raw`${MONTH},?[- ] ?${DAY}(?:, ?|[- ])(?:${CLOCK} )?${YEAR}`, // March 9, 2024; Sat Mar 9 10:00:00 UTC 2024
  String.raw`${YEAR},?[-/ ]${MONTH}[-/ ]${DAY}`, // 2024-Mar-09
  String.raw`(?<day>\d\d?)(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<last>${YEAR})`, // 09.03.2024, 3/9/2024
  String.raw`(?<=(?:\d|released|date).{0,30}[ (（])${YEAR}\.(?<month>\d\d?)\.${DAY}`, // 2024.03.09 after a version; alone, it is one
  String.raw`${YEAR}\.(?<month>\d\d?)\.${DAY}(?=\W{1,3}(?:version |v)\d)`, // 2024.03.09 before a version
  String.raw`(?<=[(（[])${YEAR}(?<month>0[1-9]|1[0-2])(?<day>[0-3]\d)(?=[)）\]])`, // (20240309); without brackets, it may be a build's number
].map((source) => new RegExp(String.raw`(?<![\da-z.])${WEEKDAY}${source}(?:[t ]${CLOCK})?(?!\d|\.\d)`, 'i'))

const HAS_YEAR = /(?:19|20)\d\d/

/** A date that is still to be filled in: `Unreleased`, `TBD`, `2025-xx-xx`, `?? ??? ????`. */
export const DATE_TO_COME =
  /\b(?:unreleased|not yet released|not released yet|next release|in development|TB[ACD]|[\dxy]{4}-[\dxm]{2}-[xd]{2})\b|(?<=\()(?:pending|upcoming|in progress)(?=\))|\d{4}-[\d?]{2}-\?\?|\?\? \S{3} [\d?]{4}/i

export interface WrittenDate {
  /** As it stands in the text. */
  readonly text: string
  /** What it can mean, as `YYYY-MM-DD`: nothing for 30 February, and either of two days for 03/09/2024. */
  readonly dayFirst: string | null
  readonly monthFirst: string | null
}

export function findDate(text: string): WrittenDate | null {
  if (!HAS_YEAR.test(text)) return null
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(text)
    if (!match) continue
    const { year = '', month = '', day = '', mark, last } = match.groups ?? {}
    const monthNumber = MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1 || Number(month)
    const dayFirst = isoDate(year, monthNumber, Number(day))
    // With full stops the day comes first wherever that is possible.
    const mayBeSwapped = last && !(mark === '.' && dayFirst)
    return {
      text: match[0],
      dayFirst,
      monthFirst: mayBeSwapped ? isoDate(year, Number(day), monthNumber) : dayFirst,
    }
  }
  return null
}

/** What is left of a line that only gives the date: `Released on`, `Release date:`, `-- Dev One <dev@example.com>`. */
const AROUND_DATE =
  /^(?:\P{L}*(?:(?:codename [^,]*|[\w/ ]{1,30} release(?: for [\d.]+)?), ){0,2}(?:(?:(?:this version was |first )?released?(?:[ -]date| on)?|this release was (?:made|published) on|date|published(?: on| to \w+)?|(?:发布|發布|更新)(?:日期|时间|時間|于)|日期|(?:リリース|公開|更新)日)\P{L}*(?:by [^.,]{1,60})?)?(?:codename .*)?|-- ?.*[<@].*)$/iu

/** Whether plain text says nothing but a date. */
export function isDateLine(text: string): boolean {
  const date = findDate(text)
  return date !== null && AROUND_DATE.test(text.replace(date.text, ''))
}

function isoDate(year: string, month: number, day: number): string | null {
  const date = new Date(Date.UTC(Number(year), month - 1, day))
  return date.getUTCMonth() === month - 1 && day > 0 ? date.toISOString().slice(0, 10) : null
}

/** Gives each date its one meaning, taking the order of day and month from the file's other dates. */
export function dateReader(
  dates: readonly WrittenDate[],
): (date: WrittenDate, warn: (message: string) => void) => string | null {
  const dayComesFirst = dates.some((date) => date.dayFirst && !date.monthFirst)
  const monthComesFirst = dates.some((date) => date.monthFirst && !date.dayFirst)
  return ({ text, dayFirst, monthFirst }, warn) => {
    if (!dayFirst && !monthFirst) warn(`"${text}" is not a day in the calendar, so the release has no date.`)
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return dayFirst ?? monthFirst
    if (dayComesFirst !== monthComesFirst) return dayComesFirst ? dayFirst : monthFirst
    warn(`"${text}" may be ${dayFirst} or ${monthFirst}, so the release has no date. Write it as YYYY-MM-DD.`)
    return null
  }
}
