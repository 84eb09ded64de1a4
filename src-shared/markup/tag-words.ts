import { getOrCreate } from '../base/collections'
import { splitCode } from './split-code'

/** `<table>`, `</p>`, `<br/>`, `<a href="…">`, `<?xml ?>` or `<!DOCTYPE html>`, unless it is escaped or is a link's destination. */
const TAG = /<(?<!\\<|\]\(\s?<)(\/?)([a-z][a-z\d-]*|[!?][a-z]+)(\s[^<>]*|\/)?>/gi
/** `<img src="a.png">` and `<a name="top">` do their work with no closing tag. */
const WHOLE_ALONE = /^<(?:img\s(?:[^<>]*\s)?src|a\s+(?:name|id))=/i
/** Elements that hold other elements, and whose closing tag may be left out or lie beyond the note. */
const CONTAINERS = new Set([
  'details',
  'div',
  'p',
  'ul',
  'ol',
  'li',
  'table',
  'thead',
  'tbody',
  'tr',
  'td',
  'th',
])
/** The other elements that format text. A viewer hides any tag besides, as in `<version>2</version>`. */
const FORMATTING = new Set(
  `a abbr b big blockquote br caption center cite code dd del dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 i img
  ins kbd mark picture pre q s samp small span strike strong sub summary sup tfoot tt u var video`.split(
    /\s+/,
  ),
)
/** What a line break looks like when it is talked about: `a <br> in a cell`, `after a <br>.` */
const NAMED_BREAK = { before: /[\p{L},] $/u, after: /^(?: \p{Ll}|[.,;:)]|$)/u }
/** The start of an element's content, as in `<li>One` or `<p>**Two**`, but not the plural in `<td>s`. */
const CONTENT_START = /^(?!s\b)[*_`[]*[\p{L}\p{N}]/u
/** The end of an element's content, as in `one.</p>`. */
const CONTENT_END = /[^\s(/'"[*_]$/
/** Enough of the text on each side of a tag to judge it by. */
const CONTEXT_LENGTH = 4

interface Tag {
  readonly source: string
  readonly name: string
  readonly closes: boolean
  readonly start: number
  readonly endExclusive: number
  /** What stands beside it on its line. */
  readonly before: string
  readonly after: string
}

/**
 * Puts `replacement` in place of the `<` of each tag that a note's prose talks about, as in "Fixed a <table> losing
 * focus" or "--user <name>". Tags that format the note, as in "<b>Breaking</b>", and all code are left alone.
 */
export function markTagWords(markdown: string, replacement: string): string {
  if (!markdown.includes('<')) return markdown
  const tags = tagsIn(markdown)
  const markup = markupAmong(tags)
  let marked = ''
  let done = 0
  for (const { start } of tags.filter((tag) => !markup.has(tag))) {
    marked += markdown.slice(done, start) + replacement
    done = start + 1
  }
  return marked + markdown.slice(done)
}

/** A Markdown viewer would hide the `<name>` of "--user <name>", and fold all later notes into a stray `<details>`. */
export function escapeTagWords(markdown: string): string {
  return markTagWords(markdown, '\\<')
}

function tagsIn(markdown: string): Tag[] {
  const prose = splitCode(markdown)
    .pieces.map(({ text, code }) => (code ? text.replaceAll('<', '`') : text))
    .join('')
  return [...prose.matchAll(TAG)].map(({ 0: source, 1: slash, 2: name = '', index: start }) => {
    const endExclusive = start + source.length
    const before = prose
      .slice(Math.max(0, start - CONTEXT_LENGTH), start)
      .split('\n')
      .at(-1)!
    const after = prose.slice(endExclusive, endExclusive + CONTEXT_LENGTH).split('\n')[0]!
    return { source, name: name.toLowerCase(), closes: slash === '/', start, endExclusive, before, after }
  })
}

function markupAmong(tags: readonly Tag[]): Set<Tag> {
  const partners = pairUp(tags)
  const markup = new Set(
    tags.filter((tag) => {
      const partner = partners.get(tag)
      if (WHOLE_ALONE.test(tag.source)) return true
      if (!partner) return isMarkupAlone(tag)
      if (!CONTAINERS.has(tag.name) && !FORMATTING.has(tag.name)) return false
      return tag.closes ? isElement(partner, tag) : isElement(tag, partner)
    }),
  )
  // The `<details>` of `<details><summary>` leads into markup, and the `</a>` of `<a name="top"></a>` ends some.
  for (let index = tags.length - 2; index >= 0; index--) {
    const [tag, next] = [tags[index]!, tags[index + 1]!]
    if (CONTAINERS.has(tag.name) && !next.closes && markup.has(next) && touch(tag, next)) markup.add(tag)
  }
  for (const [index, tag] of tags.entries()) {
    const last = tags[index - 1]
    if (last && tag.closes && last.name === tag.name && markup.has(last) && touch(last, tag)) markup.add(tag)
  }
  return markup
}

const touch = (first: Tag, second: Tag): boolean => first.endExclusive === second.start

/** Each closing tag with the nearest open tag of its name, both ways round. */
function pairUp(tags: readonly Tag[]): Map<Tag, Tag> {
  const partners = new Map<Tag, Tag>()
  const openByName = new Map<string, Tag[]>()
  for (const tag of tags) {
    const open = getOrCreate(openByName, tag.name, () => [])
    const opener = tag.closes ? open.pop() : undefined
    if (opener) partners.set(opener, tag).set(tag, opener)
    else if (!tag.closes) open.push(tag)
  }
  return partners
}

const isSpaced = ({ before, after }: Tag): boolean => before.endsWith(' ') && after.startsWith(' ')

/** False for "between <b> and </b>", and for "an empty <div></div>". */
function isElement(opener: Tag, closer: Tag): boolean {
  const isInSentence = opener.before.trim() !== '' && opener.before.endsWith(' ')
  if (!isInSentence) return true
  return !touch(opener, closer) && !(isSpaced(opener) && closer.before.endsWith(' '))
}

function isMarkupAlone({ name, closes, before, after }: Tag): boolean {
  if (name === 'br') return !(NAMED_BREAK.before.test(before) && NAMED_BREAK.after.test(after))
  if (!CONTAINERS.has(name)) return false
  const hasOwnLine = before.trim() === '' && after.trim() === ''
  return hasOwnLine || (closes ? CONTENT_END.test(before) : CONTENT_START.test(after))
}
