import { compareText, distinct, groupBy } from '../base/collections'
import { compareVersions, parseVersion, type VersionScheme } from '../model/version'
import type { Account } from './repeats'

const SCHEMES: readonly VersionScheme[] = ['dotted', 'decimal', 'semantic']
/** `0.19`, `1.02_01`. */
const TWO_NUMBERS = /^\d+\.\d+(?:_\d+)?$/
/** `0.10`, `0.12.1`: what nobody writes who means a decimal. */
const COUNTED = /^0\.(?:[1-9]\d*0(?!\d)|\d{2,}\.)/
/** `2.0.0`, perhaps with a number after it: `2.0.0-1`. */
const NUMBERED = /^(\d+\.\d+\.\d+)(-\d+)?$/

/** Two releases that stand next to each other in a file, and whether the upper is the later (1) or the earlier (-1). */
interface Pair {
  readonly upper: string
  readonly lower: string
  readonly order: number
}

/**
 * Tells how a project means its versions. The versions alone cannot say, but the order in which they came can:
 * the scheme that agrees best with the dates, or else with the order of the headings, is the project's.
 */
export function findScheme(accounts: readonly Account[]): VersionScheme {
  const versions = accounts.flatMap(({ release }) => release.version ?? [])
  const pairs = [...groupBy(accounts, ({ file }) => file).values()].flatMap(pairsIn)
  const leadOf = (scheme: VersionScheme): number => agreement(pairs, scheme) - agreement(pairs, 'dotted')

  const decimals = versions.filter((version) => TWO_NUMBERS.test(version))
  if (decimals.length > 1 && !pairs.some(countsOn)) {
    const lead = leadOf('decimal')
    if (lead > 0 || (lead === 0 && decimals.some((version) => version.includes('_')))) return 'decimal'
  }
  if (wasOnceDecimal(versions, pairs)) return 'once-decimal'
  const lead = leadOf('semantic')
  return lead > 0 || (lead === 0 && areExceptions(versions)) ? 'semantic' : 'dotted'
}

function pairsIn(accounts: readonly Account[]): Pair[] {
  const releases = accounts
    .flatMap(({ release: { version, date, line } }) =>
      version && parseVersion(version) ? { version, date, line } : [],
    )
    .sort((a, b) => a.line - b.line)
  const neighbours = releases.slice(1).map((lower, index) => ({ upper: releases[index]!, lower }))
  // Only the pairs on which all schemes agree can show which way the file runs. Most files run from new to old.
  const trend = neighbours.reduce((sum, { upper, lower }) => {
    const [dotted = 0, ...others] = SCHEMES.map((scheme) =>
      compareVersions(upper.version, lower.version, scheme),
    )
    return others.every((order) => order === dotted) ? sum + dotted : sum
  }, 0)
  return neighbours.map(({ upper, lower }) => ({
    upper: upper.version,
    lower: lower.version,
    order: (upper.date && lower.date && compareText(upper.date, lower.date)) || (trend < 0 ? -1 : 1),
  }))
}

function agreement(pairs: readonly Pair[], scheme: VersionScheme): number {
  return pairs.filter(({ upper, lower, order }) => compareVersions(upper, lower, scheme) === order).length
}

/** Whether a project that has reached 1.0 began with decimals: that mends some pair's order, and spoils none. */
function wasOnceDecimal(versions: readonly string[], pairs: readonly Pair[]): boolean {
  if (versions.some((version) => COUNTED.test(version))) return false
  const gains = pairs.map((pair) => agreement([pair], 'once-decimal') - agreement([pair], 'dotted'))
  return (
    gains.includes(1) && !gains.includes(-1) && versions.some((version) => parseVersion(version)?.numbers[0])
  )
}

/** 1.9 beside 1.10 is counting, whichever of them is above, and so is 1.3 beside 1.3.1. */
function countsOn({ upper, lower }: Pair): boolean {
  const [shorter = '', longer] = [upper, lower].sort((a, b) => a.length - b.length)
  if (/^\d+\.[1-9]\d*$/.test(shorter) && longer === `${shorter}.1`) return true
  return /^\d+\.9$/.test(shorter) && longer === shorter.replace(/9$/, '10')
}

/** A packager numbers every version, so a few that end in `-1` among plain ones are pre-releases. */
function areExceptions(versions: readonly string[]): boolean {
  const matches = versions.map((version) => NUMBERED.exec(version))
  const numbered = distinct(matches.flatMap((match) => (match?.[2] ? match[1] : [])))
  return numbered.length > 0 && numbered.length <= matches.filter((match) => match && !match[2]).length
}
