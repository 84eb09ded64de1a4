import { plainText } from '@shared/markup/plain-text'
import type { Entry } from '@shared/model/catalog'
import type { Decision } from '@shared/model/review'

/** An entry as a list shows it. An advisory runs to a page, and its title says enough. */
export function listedText({ advisory, markdown, text }: Entry, decision?: Decision): string {
  if (decision && decision.wording !== null) return decision.text
  return advisory ? plainText(markdown.split('\n', 1).join()) : text
}
