import { escapeTagWords } from '../../markup/tag-words'
import { authorsOf, refLabel, refsOf } from '../../model/credits'
import type { Review } from '../../model/review'
import type { Row } from '../../query/rows'

/** Rows as a Markdown list with their credits, to paste into an issue or a chat. */
export function asMarkdownList(review: Review, rows: readonly Row[]): string {
  return rows
    .map((row) => {
      const credits = [
        ...refsOf(row)
          .filter((ref) => ref.credited)
          .map((ref) => (ref.url ? `[${refLabel(ref)}](${ref.url})` : refLabel(ref))),
        ...authorsOf(row).map((author) => `@${author}`),
      ]
      const note =
        escapeTagWords(review.decisionOf(row.change).wording ?? row.lead.markdown) +
        (credits.length > 0 ? ` (${credits.join(', ')})` : '')
      return `- ${note.replaceAll('\n', '\n  ')}\n`
    })
    .join('')
}
