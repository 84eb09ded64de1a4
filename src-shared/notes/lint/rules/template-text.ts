import { proseOf, replaceInProse } from '../../document/markdown-text'
import { eachWording, type Rule } from './rule'

/** The fence that a pull request's template asks for a note in: "```release-note". */
const TEMPLATE_FENCE = /`{3} ?release[- ]notes?\b/i
/** The same fence, around the whole of a note. */
const WRAPPED = /^`{3} ?release[- ]notes?\s([^]*)`{3}$/i
/** `<!-- Describe your change -->`. */
const COMMENT = /<!--(?:(?!<!--)[^])*?-->/g

/** What templates say to the author of a pull request, and the blanks that they leave. */
const LEFTOVERS = [
  // A comment in the middle of a sentence is what the note is about.
  /(?<=^ {0,8}|[.!?] )<!--|-->$/m,
  /Does this PR introduce a user-facing change/i,
  /Additional documentation e\.g\./i,
  /What (?:type of PR is this|this PR does)/i,
  /Which issue\(s\) this PR fixes/i,
  /Special notes for your reviewer/i,
  /If no, just write/i,
  /^\/(?:kind|sig|area|assign|cc) \S+/m,
  /\]\((?:TODO|TBD|FIXME|REPLACE ME|link|url)[^()./]{0,20}\)/i,
]

function withoutLeftovers(markdown: string): string {
  const unwrapped = WRAPPED.exec(markdown.trim())?.[1] ?? markdown
  return replaceInProse(unwrapped, (prose) => prose.replace(COMMENT, '')).trim()
}

function leftoverIn(markdown: string): string | undefined {
  const prose = proseOf(markdown)
  return TEMPLATE_FENCE.exec(markdown)?.[0] ?? LEFTOVERS.map((each) => each.exec(prose)?.[0]).find(Boolean)
}

export const templateText: Rule = {
  id: 'template-text',
  title: 'Text left over from a template',
  style: false,
  check: eachWording((markdown) => {
    const leftover = leftoverIn(markdown)
    if (leftover === undefined) return null
    const message = `“${leftover}” is left over from a template.`
    const cleaned = withoutLeftovers(markdown)
    if (cleaned === '' || leftoverIn(cleaned)) return { message }
    return { message, fix: { label: 'Remove it', rewrite: withoutLeftovers } }
  }),
}
