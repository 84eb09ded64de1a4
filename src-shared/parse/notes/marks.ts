import { LINK } from '../../markup/plain-text'
import type { Ref } from '../../model/file'

/** A reference or a person named in a note, and where. */
export interface Mark {
  readonly start: number
  readonly end: number
  readonly type: Ref['type'] | 'author'
  readonly id: string
  readonly url: string | null
  /** `words` is a link whose label is part of the sentence, so that it can never be cut as a credit. */
  readonly form: 'bare' | 'link' | 'words'
}

const MARK = new RegExp(
  [
    /`[^`]+`/, // code, where nothing counts unless it is a commit
    LINK,
    /<?https?:\/\/[^\s<>()[\]]*[^\s<>()[\].,;:!]>?/,
    /(?:\\?#(?<![\w&]\\?#)|\b(?:GH|gh)[-#]|\bPR ?#|\b(?:bpo|gh-issue)-)\d{1,9}\b/, // #123, GH-123
    /!(?<=[ ([]!)[1-9]\d{0,8}\b/, // GitLab's !123
    /@(?<![\w/.]@)[A-Za-z\d][\w-]{0,38}(?:\[bot\])?(?![\w/@-]|\.\w)/, // @dev-one, but not @acme/relay
    /\b(?:CVE-\d{4}-\d{4,}|GHSA(?:-\w{4}){3})/,
    /\b[\da-f]{7,40}\b/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
)
const MAY_HOLD_MARK = /[\d@\]]|GHSA/
/** `/pull/123`, `/-/merge_requests/123`, `/issues/123`, `/commit/a1b2c3d`. */
const REF_URL =
  /\/(?:(pulls?|merge_requests|pull-requests|pr)\/(\d+)|issues?\/(\d+)|commits?\/([\da-f]{7,40}))\b/
const ADVISORY = /CVE-\d{4}-\d{4,}|GHSA(?:-\w{4}){3}/
/** A label that is only a number: `#123`, `\#123`, `GH-123`, `PR 123`, `acme/relay#123`. */
const NUMBER_LABEL =
  /^[\s`(]{0,3}(?:(?:[\w./-]{1,80} ?)?\\?[#!]|(?:GH|PR|issue|bpo|pull request)[- ]?)?(\d{1,9})[\s`)]{0,3}$/i
/** `a1b2c3d`, perhaps as code or in brackets: `<samp>(a1b2c)</samp>`. */
const COMMIT_LABEL = /^(?:<\w+>|`)?\(?([\da-f]{5,40})\)?(?:<\/\w+>|`)?$/
/** `@dev-one`, perhaps as code or in bold. */
const AUTHOR_LABEL = /^[\s`*]{0,3}@([\w\\.-]+(?:\\?\[bot\\?\])?)[\s`*]{0,3}$/
/** `https://github.com/dev-one`. */
const PROFILE_URL = /^https:\/\/git(?:hub|lab)\.com\/(?:apps\/)?([\w-]+)\/?$/
/** A hash has both digits and letters, unlike `20240309` and `defaced`. */
const HASH = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,40}$/

export function findMarks(markdown: string): Mark[] {
  const marks: Mark[] = []
  if (!MAY_HOLD_MARK.test(markdown)) return marks
  MARK.lastIndex = 0
  for (let match; (match = MARK.exec(markdown));) {
    const mark = match[1] === undefined ? bareMark(match) : linkMark(match)
    if (mark) marks.push(mark)
  }
  return marks
}

function markOf(
  match: RegExpExecArray,
  type: Mark['type'],
  id: string,
  url: string | null,
  form: Mark['form'],
): Mark {
  return { start: match.index, end: match.index + match[0].length, type, id, url, form }
}

function linkMark(match: RegExpExecArray): Mark | null {
  const label = match[1] ?? ''
  const url = match[2] ?? ''
  const author = AUTHOR_LABEL.exec(label)?.[1]
  if (author) return markOf(match, 'author', author.replaceAll('\\', ''), null, 'link')
  const number = NUMBER_LABEL.exec(label)?.[1]
  const isBare = number !== undefined || label === url || COMMIT_LABEL.test(label)
  const mark = urlMark(match, url, isBare ? 'link' : 'words')
  if (mark) return mark
  if (number && label !== number) return markOf(match, 'number', number, url, 'link')
  const advisory = ADVISORY.exec(label)?.[0]
  if (advisory) return markOf(match, 'advisory', advisory, url, 'words')
  const profile = PROFILE_URL.exec(url)?.[1]
  return profile ? markOf(match, 'author', profile, null, 'link') : null
}

function urlMark(match: RegExpExecArray, url: string, form: Mark['form']): Mark | null {
  const found = REF_URL.exec(url)
  if (found) {
    const type = found[1] ? 'pull' : found[3] ? 'issue' : 'commit'
    return markOf(match, type, found[2] ?? found[3] ?? found[4] ?? '', url, form)
  }
  const advisory = ADVISORY.exec(url)?.[0]
  return advisory ? markOf(match, 'advisory', advisory, url, 'words') : null
}

function bareMark(match: RegExpExecArray): Mark | null {
  const text = match[0]
  if (text.startsWith('`')) {
    const code = text.slice(1, -1)
    return code.length <= 40 && HASH.test(code) ? markOf(match, 'commit', code, null, 'bare') : null
  }
  if (text.startsWith('@')) return markOf(match, 'author', text.slice(1), null, 'bare')
  if (text.startsWith('!')) return markOf(match, 'pull', text.slice(1), null, 'bare')
  if (text.includes('://')) return urlMark(match, text.replace(/^<|>$/g, ''), 'bare')
  if (ADVISORY.test(text)) return markOf(match, 'advisory', text, null, 'words')
  if (/[#-]/.test(text))
    return markOf(match, text.startsWith('PR') ? 'pull' : 'number', text.replace(/\D/g, ''), null, 'bare')
  // One hash in thirty has no letter, and only its place at the head of a note tells it from a number.
  const opensNote = match.index === 0 && match.input.startsWith(': ', text.length) && /\d/.test(text)
  return opensNote || HASH.test(text) ? markOf(match, 'commit', text, null, 'bare') : null
}
