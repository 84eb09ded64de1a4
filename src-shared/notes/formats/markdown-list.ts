import { escapeTagWords } from '../../markup/tag-words'
import type { Change } from '../../model/change'
import { authorsOf, refLabel, refsOf } from '../../model/credits'
import type { Review } from '../../model/review'
import { markdownOf } from '../../triage/decisions'

/** Changes as a Markdown list with their credits, to paste into an issue or a chat. */
export function asMarkdownList(review: Review, changes: readonly Change[]): string {
  return changes
    .map((change) => {
      const credits = [
        ...refsOf(change)
          .filter((ref) => ref.credited)
          .map((ref) => (ref.url ? `[${refLabel(ref)}](${ref.url})` : refLabel(ref))),
        ...authorsOf(change).map((author) => `@${author}`),
      ]
      const note =
        escapeTagWords(markdownOf(review, change)) + (credits.length > 0 ? ` (${credits.join(', ')})` : '')
      return `- ${note.replaceAll('\n', '\n  ')}\n`
    })
    .join('')
}
