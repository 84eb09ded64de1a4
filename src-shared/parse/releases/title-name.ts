import { inlineText } from '../../markup/plain-text'

const CHANGELOG = String.raw`change ?log|changes|release notes|(?:release |revision |version )?history|news`
/** One to three words, none of them a version: `relay`, `Relay Pro`, `Acme::Relay`. */
const NAME = String.raw`(?:[@\p{L}][\p{L}\d:./+_-]{0,60} ){0,2}?[@\p{L}][\p{L}\d:./+_-]{0,60}?`
/** `Revision history for Acme::Relay`, `Relay Pro Changelog`. */
const NAMING_TITLE = new RegExp(
  String.raw`^(?:(?:${CHANGELOG}) (?:for|of) (?:Perl (?:extension|module) )?(${NAME})|(${NAME})(?:'s|:| -)? (?:${CHANGELOG}))[.:]?$`,
  'iu',
)
/** Words that say which changes are listed, and not whose: `Notable changes`, `The project's changelog`. */
const NO_NAME =
  /(?:^| )(?:the|this|our|a|all|and|of|for|in|to|project|package|library|api|full|complete|detailed|brief|short|recent|latest|current|next|new|old|older|previous|past|upcoming|unreleased|pending|notable|notice|noteworthy|important|major|minor|breaking|other|user|user-visible|visible|releases?|revision|versions?|v\d\S*|changes?|changelog|development|source|code|commit|update|keep)(?: |$)/i
/** The first line with a letter on it, less the `# ` or `== ` of a heading. */
const FIRST_LINE = /^[#= \t]*(.*\p{L}.*?)[#= \t]*$/mu
const HEAD_LENGTH = 300

/** The project that a changelog's first line names, if that is its title. */
export function nameInTitle(text: string): string | null {
  const title = FIRST_LINE.exec(text.slice(0, HEAD_LENGTH))?.[1] ?? ''
  const [, after, before = after] = NAMING_TITLE.exec(inlineText(title)) ?? []
  return before && !NO_NAME.test(before) ? before : null
}
