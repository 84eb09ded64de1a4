import { findDate } from '../../../parse/dates/date'

/** A release's date as its file spells it, with what it means as `YYYY-MM-DD`. */
export interface SpelledDate {
  readonly text: string
  readonly date: string
}

/** A date that lacks its day: `Feb 2023`. */
const MONTH_AND_YEAR = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*,? (?:19|20)\d\d\b/i
/** A time of day, a number with its ordinal ending, or a word: `10:30:00`, `9th`, `March`. */
const FIELD = /\d\d?(?::\d\d)+|([+-]\d{4}$)|(\d+)(st|nd|rd|th)?|[a-z]{3,}/gi
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)/i
/** The `09` of `2024-03-09`, and the `9` of `March 9, 2024`. */
const PADDED = /(?<![\d:])0\d(?![\d:])/
const UNPADDED = /(?<![\d:])\d(?![\d:])/
const DIGIT = /\d/g
const LETTERS = /[a-z]+/gi
const NUMBERS = /\d+/g
const ORDINALS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
const SHORT_NAME = 3

export function dateTextIn(line: string): string | undefined {
  return findDate(line)?.text ?? MONTH_AND_YEAR.exec(line)?.[0]
}

const shapeOf = (text: string): string => text.replace(LETTERS, 'a').replace(NUMBERS, '0')

/** Spells `date` as `model` is spelled. The file's other dates settle what that one leaves open. */
export function spellDate(date: string, model: string, others: readonly SpelledDate[]): string {
  const alike = others.filter(({ text }) => shapeOf(text) === shapeOf(model))
  // "May" is both the long name and the short one, and 03/03 does not show which number is the day.
  const telling = alike.find(
    (each) => !/may/i.test(each.text) && each.date.slice(5, 7) !== each.date.slice(8),
  )
  const text = telling?.text ?? model
  const hasMonthName = text.match(LETTERS)?.some((word) => MONTH.test(word)) ?? false
  const padding = alike.find((each) => PADDED.test(each.text) || UNPADDED.test(each.text))
  const isPadded = padding ? !UNPADDED.test(padding.text) : !hasMonthName
  const [year = '', month = '', day = ''] = date.split('-')
  const isDayFirst = telling && Number(text.match(NUMBERS)?.[0]) === Number(telling.date.slice(8))
  const numbers = hasMonthName ? [day] : isDayFirst ? [day, month] : [month, day]

  const nameLike = (word: string, part: 'month' | 'weekday'): string => {
    const length = word.length > SHORT_NAME && word.toLowerCase() !== 'sept' ? 'long' : 'short'
    const name = new Date(date).toLocaleDateString('en-US', { [part]: length, timeZone: 'UTC' })
    return word === word.toUpperCase() ? name.toUpperCase() : name
  }
  return text.replace(FIELD, (field, zone?: string, digits?: string, ordinal?: string) => {
    if (zone) return zone.startsWith('-') && !text.includes(':') ? `-${year}` : zone
    if (digits === undefined) {
      if (MONTH.test(field)) return nameLike(field, 'month')
      return WEEKDAY.test(field) ? nameLike(field, 'weekday') : field.replace(DIGIT, '0')
    }
    if (digits.length > 2) return digits.length === year.length ? year : year + month + day
    const number = numbers.shift() ?? digits
    const ending = ordinal && ORDINALS[new Intl.PluralRules('en', { type: 'ordinal' }).select(Number(number))]
    return (isPadded ? number : String(Number(number))) + (ending ?? '')
  })
}
