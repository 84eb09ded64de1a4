import { splitCode } from '../../../markup/split-code'
import { closeFence, proseOf } from '../../document/markdown-text'
import { eachWording, type Rule } from './rule'

/** A backtick with no backslash before it. */
const LONE_BACKTICK = /(?<!\\)`/
/** A backtick that is meant as it stands: a Unix quotation, as in `name', or one that is shown in brackets. */
const MEANT_BACKTICK = /(?<!\w)`{1,2}[^`]{0,200}?'(?!\w)|\(`\)/g
/** A fence with nothing in it, at the very end: the closing one of a template's block. */
const STRAY_FENCE = /\n *`{3,}$/

/** A file in which backticks are markup. In `ChangeLog` or `NEWS.txt` they are only marks. */
const HAS_MARKUP = /\.(?:mdx?|markdown|rst|a(?:scii)?doc|json|ya?ml)$/i

const checkWordings = eachWording((markdown) => {
  if (splitCode(markdown).missingFence !== null) {
    const fix = STRAY_FENCE.test(markdown)
      ? { label: 'Remove it', rewrite: (text: string) => text.replace(STRAY_FENCE, '').trimEnd() }
      : { label: 'Close it', rewrite: closeFence }
    return { message: 'A code fence is never closed.', fix }
  }
  const prose = proseOf(markdown)
  // In a note that has code spans, a backtick and an apostrophe are a mistyped one.
  const unexplained = prose === markdown ? prose.replace(MEANT_BACKTICK, '') : prose
  // Only the author knows where the span should end, so there is no fix.
  return LONE_BACKTICK.test(unexplained) ? { message: 'A backtick has no partner.' } : null
})

export const unclosedCode: Rule = {
  id: 'unclosed-code',
  title: 'Unclosed fence or backtick',
  style: false,
  check: (manuscript) =>
    checkWordings(manuscript).filter(({ note: { origin } }) => {
      if (!origin || origin.decision.wording !== null) return true
      return HAS_MARKUP.test(origin.entry.file) || manuscript.review.catalog.fragments.has(origin.entry.file)
    }),
}
