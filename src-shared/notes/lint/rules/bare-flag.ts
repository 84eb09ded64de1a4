import { proseOf, replaceInProse } from '../../document/markdown-text'
import { eachWording, type Rule } from './rule'

/** A flag, its value and any quotes around both: `--dry-run`, `"--level=debug"`. Not `a--b` or `/x/--y`. */
const FLAG =
  /(?<=^|[\s(])(["']?)(--[a-z][a-z\d]*(?:[-_.][a-z\d]+)*(?:=[\w/:=,.-]*[\w/])?)\1(?=$|[\s),;:!?]|\.(?!\w))/gi
/** A line of indented code, where backticks would show. */
const INDENTED_CODE = /\n\n(?: {4}|\t)/

const quoted = (markdown: string): string => replaceInProse(markdown, (prose) => prose.replace(FLAG, '`$2`'))

export const bareFlag: Rule = {
  id: 'bare-flag',
  title: 'Flags in backticks',
  style: true,
  check: eachWording((markdown) => {
    const prose = proseOf(markdown)
    const [first] = prose.matchAll(FLAG)
    if (!first) return null
    const message = `${first[2]} is not in backticks.`
    // New backticks would pair with a stray one.
    if (prose.includes('`') || INDENTED_CODE.test(markdown)) return { message }
    return { message, fix: { label: 'Add backticks', rewrite: quoted } }
  }),
}
