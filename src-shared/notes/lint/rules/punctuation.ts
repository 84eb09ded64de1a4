import { endsInParagraph } from '../../document/markdown-text'
import { eachWording, type Rule } from './rule'

/** A sentence's end, before any closing marks: `done.`, `(see above.)`, `**now!**`, `完成。`. */
const SENTENCE_END = /[.!?…。！？][)"'”’*_\]]{0,4}$/
/** An end that a full stop can follow, unlike that of `as follows:` or of a script with its own stop. */
const TAKES_FULL_STOP = /[\p{sc=Latin}\d`)\]"'”’*%]$/u

export const punctuation: Rule = {
  id: 'punctuation',
  title: 'Closing punctuation',
  style: true,
  check: eachWording((markdown) => {
    if (markdown === '' || SENTENCE_END.test(markdown) || !endsInParagraph(markdown)) return null
    const message = 'It ends without punctuation.'
    if (!TAKES_FULL_STOP.test(markdown)) return { message }
    const rewrite = (text: string): string => (endsInParagraph(text) ? `${text.trimEnd()}.` : text)
    return { message, fix: { label: 'Add a full stop', rewrite } }
  }),
}
