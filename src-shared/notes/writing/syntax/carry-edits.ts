import { diffArrays } from 'diff'
import { spliceText, type TextSplice } from '../../document/splices'
import { fromMarkdown } from './from-markdown'
import type { Syntax } from './syntax'

/** Code, a role or a link: `` ``a`` ``, `` :ref:`the guide <guide>` ``, `` `label`_ ``, `xref:guide.adoc[the guide]`, `<<guide>>`. */
const CONSTRUCT =
  /``[^`]{1,500}``|(?::[\w:+-]{1,30}:)?`[^`]{1,500}`_{0,2}|\b[a-z]{2,10}:[^\s[]{0,300}\[[^\]]{0,300}\]|<<[^<>]{1,300}>>/
/** One of those, a word, or any other character that shows. */
const TOKEN = new RegExp(`${CONSTRUCT.source}|[\\p{L}\\p{N}_]+|\\S`, 'gu')
/** Texts further apart than this are not lined up: the diff costs its square. */
const MOST_EDITS = 400

const SPACE = /\s+/g
const FULL_STOP = /\.$/

type Token = RegExpExecArray

const tokensOf = (text: string): Token[] => [...text.matchAll(TOKEN)]
const endOf = (token: Token): number => token.index + token[0].length
const spliceOver = (tokens: readonly Token[], text: string): TextSplice => ({
  start: tokens[0]!.index,
  endExclusive: endOf(tokens.at(-1)!),
  text,
})

/** For each token of `ours`, the index of the same token among `theirs`, if they have it. */
function lineUp(ours: readonly Token[], theirs: readonly Token[]): (number | undefined)[] {
  const parts = diffArrays(ours.map(String), theirs.map(String), { maxEditLength: MOST_EDITS }) ?? []
  let at = 0
  return parts.flatMap(({ value, added, removed }) => {
    if (removed) return value.map(() => undefined)
    const indexes = value.map(() => at++)
    return added ? [] : indexes
  })
}

/** Each run of tokens that the edited text has other words for, by its first index. What it only adds or removes is left out. */
function replacedRuns(
  tokens: readonly Token[],
  edited: string,
): { first: number; run: Token[]; text: string }[] {
  const theirs = tokensOf(edited)
  const runs = []
  let [first, theirFirst] = [0, 0]
  for (const [at, same] of [...lineUp(tokens, theirs), theirs.length].entries()) {
    if (same === undefined) continue
    if (at > first && same > theirFirst) {
      const text = edited.slice(theirs[theirFirst]!.index, endOf(theirs[same - 1]!))
      runs.push({ first, run: tokens.slice(first, at), text })
    }
    first = at + 1
    theirFirst = same + 1
  }
  return runs
}

/**
 * Makes a rewording in the note's own source. Reading reStructuredText or AsciiDoc flattens roles, directives and links
 * by name, which a note that was written anew from its Markdown would lose. It carries words that are replaced and the
 * closing full stop, which is all that a fix does. Null for any other rewording.
 */
export function carryEdits(
  source: string,
  syntax: Syntax,
  markdown: string,
  reworded: string,
): string | null {
  if (syntax !== 'rst' && syntax !== 'asciidoc') return null
  const [before, after] = [fromMarkdown(markdown.trim(), syntax), fromMarkdown(reworded.trim(), syntax)]
  const [flat, edited] = [before.replace(FULL_STOP, ''), after.replace(FULL_STOP, '')]
  const [tokens, original] = [tokensOf(flat), tokensOf(source)]
  const runs = replacedRuns(tokens, edited)
  const replayed = spliceText(
    flat,
    runs.map(({ run, text }) => spliceOver(run, text)),
  )
  if (
    replayed.replace(SPACE, ' ') !== edited.replace(SPACE, ' ') ||
    runs.some(({ text }) => text.includes('\n'))
  )
    return null

  const places = lineUp(tokens, original)
  const splices: TextSplice[] = []
  for (const { first, run, text } of runs) {
    const start = places[first] ?? NaN
    if (run.every((_, at) => places[first + at] === start + at))
      splices.push(spliceOver(original.slice(start, start + run.length), text))
    // These words are a role's label. It cannot hold code, so it can do without new backticks, but not without new words.
    else if (text.replaceAll('`', '') !== flat.slice(run[0]!.index, endOf(run.at(-1)!))) return null
  }

  const [hadStop, hasStop] = [flat !== before, edited !== after]
  if (hadStop === hasStop) return spliceText(source, splices)
  // Last words that are not lined up are those of the role that follows the last that are.
  const lastShared = places.findLastIndex((place) => place !== undefined)
  const last = original[(places[lastShared] ?? -1) + (lastShared === tokens.length - 1 ? 0 : 1)]
  if (!last || (hadStop && source[endOf(last)] !== '.')) return null
  const stop = { start: endOf(last), endExclusive: endOf(last) + Number(hadStop), text: hasStop ? '.' : '' }
  return spliceText(source, [...splices, stop])
}
