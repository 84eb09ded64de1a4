import type { Reader } from '../blocks/block'
import { readMarkdown } from './markdown'

/** `[#12]({{ site.repository }}/issues/12)`: a link that has no address until the site is built. */
const TEMPLATED_LINK = /\[([^[\]\n]{1,200})\]\(\{[{%][^{}\n]{1,200}[%}]\}[^()\n]{0,200}\)/g
/** A line for the site's generator alone: `{: #v1-2-0}`, `{% include footer.md %}`. */
const GENERATOR_LINE = /^(?:\{:[^{}\n]*\}|\{%[^{}\n]*%\})[ \t]*$/gm
/** `{% raw %}` and `{% endraw %}`, which shield a note's braces. One that is set as code by itself is the note's subject. */
const SHIELD = /(`?)\{%-? ?(?:end)?raw ?-?%\}(`?)/g
const SHIELD_END = /\{%-? ?endraw/

/** The start of a templated link's address, of an anchor's line, or of a shield. */
export const SITE_MARKUP = /\]\(\{[{%]|^\{: ?[#.]|\{%-? ?raw/m

/** Markdown for a site's generator, such as Jekyll or Hugo, read as the built page would show it. */
export const readSitePage: Reader = (text, warn) =>
  readMarkdown(withoutShields(text).replace(TEMPLATED_LINK, '$1').replace(GENERATOR_LINE, ''), warn)

function withoutShields(text: string): string {
  if (!SHIELD_END.test(text)) return text
  return text.replace(SHIELD, (tag, before: string, after: string) =>
    before && after ? tag : before + after,
  )
}
