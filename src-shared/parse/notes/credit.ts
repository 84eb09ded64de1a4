import { findMarks, type Mark } from './marks'
import { takeSignatures } from './signature'

/** A paragraph taken apart into its words and the credits before and after them. */
export interface Credited {
  readonly markdown: string
  readonly credits: readonly Mark[]
  /** The marks that stay in the words, and the issues that a credit says it closes. */
  readonly mentions: readonly Mark[]
  readonly groupList: string | null
  /** Whether a credit ends the paragraph. */
  readonly closed: boolean
}

const CLOSES = String.raw`close[sd]?|fix(?:e[sd])?|resolve[sd]?|LP|refs?|see(?: also)?`
const LEADS_IN = String.raw`${CLOSES}|(?:(?:contributed|reported|patch|submitted) )?by|thanks(?: to)?|thank you|via|prs?|pull requests?|issues?|commits?|bugs?|mr|git(?:hub|lab)`
/** What may stand between the parts of a credit: `), (`, ` by `, `, closes `. */
const JOINER = new RegExp(
  String.raw`^(?:[\s,;:.!&/()[\]\\*_（），、–—-]|nbsp|\b(?:${LEADS_IN}|in|and|for)\b)*$`,
  'i',
)
/** What opens a closing credit: ` (`, ` - ([`, `. Closes `, ` by `. */
const OPENER = new RegExp(
  String.raw`(?:[\s,;–—-]|&nbsp;|\\?[([（]|[*_](?=[([])|(?<=[.,;([]\s{0,2})(?:${LEADS_IN}):?(?=\s)|(?<=\s)(?:by|thanks(?: to)?|closes|fixes|PR|issue):?(?=\s(?!\()))*$`,
  'i',
)
/** What may follow a closing credit. */
const CLOSER = /^[\s.,;!)\]\\*_）。]*$/
/** A word that needs the reference after it, as in "a regression from #123". */
const DANGLING =
  /\b(?:in|of|to|from|with|for|on|at|and|or|as|see|since|after|reverts?|reverted|fix|commit|the|a)$/i
/** The end of a sentence that is only there to name someone: `This fix was contributed`. */
const PASSIVE = /\b(?:was|were) (?:contributed|submitted|reported|implemented|written|provided)$/
const CLOSES_ISSUE = new RegExp(String.raw`\b(?:${CLOSES})\b`, 'i')
/** What ends an opening credit: `: `, `! - `, `] - `, or only a space. */
const AFTER_OPENING = /^\\?[\])]?[!,]?(?:\s*(?:--|[:–—-])(?=\s))?\s+/
/** The `(Dev One)` that a list of commits puts between the message and the pull request. */
const COMMITTER = / \(([^()`]{2,40})\)$/
/** The `(#12)` that a squashed commit's subject ends with. */
const SQUASHED = / \(\\?#(\d{1,9})\)$/
/** The `) - Dev One` that follows the commit in `Flush on exit - (a1b2c3d) - Dev One`. */
const SIGNED_COMMIT = /^\) - ([^()`]{2,40})$/
const ENDS_IN_WORD = /[\w`)]/
/** No joiner or opener is longer, and it bounds the patterns' work. */
const MAX_GAP = 40

export function readCredits(paragraph: string): Credited {
  const { text, marks: signatures, groupList } = takeSignatures(paragraph)
  const signed = signatures.length > 0
  const marks = findMarks(text)
  if (marks.length === 0)
    return { markdown: text.trim(), credits: signatures, mentions: marks, groupList, closed: signed }
  const last = marks.at(-1)
  const signer = last?.type === 'commit' ? SIGNED_COMMIT.exec(text.slice(last.end))?.[1] : undefined
  if (last && signer && text.endsWith(' - (', last.start))
    marks.push({
      start: text.length - signer.length,
      end: text.length,
      type: 'author',
      id: signer,
      url: null,
      form: 'bare',
    })
  // After a list or a fence, the credit is a paragraph of its own, and none of it is the note's words.
  const isAllCredit = text.startsWith('(') && closingCredit(text, marks, 0).start === 0
  const opening = isAllCredit ? { count: 0, end: 0 } : openingCredit(text, marks)
  const closing = closingCredit(text, marks, opening.count)
  const credits = signatures.concat(marks.slice(0, opening.count))
  const mentions = marks.slice(opening.count, closing.first)
  let markdown = text.slice(opening.end, closing.start).trim()

  let position = closing.start
  let isClosedIssue = false
  for (const mark of marks.slice(closing.first)) {
    const gap = text.slice(position, mark.start)
    if (gap.includes('(')) isClosedIssue = false
    isClosedIssue ||= gap.length > 3 && CLOSES_ISSUE.test(gap)
    if (isClosedIssue && mark.type !== 'author') mentions.push(mark)
    else credits.push(mark)
    position = mark.end
  }

  const committer = text.startsWith('[') || text.startsWith('\\[') ? COMMITTER.exec(markdown) : null
  const [first] = credits
  if (committer?.[1] && opening.count === 1 && first?.type === 'commit') {
    const subject = markdown.slice(0, committer.index)
    const squashed = SQUASHED.exec(subject)
    // Without brackets round the commit, only a pull request before the name shows that it is one.
    if (first.start > 0 || squashed) {
      const pull = squashed ? mentions.findLastIndex((mark) => mark.id === squashed[1]) : -1
      if (pull >= 0) credits.push(...mentions.splice(pull, 1))
      credits.push({ ...first, type: 'author', id: committer[1], url: null })
      markdown = subject.slice(0, squashed?.index)
    }
  }
  // The sentence's full stop may stand after its credit.
  if (closing.first < marks.length && text.endsWith('.') && ENDS_IN_WORD.test(markdown.slice(-1)))
    markdown += '.'
  return { markdown, credits, mentions, groupList, closed: signed || closing.first < marks.length }
}

function joins(text: string, start: number, end: number): boolean {
  return end - start <= MAX_GAP && JOINER.test(text.slice(start, end))
}

/** `#123: `, `a1b2c3d: `, `[#123](…) [a1b2c3d](…) Thanks [@dev-one](…)! - `. */
function openingCredit(text: string, marks: readonly Mark[]): { count: number; end: number } {
  let credit = { count: 0, end: 0 }
  const [first] = marks
  if (!first || first.type === 'author' || first.start > 2 || /[^\\[(]/.test(text.slice(0, first.start)))
    return credit
  let position = first.start
  for (const [index, mark] of marks.entries()) {
    if (mark.form === 'words' || !joins(text, position, mark.start)) break
    position = mark.end
    const after = AFTER_OPENING.exec(text.slice(position, position + MAX_GAP))?.[0]
    if (after && position + after.length < text.length)
      credit = { count: index + 1, end: position + after.length }
    if (after?.includes(' -') || after?.includes(':')) break
  }
  return credit
}

/** The longest run of marks at the end that can go without breaking the sentence or a pair of brackets. */
function closingCredit(
  text: string,
  marks: readonly Mark[],
  earliest: number,
): { first: number; start: number } {
  let credit = { first: marks.length, start: text.length }
  let position = marks.at(-1)?.end ?? 0
  if (marks.length === 0 || !CLOSER.test(text.slice(position))) return credit
  let unopened = bracketBalance(text, position, text.length)
  for (let index = marks.length - 1; index >= earliest; index--) {
    const mark = marks[index]
    if (!mark || mark.form === 'words' || !joins(text, mark.end, position)) break
    unopened += bracketBalance(text, mark.end, position)
    position = mark.start
    const floor = Math.max(marks[index - 1]?.end ?? 0, position - MAX_GAP)
    const opener = OPENER.exec(text.slice(floor, position))?.[0] ?? ''
    const start = position - opener.length
    if (unopened + bracketBalance(text, start, position) !== 0 || (start === 0 && unopened === 0)) continue
    const isSetOff = opener.trim() !== ''
    const isAgent = /^ by /.test(opener) && PASSIVE.test(text.slice(Math.max(0, start - MAX_GAP), start))
    if (isAgent) continue
    if (!isSetOff && DANGLING.test(text.slice(Math.max(0, start - 10), start))) continue
    if (!isSetOff && mark.form === 'bare' && mark.type !== 'number' && !/[.)]/.test(text.charAt(start - 1)))
      continue
    credit = { first: index, start }
  }
  return credit
}

/** Closing brackets less opening ones. */
function bracketBalance(text: string, start: number, end: number): number {
  let balance = 0
  for (let index = start; index < end; index++) {
    const character = text.charAt(index)
    if (')]）'.includes(character)) balance++
    else if ('([（'.includes(character)) balance--
  }
  return balance
}
