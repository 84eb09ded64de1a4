import { LINK } from '../../markup/plain-text'
import { splitCode } from '../../markup/split-code'
import { withBreakingLabel, withoutOrnaments } from './decoration'
import { FUNCTION_WORD, pattern } from './phrases'
import { outlineCode, outlineProse, type PossibleName, switchesIn } from './possible-names'

export interface Sentence {
  /** In lower case, with `§` for each list of candidates and `¤` for other code: `removed § from ¤`. */
  readonly outline: string
  /** The candidates of each `§`, in order. "`a`, `b` and `c`" is one list. */
  readonly lists: readonly (readonly PossibleName[])[]
  /** True when it opens an item of a list inside the note. */
  readonly opensItem: boolean
}

const LINKS = new RegExp(`!?${LINK.source}`, 'g')
/** `<code>a\_b</code>`, which some generators write for a code span. */
const CODE_ELEMENT = /<(code|tt)>([^<`]{1,200})<\/\1>/g
/** `*Breaking*` or `_Breaking:_`, at the start of a note. */
const LABEL_IN_ITALICS = /^[*_]([A-Z][\w :.-]{1,60})[*_](?!\w)/
/** `_(pool)_`, as git-cliff writes a commit's scope. */
const SCOPE_IN_ITALICS = /^[*_]\(([\w ,/-]{1,40})\)[*_]/
/** The space before a `**Breaking change**` that follows a credit or a line, and opens a sentence though no full stop says so. */
const LATE_BREAKING_MARK = /(?:(?<=\)) |\n)(?=\*\*breaking)/gi
/** The line break before `Deprecate`, where the line above lacks its full stop. */
const NEWS_ON_A_NEW_LINE = /(?<=[\w`)]) *\n *(?=(?:Add|Remove|Deprecate|Rename|Fix)(?:e?[sd])? |The `)/g
/** The `inputs.disk` of "`inputs.disk` Add a limit", which is a label without its colon. */
const BARE_LABEL = /^`[^` ]+`(?= [A-Z][a-z]+ )/
/** The `CronJob` of "the `batch/v1` CronJob API", which only says what the version serves. */
const SERVED_KIND = /(?<=\/v\d\w{0,8}`? )[A-Z][a-z]+[A-Z]\w+(?= )/g
/** The link of "[PR](…) Add a limit", which is a label too. */
const LINK_AS_LABEL = /^\[[^\]`]{1,20}\]\([^)]*\)(?= [A-Z][a-z]+ )/
/** The ` (#12)` of "`a` (#12) and `b` (#13)", which would part a list. */
const REFERENCE_IN_LIST = /(?<=§) \(#\d+(?:, #\d+)*\)(?=,? (?:and |or )?§| (?:is|are|has|have) )/g
const BACKSLASHES = /\\/g
const CODE_MARKS = /^`+ ?| ?`+$/g
/** A full stop, but not that of `e.g.`; a blank line; or the start of a list item, whose marker is captured. */
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]\s(?!\s*[-*+]\s)|\n\s*([-*+]|\d+\.)\s|\n[ \t]*\n(?!\s*[-*+]\s)/
/** What stands between two candidates of a list: `, `, ` and the `, `/`. */
const SEPARATOR = /,? (?:and|or|&|and\/or|as well as)(?: the)? | ?, ?| ?\/ ?/
/** `however`, `alternatively`: a word between commas that ends a list. */
const REMARK = /(?:however|therefore|otherwise|meanwhile|though|thus|hence|then|[a-z]{4,}ly)\b/
/** The `, parse` of `§, parse and §`: members of the list that are not written as names are. */
const PLAIN_MEMBERS = pattern('(?:, (?!', FUNCTION_WORD, '|', REMARK, ')(?:¤|\\w+(?=,| and)))*')
/** One candidate, or several that are listed together: `§, § and §`, `§ § §`, `§ (and §)`. */
const LIST = new RegExp(pattern('§(?: §){2,}|§(?:', PLAIN_MEMBERS, SEPARATOR, '§| \\((?:and|or) §\\))*'), 'g')
/** The comma of `§ to §, § to §`, which parts two pairs and joins no list. */
const BETWEEN_PAIRS =
  /(?<=(?: to| now| named|>|→) §)(?:,? and|,) (?=§ (?:to §|(?:is|are|was) (?:now|renamed) |-?> |→))/g
/** The `, and` of `in favour of §, and § is deprecated`, which opens a clause. */
const BETWEEN_CLAUSES = /(?<= (?:of|by|with|to) §), and(?= (?:the )?§ (?:\w+ )?(?:is|has|was) )/g
/** Where a space was left out beside a code span, as in "`a`in favour of". A plural's `s` stays with its name. */
const RUN_TOGETHER = /(?<=§|[a-z],)(?=[a-z]{2})|(?<=[a-z])(?=§)/g
/** A line of fenced code that holds one flag and nothing else, as a list does. */
const LISTED_FLAG = /^\s*--[a-z][\w.-]+\s*$/
const BLANK_LINES = /\n\s*\n/g
const SPACE = /\s+/g
const EDGES = /^[\s#>*'"-]+|[\s.'"]+$/g

/** A note's sentences, with the names taken out, so that rules can read the words around them. Of fenced code, only `Gate=true` and lists of flags are read. */
export function sentencesOf(markdown: string): Sentence[] {
  const candidates: PossibleName[] = []
  const take = (found: readonly PossibleName[]): string => {
    for (const candidate of found) candidates.push(candidate)
    return found.map(() => '§').join(', ')
  }
  const source = markdown
    .replace(LINK_AS_LABEL, '$&:')
    .replace(LINKS, '$1')
    .replace(LATE_BREAKING_MARK, '\n\n')
    .replace(NEWS_ON_A_NEW_LINE, '\n\n')
    .replace(LABEL_IN_ITALICS, '$1')
    .replace(SCOPE_IN_ITALICS, '$1:')
    .replace(BARE_LABEL, '$&:')
    .replace(SERVED_KIND, 'resource')
    .replace(CODE_ELEMENT, (_element, _tag, code: string) => `\`${code.replace(BACKSLASHES, '')}\``)
  const outline = splitCode(source)
    .pieces.map(({ text, code, fenced }) => {
      if (fenced && LISTED_FLAG.test(text)) return `\n- ${outlineCode(text.trim(), take)}\n`
      if (fenced) return `\n\n${take(switchesIn(text))}\n\n`
      return code
        ? outlineCode(text.replace(CODE_MARKS, '').replaceAll('\\_', '_'), take)
        : outlineProse(text, take)
    })
    .join('')
  if (candidates.length === 0) return []

  let taken = 0
  const parts = withoutOrnaments(outline)
    .replace(RUN_TOGETHER, ' ')
    .replace(REFERENCE_IN_LIST, '')
    .replace(BLANK_LINES, '\n\n')
    .split(SENTENCE_END)
  return parts.flatMap((part, index) => {
    if (index % 2 === 1) return []
    const lists: PossibleName[][] = []
    const text = part
      .replace(SPACE, ' ')
      .replace(BETWEEN_PAIRS, '; ')
      .replace(BETWEEN_CLAUSES, ';')
      .replace(LIST, (list) => {
        lists.push(candidates.slice(taken, (taken += list.split('§').length - 1)))
        return '§'
      })
    return {
      outline: withBreakingLabel(text.replace(EDGES, '').toLowerCase()),
      lists,
      opensItem: parts[index - 1] !== undefined,
    }
  })
}
