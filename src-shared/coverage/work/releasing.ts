import { memoize } from '../../base/collections'
import { touches } from './file-roles'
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
  // `Version Packages`, `Bump version`, `chore: release`.
  /^(?:version packages|(?:bump|update|increment)(?: the)? version(?: number)?s?(?:$| to| for)|version bump|(?:release|publish)$)/i,
  // `Prepare the release`, `Prepare for next development iteration`.
  /^prepare (?:for )?(?:the )?(?:next |new )?(?:release|development|version)/i,
]
/** Longer than any such subject. It bounds the patterns' work. */
const MAX_SUBJECT_LENGTH = 120

function soundsLikeRelease(subject: string): boolean {
  if (subject.length > MAX_SUBJECT_LENGTH) return false
  const bare = subject.replace(ORNAMENT, '')
  return subject.startsWith('chore(release)') || SUBJECTS.some((pattern) => pattern.test(bare))
}

/** Whether it is one of the commits that make a release, rather than something released. */
export const isReleasing = memoize(({ subject, commits }: Work): boolean => {
  if (!soundsLikeRelease(subject)) return false
  // A pull request that is titled "Release 1.2.0" may bring all of that release's work from another branch.
  return commits.every(
    (commit) => commits.length <= 2 || !touches(commit, 'product') || soundsLikeRelease(commit.subject),
  )
})
