import { compareText, getOrCreate } from '../base/collections'

/** The version of notes that are not in a release yet, however their file words it. */
export const UNRELEASED = 'Unreleased'

/** What marks a version that is still being worked on, and is never published: `.dev0`, `-SNAPSHOT`. */
export const IN_DEVELOPMENT = /[.-]?(?:dev|snapshot)[.\d]*$/i

/**
 * How a project means the versions that can be read in two ways. In `dotted`, 0.19 follows 0.2, and 1.2.0-1 is a
 * packager's revision of 1.2.0. In `decimal`, as in Perl, 0.2 follows 0.19. In `semantic`, 1.2.0-1 leads up to 1.2.0.
 * `once-decimal` is `dotted` from 1.0 on, and before that 0.19 is followed by 0.2 and then 0.2.1.
 */
export type VersionScheme = 'dotted' | 'decimal' | 'once-decimal' | 'semantic'

/** A version taken apart: `1:2.3.0~rc1-4` has epoch 1, numbers 2, 3 and 0, suffix `~rc1` and revision `4`. */
export interface Version {
  readonly epoch: number
  /** Major first. Never empty. */
  readonly numbers: readonly number[]
  /** What follows the numbers, in lower case. */
  readonly suffix: string
  /** A packager's revision. */
  readonly revision: string
  readonly prerelease: boolean
}

/** `v1.33.0-rc.1`, `8.0.0rc1`, `7.1.0.beta1`, `2024-01-15`, `1:2.36-9+deb12u4`, `1!2.0`. */
const VERSION = /^v?(?:(\d+)[:!])?(\d{4}-\d\d-\d\d(?!\d)|\d+(?:\.\d+)*)([\w.+~-]*)$/i
/** `r120`, a revision of the repository. Projects number their releases so before they take up versions. */
const REPOSITORY_REVISION = /^r(\d+)$/
/** The `-9+deb12u4` of `2.36-9+deb12u4`, or the `-18-1` of R's `1.1-18-1`. */
const REVISION = /-(\d+(?:-\d+)+|\d[^-]*)$/
/** Suffixes of what comes with or after a release: `+build.5`, `.post1`, `p2`, `.Final`, `.x`, the `w` of `1.1.1w`. */
const NOT_EARLY =
  /^(?:$|\+|\.x$|[a-z]$|z[a-z]$|[._-]?(?:\d|(?:post|p|pl|patch|r|rev|sp|u|final|release|ga|lts|stable|hotfix|dfsg|ds|ubuntu|build|nmu|deb)(?![a-z])))/
/** `1.02`, or a trial on the way to the next release: `1.02_01`. */
const DECIMAL = /^(\d+)\.(\d+)(?:_(\d+))?(?![\d.])/
/** The `71` of `0.71`, or the `2` of `0.2.1`. */
const EARLY_FRACTION = /^v?0\.(\d{1,3})(?!\d)/i
/** Perl reads a fraction three digits at a time, so that 1.002003 is 1.2.3. */
const DIGIT_GROUP = /\d{1,3}/g
/** `rc`, `10` and `~` in `~rc.10`. */
const SUFFIX_PART = /~|\d+|[a-z]+/g
/** Stages whose spelling does not give their order. */
const STAGE_SPELLINGS = new Map([
  ['a', 'alpha'],
  ['b', 'beta'],
  ['c', 'rc'],
  ['cr', 'rc'],
])
/** No scheme needs more, and it bounds the patterns' work. */
const MAX_LENGTH = 100
/** Several times the releases of a very large folder. */
const MAX_REMEMBERED = 100_000

/** Sorting asks for the same versions again and again. */
const versionsByText = new Map<string, Version | null>()

/** Reads semantic, PEP 440, Ruby, four-part, calendar and Debian versions. Null for anything else. */
export function parseVersion(text: string, scheme: VersionScheme = 'dotted'): Version | null {
  if (text.length > MAX_LENGTH) return null
  if (versionsByText.size > MAX_REMEMBERED) versionsByText.clear()
  const version = getOrCreate(versionsByText, text, () => readVersion(text))
  if (!version || scheme === 'dotted') return version
  if (scheme === 'once-decimal') return asOnceDecimal(text, version)
  return scheme === 'decimal' ? asDecimal(text, version) : asSemantic(version)
}

function asDecimal(text: string, version: Version): Version {
  const [, whole, fraction = '', trial = ''] = DECIMAL.exec(text) ?? []
  if (!whole) return version
  const groups = (fraction + trial).match(DIGIT_GROUP) ?? []
  const numbers = [whole, ...groups.map((group) => group.padEnd(3, '0'))].map(Number)
  return { ...version, numbers, prerelease: version.prerelease || trial !== '' }
}

function asOnceDecimal(text: string, version: Version): Version {
  const fraction = EARLY_FRACTION.exec(text)?.[1]
  return fraction
    ? { ...version, numbers: version.numbers.with(1, Number(fraction.padEnd(3, '0'))) }
    : version
}

function asSemantic(version: Version): Version {
  const { suffix, revision } = version
  return revision && !suffix
    ? { ...version, suffix: `-${revision}`, revision: '', prerelease: true }
    : version
}

function readVersion(text: string): Version | null {
  const counted = REPOSITORY_REVISION.exec(text)?.[1]
  if (counted) return { epoch: -1, numbers: [Number(counted)], suffix: '', revision: '', prerelease: false }
  const match = VERSION.exec(text)
  if (!match) return null
  const [, epoch = '0', numbers = '', rest = ''] = match
  const revision = REVISION.exec(rest)
  const suffix = rest.slice(0, revision?.index).toLowerCase()
  return {
    epoch: Number(epoch),
    numbers: numbers.split(/[.-]/).map(Number),
    suffix,
    revision: revision?.[1] ?? '',
    prerelease: !NOT_EARLY.test(suffix),
  }
}

/**
 * Orders versions, lowest first: null, then names that are no version, then versions, then `Unreleased`.
 * Spellings of one version (`1.2`, `v1.2.0`) compare as equal.
 */
export function compareVersions(a: string | null, b: string | null, scheme?: VersionScheme): number {
  if (a === b) return 0
  if (a === null || b === UNRELEASED) return -1
  if (b === null || a === UNRELEASED) return 1
  const [first, second] = [parseVersion(a, scheme), parseVersion(b, scheme)]
  if (first && second) return compareParsedVersions(first, second)
  return first ? 1 : second ? -1 : compareText(a, b)
}

export function compareParsedVersions(a: Version, b: Version): number {
  return (
    compareNumbers(a, b) ||
    Number(b.prerelease) - Number(a.prerelease) ||
    compareParts(suffixParts(a), suffixParts(b)) ||
    compareParts(partsOf(a.revision), partsOf(b.revision))
  )
}

/** Zero for a release and its pre-releases. */
export function compareNumbers(a: Version, b: Version): number {
  let difference = a.epoch - b.epoch
  for (let index = 0; !difference && index < Math.max(a.numbers.length, b.numbers.length); index++) {
    difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0)
  }
  return Math.sign(difference)
}

/** A version as the window and exported notes show it. */
export function versionLabel(version: string | null): string {
  return version ?? 'No version'
}

function partsOf(text: string): string[] {
  return text.match(SUFFIX_PART) ?? []
}

function suffixParts({ suffix, prerelease }: Version): string[] {
  const parts = partsOf(suffix)
  if (!prerelease) return parts
  return parts.slice(parts[0] === '~' ? 1 : 0).map((part) => STAGE_SPELLINGS.get(part) ?? part)
}

function compareParts(a: readonly string[], b: readonly string[]): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [first = '', second = ''] = [a[index], b[index]]
    const difference =
      rankOf(first) - rankOf(second) || Number(first) - Number(second) || compareText(first, second)
    if (difference) return Math.sign(difference)
  }
  return 0
}

/** Debian's `~` and Python's `dev` come even before the end of a version; numbers come before words. */
function rankOf(part: string): number {
  if (part === '~' || part === 'dev') return 0
  if (part === '') return 1
  return part.charAt(0) <= '9' ? 2 : 3
}
