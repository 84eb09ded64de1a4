import { compareNumbers, parseVersion, UNRELEASED, type Version } from '../../model/version'
import { isItem } from '../blocks/block'
import type { ReleaseText, SplitFile } from './split-releases'

/** Words that make a heading the title of a whole file: `Relay 1.4 release notes`. */
const TITLE_WORDS = /release notes|change ?log|history|news/i

function versionOf({ heading }: ReleaseText): Version | null {
  return parseVersion(heading.version ?? '')
}

/** "1.4" above "1.4.1" and "1.4.0" is the title of their series, with no notes of its own. */
export function isSeriesTitle(outer: ReleaseText, inner: ReleaseText): boolean {
  // So is "Current release", straight above "What's new in 1.4.1".
  if (outer.heading.version === UNRELEASED && !outer.heading.evident && outer.body.length === 0)
    return inner.heading.evident && !inner.heading.wordy && outer.block.level < inner.block.level
  const [series, version] = [versionOf(outer), versionOf(inner)]
  if (outer.heading.date || inner.heading.wordy || !series || !version || outer.body.some(isItem))
    return false
  const isShorter = series.numbers.length < version.numbers.length
  if (isShorter && outer.block.level < inner.block.level) return true
  // Without levels to go by, only its words tell a title from a release that has little to say.
  const isOfSeries =
    !series.suffix && series.numbers.every((number, place) => number === version.numbers[place])
  return (
    isOfSeries &&
    (isShorter || version.prerelease) &&
    TITLE_WORDS.test(outer.block.text) &&
    !TITLE_WORDS.test(inner.block.text)
  )
}

/** A first heading "1.4" is a title even with a list below it, if 1.4.0 has a heading of its own further down. */
export function withoutSeriesTitle(file: SplitFile): SplitFile {
  const [first, ...releases] = file.releases
  const series = first && !first.heading.date ? versionOf(first) : null
  if (!first || !series || series.suffix) return file
  const opensSeries = (release: ReleaseText): boolean => {
    const version = versionOf(release)
    return (
      !!version &&
      !version.suffix &&
      version.numbers.length > series.numbers.length &&
      compareNumbers(version, series) === 0
    )
  }
  return releases.some(opensSeries)
    ? { preamble: [...file.preamble, first.block, ...first.body], releases }
    : file
}
