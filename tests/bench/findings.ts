import { formatNumber } from '@shared/base/count'
import { median } from './statistics'

/** One target, and how the app stands against it. */
export interface Finding {
  subject: string
  figures: string
  target: string
  met: boolean
}

const amount = (value: number, unit: string) => `${formatNumber(Math.round(value))} ${unit}`

export function atMost(subject: string, value: number, limit: number, unit: string, detail = ''): Finding {
  const figures = amount(value, unit) + (detail && `, ${detail}`)
  return { subject, figures, target: `at most ${amount(limit, unit)}`, met: value <= limit }
}

/** Compares the medians of two series of milliseconds. */
export function ratioAtMost(subject: string, ours: number[], theirs: number[], limit: number): Finding {
  const ratio = median(ours) / median(theirs)
  const figures = `${amount(median(ours), 'ms')} / ${amount(median(theirs), 'ms')} = ${ratio.toFixed(2)}×`
  return { subject, figures, target: `at most ${limit}×`, met: ratio <= limit }
}

/** Chromium reports a task only when it is over 50 ms. */
export function noLongTasks(subject: string, durations: number[]): Finding {
  const figures = durations.length
    ? `${durations.length}, the longest ${amount(Math.max(...durations), 'ms')}`
    : 'none'
  return { subject: `${subject}, tasks over 50 ms`, figures, target: 'none', met: durations.length === 0 }
}

/** Rendering later shortens tasks but lets rows lag, so the share of frames in which they did is printed too. */
export function smoothScroll(subject: string, flicks: { durations: number[]; blanks: boolean[] }[]): Finding {
  const finding = noLongTasks(
    subject,
    flicks.flatMap(({ durations }) => durations),
  )
  const blanks = flicks.flatMap(({ blanks }) => blanks)
  const percent = Math.round((100 * blanks.filter(Boolean).length) / blanks.length)
  return { ...finding, figures: `${finding.figures}; rows lag in ${percent}% of frames` }
}
