import { splitCode } from '../../../markup/split-code'
import { closeFence, proseOf } from '../../document/markdown-text'
import { eachWording, type Rule } from './rule'

/** A backtick with no backslash before it. */
const LONE_BACKTICK = /(?<!\\)`/
/** A fence with nothing in it, at the very end: the closing one of a template's block. */
const STRAY_FENCE = /\n *`{3,}$/

export const unclosedCode: Rule = {
  id: 'unclosed-code',
  title: 'Unclosed fence or backtick',
  style: false,
  check: eachWording((markdown) => {
    if (splitCode(markdown).missingFence !== null) {
      const fix = STRAY_FENCE.test(markdown)
        ? { label: 'Remove it', rewrite: (text: string) => text.replace(STRAY_FENCE, '').trimEnd() }
        : { label: 'Close it', rewrite: closeFence }
      return { message: 'A code fence is never closed.', fix }
    }
    // Only the author knows where the span should end, so there is no fix.
    return LONE_BACKTICK.test(proseOf(markdown)) ? { message: 'A backtick has no partner.' } : null
  }),
}
