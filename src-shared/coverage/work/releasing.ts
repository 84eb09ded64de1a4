import { memoize } from '../../base/collections'
import { roleOf, touches } from './file-roles'
import type { Work } from './work'

/** What may open such a subject, or adorn it: `chore: `, `[tool] `, `- `, ` :gem:`. */
const ORNAMENT = /^(?:[\w()/.-]+: ?|\[[^\]]*\] |- )| :\w+:/g
const BEFORE_VERSION = String.raw`prepar\w+|prep|cut|tag|start|publish|create|bump|set|update|(?:pre-?)?releas\w+|version|new|next|for|the|to|candidate|notes|and|changelog|development|dev`
const AFTER_VERSION = String.raw`release|candidate|rc\d*|prep\w*|notes|final|placeholder|\d+|\[.*\]`

const SUBJECTS = [
  // `Release 1.2.0`, `Prepare for 1.2`, `Cut v1.2.0-rc.1`, `1.2.0`.
  new RegExp(
    String.raw`^(?:(?:${BEFORE_VERSION})\b[ :-]*)*v?\d+\.\d+[\w.+-]*(?: (?:${AFTER_VERSION}))*\.?$`,
    'i',
  ),
  // `Release relay 1.2.0`, `Release @acme/cli@1.2.0`.
  /^release [@\w/-]+[ @-]v?\d+\.\d+[\w.+-]*$/i,
  // `Version Packages`, `Bump version`, `Bump patch version.`, `chore: release`.
  /^(?:version packages|(?:bump(?:ing)?|update|increment)(?: the)?(?: major| minor| patch)? version(?: number)?s?(?:\.?$| to| for)|version bump|(?:release|publish)$)/i,
  // `Prepare the release`, `Prepare for next development iteration`.
  /^prepare (?:for )?(?:the )?(?:next |new |point |patch )?(?:release|development|version)/i,
]
/** Longer than any such subject. It bounds the patterns' work. */
const MAX_SUBJECT_LENGTH = 120

/** `VERSION`, `lib/acme/version.rb`, `acme/_version.py`: where a project keeps its number. */
const VERSION_FILE = /(?:^|\/)_{0,2}version_{0,2}(?:\.\w+)?$/i
/** `VERSION: back to development`, `Bump it`. A file of that name may as well hold code that reads versions. */
const SETS_VERSION =
  /^(?:\[[^\]]*\] )?(?:bump|VERSION: (?:back|bump|release)|(?:back to|start|begin|open) dev)/i

function setsOnlyVersion({ subject, files }: Work): boolean {
  const others = files.filter(({ path }) => roleOf(path) !== 'notes')
  return SETS_VERSION.test(subject) && others.length === 1 && VERSION_FILE.test(others[0]!.path)
}

function soundsLikeRelease(subject: string): boolean {
  if (subject.length > MAX_SUBJECT_LENGTH) return false
  const bare = subject.replace(ORNAMENT, '')
  return subject.startsWith('chore(release)') || SUBJECTS.some((pattern) => pattern.test(bare))
}

/** Whether it is one of the commits that make a release, rather than something released. */
export const isReleasing = memoize((work: Work): boolean => {
  const { subject, commits } = work
  if (!soundsLikeRelease(subject)) return setsOnlyVersion(work)
  // A pull request that is titled "Release 1.2.0" may bring all of that release's work from another branch.
  return commits.every(
    (commit) => commits.length <= 2 || !touches(commit, 'product') || soundsLikeRelease(commit.subject),
  )
})
