import { inlineText } from '../../markup/plain-text'
import { findDate } from '../dates/date'
import { kindOfWording } from './kinds'

/**
 * What a paragraph does if it tells of no change in particular. A `summary` says only what sort of release it is,
 * and an `aside` points elsewhere, thanks someone, or says what did not happen.
 */
export type Remark = 'summary' | 'aside'

const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/**
 * The words with which any project speaks of any release. One word that is not among them makes a sentence a note,
 * so a gap in this list costs a stray entry and never a change.
 */
const COMMON_WORDS = wordSet(`
  a about above again all along also always an and another any are as at be been before below beyond between both but
  by can did do does during each even every for from further had has have here how i if in into is it its just least
  made make may more most much of on once only or other otherwise our out over own per please plus quite rather
  several since so some sure than that the their them there these they this those to too under up us usual very via was
  we well were what when which while will with yet you your re ve ll s
  one two three four five six seven eight nine ten few many various numerous multiple number couple lot bunch handful
  plenty variety assorted miscellaneous misc smattering ton set round series batch total mostly mainly primarily largely
  purely solely relatively fairly pretty really
  first second third next latest previous prior earlier older past recent current new
  initial today year month week day time ago after finally indeed perhaps probably hopefully actually almost long
  biggest largest smallest handy nice good hard lots bit milestone development effort reach awaited overdue
  release version patch minor major point maintenance bugfix hotfix candidate rc alpha beta pre prerelease preview
  stable official public regular routine interim housekeeping scheduled quick small smaller tiny little big bigger large larger huge massive
  significant important main key great exciting notable noteworthy worthy general additional
  bug fix issue problem regression feature functionality improvement improve enhancement change addition update
  cleanup tweak work commit kept merged closed pr pull request ticket stabilize
  contain include bring come add address resolve introduce provide consist focus ship deliver cover identified found
  report publish tag tagged mark announce announcement available availability immediate pleased happy proud glad excited
  thrilled delighted enjoy welcome community team project everyone user
  note nb highlight summary summarize overview list section following follow changelog log history detail information
  info full complete incomplete whole relevant diff comparison link code source github
`)
/** What may also stand before the verb of a pointer: `Before you upgrade, read…`, `The documentation can be found…`. */
const OCCASIONS = wordSet(
  'upgrade migrate migration procedure instruction documentation doc guide last final should',
)
/** What a release may be said not to have. */
const LACKS = wordSet(`
  no not identical nothing none without breaking break bc deprecation deprecate removal api functional visible facing known
`)
const DENIES = /\b(?:no|nothing|none|without|identical|not (?:\w+ )?any)\b/i
/** `seventy-sixth`, `12th`, `4`. */
const COUNT =
  /^(?:\d+(?:st|nd|rd|th)?|(?:twen|thir|fou?r|fif|six|seven|eigh|nine?|ten|eleven|twelf)(?:th|ty|tieth|teenth?))$/
/** The ending of `fixes`, `included` or `containing`. */
const ENDING = /(?:ies|e?s|e?d|ing)$/
const WORD = /[#@]?[\p{L}\p{N}]+/gu

/** A fenced example, or an advisory. */
const NEVER_IDLE = /```|CVE-|GHSA-/
/** What shows that common words are about the release, whereas "Many small fixes" is a note. */
const OF_THE_RELEASE =
  /\b(?:releas|version|hotfix|change ?log|highlight|following|list|below)|\d\.\d|^it\b|:$/i
/** What shows the same at the top of a release: `Mostly small fixes.`, `It has been a long time.` */
const SUMS_UP =
  /\b(?:(?:bug)?fixes|changes|improvements|enhancements|features|issues|updates|tweaks|commits|closed|merged|finally|time|years?|months?)\b/i
/** `Full list of changes: https://example.com`, `Enjoy!`, or no word at all. */
const NO_MORE_THAN_A_PLACE =
  /^(?:(?!initial|first).*(?::|(?:details|information|info) (?:at|in|on)) )?(?:\W*link)+\W*$|^\W*(?:enjoy|happy|welcome)\b|^\P{L}*$/iu
const ADDRESS_AT_END = /(?<!\S)https?:\S*\w(?=\n)/g
/** `:tada:`. */
const PICTURE = /(?<!\S):\w+:/g
const MAIL = /<?[\w.+-]{1,60}(?:@| at )[\w-]+\.[\w.-]+>?/g
const NAMES = /^[\s,&()]*(?:\p{Lu}[\p{Ll}.'-][\p{Ll}'-]*(?:[\s,&()]+|$)){2,9}$/u
const CODE = /`[^`]+`/g
const ADDRESS = /<?https?:\S*[^\s.,;)]/g
/** A version, and the word before it. */
const VERSION = /(?:([\p{L}][\w.+-]*) )?(?:version )?\bv?(\d+(?:\.\d+)+|\d+(?=\.x\b))(?:[\w.+-]*\w)?/giu
/** Words after which another version is only a point in time, unlike the `from` of "includes the fixes from 1.1". */
const MARKS_TIME = /^(?:since|beyond|between|and|over|before|than|for)$/i
const SENTENCE_END = /(?<=[.!?][)"]?)(?<!e\.g\.|i\.e\.)\s+(?=\P{Ll})/u

/** The verb that sends a reader elsewhere. */
const SENDS =
  /\b(?:see|refer to|read|review|consult|visit|check(?: out)?|look at|learn more|find|view|browse)\b/i
/** The verb that says where something is. */
const LOCATES =
  /\b(?:be (?:found|seen|viewed|read)|(?:is|are|were|was) (?:\w+ )?(?:available|documented|described|listed|discussed|explained|recorded|kept))\b/i
/** Where a reader may be sent. */
const PLACE =
  /\b(?:notes?|guides?|change ?logs?|docs?|documentation|manual|blog|post|announcement|readme|wiki|page|site|website|milestone|archive|history|log|section|details|more|information|list|releases?|advisor(?:y|ies)|repo(?:sitory)?|github|link|here|above|below|\w+\.(?:md|rst|txt|html))\b/i
/** Words with which a pointer goes on to tell of a change: `See the notes on the flag, which was renamed`. */
const ADVISES = /\b(?:was|were|not|instead|renamed|or use|and use|because)\b/i
/** Words with which a pointer or thanks go on to announce something: `Thanks to dev-one, the spool is now faster`. */
export const ANNOUNCES = /\b(?:now|no longer|must|breaking|deprecated|removed|(?<!not )ha(?:s|ve) been)\b/i

/** How thanks open. */
export const THANKS = new RegExp(
  `^\\W*(?:${[
    /(?:(?:and|also|as always|finally|many|very|special|huge|big|an?|our|sincere|warm|welcome),? ){0,6}(?:thanks|thank[ -]you|kudos|shout[ -]?outs?)\b/, // Many thanks to dev-one.
    /(?:we|i|please)(?:['’]d| would)?(?: also)?(?: (?:like|want|wish) to)?(?: \w+){0,5} thank\b/, // We would like to thank dev-one.
    /(?:all (?:the )?)?credits? (?:for [^.]{1,80} )?(?:go(?:es)? )?to\b/, // All the credit goes to dev-one.
    /welcome [^.]{1,100} to the team\b/, // Welcome dev-one to the team!
    /this release (?:was (?:made possible|done thanks|brought to you)|[wc]ould not have [^.]{1,40} without)\b/, // This release was made possible by dev-one.
    /(?:contributions from|(?:new |other )?(?:contributors|authors)):/, // Contributors: @dev-one
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'i',
)
/** Sentences about the people who took part or about the file, whatever other words they have. */
const BESIDE_THE_POINT = [
  /\b(?:first contribution|new contributors|joined the team|would not be possible without|want to thank|(?:release|version) is dedicated to)\b/i,
  /^\W*(?:(?:please )?note that )?(?:this (?:change ?log|document)|changelog\.\w+) (?:(?:is|was|does|did)(?:n['’]t)?|began|starts|begins|lists|summari[sz]es|contains|only)\b/i,
  /\b(?:below|above) this (?:line|point)\b/i,
  /^\W*(?:anything|changes|releases|versions) (?:before|prior to) .{1,40} not (?:recorded|documented|tracked|listed)\b/i,
  /^\S+(?: \S+)? (?:follows|adheres to) semantic versioning\W*$/i,
  /^\$(?:\w*Id|Revision|Date)(?::[^$]*)?\$$/,
]
/** `The "Blue Heron" release`, `Codename: Blue Heron`. */
const CODE_NAME =
  /^\(?[Tt]he ["“][^"”]+["”] [Rr]elease\W*$|^(?:Release )?[Cc]ode ?name:? ["“]?\p{Lu}[\p{L}'-]*(?: \p{Lu}[\p{L}'-]*){0,3}\W*$/u
/** A longer paragraph has something to say. */
const MAX_LENGTH = 600
const MAX_POINTER_LENGTH = 220

/**
 * Null for text of which any sentence says something of its own. `version` is that of its release.
 * Text that opens a release, above its notes, may sum that release up without naming it.
 */
export function readRemark(markdown: string, version: string | null, opensRelease = false): Remark | null {
  if (markdown.length > 3 * MAX_LENGTH || NEVER_IDLE.test(markdown)) return null
  let remark: Remark = 'aside'
  for (const paragraph of markdown.split('\n\n')) {
    // Code is a word that no list has, and a link is a place to send a reader.
    const text = inlineText(
      paragraph.replace(CODE, 'CODE0').replace(PICTURE, '').replace(ADDRESS_AT_END, '$&.'),
    ).replace(ADDRESS, 'link')
    if (text.length > MAX_LENGTH) return null
    for (const sentence of text.split(SENTENCE_END)) {
      if (isAside(sentence, paragraph.includes(']('), version)) continue
      const isDated = findDate(sentence) !== null
      const sumsUp = opensRelease && SUMS_UP.test(sentence) && !kindOfWording(sentence)
      if (!(isDated || sumsUp || OF_THE_RELEASE.test(sentence)) || !isCommon(sentence, version)) return null
      if (!isDated) remark = 'summary'
    }
  }
  return remark
}

function isAside(sentence: string, hasLink: boolean, version: string | null): boolean {
  if (NO_MORE_THAN_A_PLACE.test(sentence) && isCommon(sentence, version)) return true
  if (DENIES.test(sentence) && isCommon(sentence, version, LACKS)) return true
  if (CODE_NAME.test(sentence)) return true
  if (ANNOUNCES.test(sentence)) return false
  if (isSignature(sentence)) return true
  if (THANKS.test(sentence) || BESIDE_THE_POINT.some((pattern) => pattern.test(sentence))) return true
  const verb = sentence.length > MAX_POINTER_LENGTH ? null : (LOCATES.exec(sentence) ?? SENDS.exec(sentence))
  const tail = verb ? sentence.slice(verb.index + verb[0].length) : ''
  if (!verb || ADVISES.test(tail) || !(hasLink || PLACE.test(tail) || tail.length < 2)) return false
  return isCommon(sentence.slice(0, verb.index).replace(VERSION, ''), version, OCCASIONS)
}

/** `Dev One, 9 March 2024`, `Dev One <one@example.com>`. */
function isSignature(sentence: string): boolean {
  const rest = sentence.replace(findDate(sentence)?.text ?? '', '').replace(MAIL, '')
  return rest !== sentence && NAMES.test(rest) && !kindOfWording(rest.trim())
}

/** Whether a sentence has nothing but common words, dates, and the name and version of its own release. */
function isCommon(sentence: string, version: string | null, extra?: ReadonlySet<string>): boolean {
  const names: string[] = []
  const rest = sentence
    .replace(findDate(sentence)?.text ?? '', ' ')
    .replace(VERSION, (_, before: string | undefined = '', numbers: string) => {
      const isOwn = `${version}.`.startsWith(numbers) && !/\d/.test(version?.[numbers.length] ?? '')
      if (!isOwn || /^from$/i.test(before)) return MARKS_TIME.test(before) ? '' : 'VERSION0'
      if (/^(?:last|final|security|breaking)$/i.test(before)) return before
      names.push(before)
      return ''
    })
  const named: string[] = names.join(' ').toLowerCase().match(WORD) ?? []
  const has = (word: string): boolean => COMMON_WORDS.has(word) || (extra?.has(word) ?? false)
  return (rest.toLowerCase().match(WORD) ?? []).every((word) => {
    const stem = word.replace(ENDING, '')
    const forms = stem === word ? [word] : [word, stem, `${stem}e`, `${stem}y`]
    return forms.some(has) || named.includes(word) || COUNT.test(word)
  })
}
