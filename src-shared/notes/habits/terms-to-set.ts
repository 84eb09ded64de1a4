import { proseOf } from '../document/markdown-text'
import type { CodeHabit } from './code-habit'
import { openingWordOf } from './opening'
import { type NoteTerm, termsOf } from './terms'

/** The terms and commands of a note that are plain, and that the habit would set as code. */
export function termsToSet(markdown: string, mask: string, habit: CodeHabit): NoteTerm[] {
  // A new backtick would pair with a stray one.
  if (proseOf(markdown).includes('`')) return []
  const opening = openingWordOf(markdown, mask)
  const terms = termsOf(markdown, mask).filter(
    ({ isCode, start }) => !isCode && !(opening?.isEnglish && start === opening.start),
  )
  const names: NoteTerm[] = []
  for (let at = 0; at < terms.length; at++) {
    const first = terms[at]!
    const last = endOfCommand(markdown, terms, at, habit)
    const { endExclusive } = terms[last]!
    if (last > at) names.push({ ...first, text: markdown.slice(first.start, endExclusive), endExclusive })
    else if (habit.setsAsCode(first)) names.push(first)
    at = last
  }
  return names
}

/** The index of the last term of the command that starts at `first`, with its flags. It is `first` where none starts. */
function endOfCommand(markdown: string, terms: readonly NoteTerm[], first: number, habit: CodeHabit): number {
  let last = first
  for (let next = terms[last + 1]; next; next = terms[++last + 1]) {
    const gap = markdown.slice(terms[last]!.endExclusive, next.start)
    const isFlag = last > first && markdown[next.start] === '-'
    if (gap !== ' ' || !(isFlag || habit.isCommand(markdown.slice(terms[first]!.start, next.endExclusive))))
      break
  }
  return last
}
