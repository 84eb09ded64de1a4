import { LINK } from '../../markup/plain-text'
import { splitCode } from '../../markup/split-code'

/** Something written as a name is written. Whether it is one, and of what type, is for the shapes to say. */
export interface PossibleName {
  readonly text: string
  /** In backticks, or in quotes beside a noun such as "option". */
  readonly quoted: boolean
  /** Written with brackets: `connect()`. */
  readonly called: boolean
  /** The `true` of `Gate=true`. */
  readonly value?: string
}

export interface Sentence {
  /** In lower case, with `§` for each list of candidates and `¤` for other code: `removed § from ¤`. */
  readonly outline: string
  /** The candidates of each `§`, in order. "`a`, `b` and `c`" is one list. */
  readonly lists: readonly (readonly PossibleName[])[]
  /** True when it opens an item of a list inside the note. */
  readonly opensItem: boolean
}

const LINKS = new RegExp(`!?${LINK.source}`, 'g')
/** An address, emphasis, the backslash of `\_`, and the marks that outlines use. */
const NOISE = /<?https?:\/\/[^\s)>]+>?|\*\*|\\(?=[_*<[\]-])|[§¤]/g
/** `--dry-run=client`, `Pool#size`, `apps/v1`, `a::b()`, with any quotes around it. */
const WORD =
  /(?<![\w/@#$.-])(["'“‘]?)((?:--|\$|\.(?=spec|status))?[A-Za-z_]\w*(?:(?:[-./#]|::|->|\[\*?\]\.|\\)\w+){0,20})(\([^()\n]{0,60}\))?(?:=([\w=,.-]*\w))?(["'”’]?)/g
/** What sets a name apart from a word: `--x`, `a_b`, `aB`, `CSIDriver`, `A::b`, `A#b`, `apps/v1`, `spec.x`, `Pool.size`. */
const UNLIKE_PROSE =
  /^--|_|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|::|->|#[a-z]|\/v\d|^\.?(?:spec|status)\.|^[A-Z]\w+\.[a-z]{4}/
/** The ` option` of `"timeout" option`. */
const NOUN_NEXT =
  /^ (?:option|setting|param|argument|flag|field|method|function|propert|attribute|metric|directive)/
/** All of a code span that holds one name: `--level=debug`, `--out FILE`, `Pool#size`, `open(path)`, `retries: 3`. */
const ONE_NAME =
  /^["']?((?:--?|[$@.:#]|::)?[A-Za-z_]\w*(?:(?:[-./#:\\]|::\$?|->|\[\*?\]\.|\(\)\.)\w+){0,20}[?!]?)(\(.*\))?(?:(?: ?= ?|: )(.*)|(?<=^--\S+) [^-].*)?["']?$/
/** The `--force` of `relay push --force`. */
const FLAG_IN_COMMAND = /(?<=^|\s)--[A-Za-z][\w.-]*\w/g
/** The `Turbo` of `--feature-gates=Turbo=true`. */
const SWITCH = /(?<=[=,\s"])([A-Z]\w+)=(true|false)\b/g
/** Code that reads as prose: `beta`. */
const STAGE_WORD = /^(?:alpha|beta|stable|ga|deprecated)$/i
/** Code that is a value or a file: `null`, `v1.2`, `config.yaml`, `docs/index`. */
const NOT_A_NAME =
  /^(?:true|false|null|nil|none|undefined|nan|yes|no|on|off|in|is|if|as|and|or|not|int|char|bool|void|v\d+(?:\.\w+)*|.|[\da-f]{7,40})$|\.(?:md|rst|txt|ya?ml|toml|ini|cfg|conf|lock|sh|py|rb|[cm]?[jt]sx?|go|rs|[ch]|cc|cpp|php|java|html?|css|exe|dll|so|jar|com|org|in|am|ac|pm|xsd)$|\/.*\.(?:r|rmd|rd|t|xml|json)$|^(?:package|composer|tsconfig)\.json$/i
/** The `Fix` of `Fix(network)`, which looks like a call. */
const COMMIT_TYPE = /^(?:feat|fix|chore|perf|refactor|docs)$/i
const CODE_MARKS = /^`+ ?| ?`+$/g
/** The `#` of `#size`, which leaves out its owner, and the `$` of `$HOME`. */
const SIGIL = /^(?:[.#]|::?|\$(?=[A-Z]))/
/** A full stop, but not that of `e.g.`; a blank line; or the start of a list item, whose marker is captured. */
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]\s(?!\s*[-*+]\s)|\n\s*([-*+]|\d+\.)\s|\n[ \t]*\n(?!\s*[-*+]\s)/
/** One candidate, or several that are listed together: `§, § and §`. */
const LIST = /§(?:(?:,? (?:and|or|&)(?: the)? |, ?| ?\/ ?)§)*/g
const SPACE = /\s+/g
const EDGES = /^[\s#>*'"-]+|[\s.'"]+$/g

/** A note's sentences, with the names taken out, so that rules can read the words around them. Of fenced code, only `Gate=true` is read. */
export function sentencesOf(markdown: string): Sentence[] {
  const candidates: PossibleName[] = []
  const take = (found: readonly PossibleName[]): string => {
    for (const candidate of found) candidates.push(candidate)
    return found.map(() => '§').join(', ')
  }
  const outline = splitCode(markdown.replace(LINKS, '$1'))
    .pieces.map(({ text, code, fenced }) => {
      if (fenced) return `\n\n${take(switchesIn(text))}\n\n`
      return code ? outlineCode(text.replace(CODE_MARKS, ''), take) : outlineProse(text, take)
    })
    .join('')
  if (candidates.length === 0) return []

  let taken = 0
  const parts = outline.split(SENTENCE_END)
  return parts.flatMap((part, index) => {
    if (index % 2 === 1) return []
    const lists: PossibleName[][] = []
    const text = part.replace(SPACE, ' ').replace(LIST, (list) => {
      lists.push(candidates.slice(taken, (taken += list.split('§').length - 1)))
      return '§'
    })
    return {
      outline: text.replace(EDGES, '').toLowerCase(),
      lists,
      opensItem: parts[index - 1] !== undefined,
    }
  })
}

type Take = (found: readonly PossibleName[]) => string

function outlineCode(code: string, take: Take): string {
  if (STAGE_WORD.test(code)) return code
  const [, name, brackets, value] = ONE_NAME.exec(code) ?? []
  const switches = switchesIn(code)
  if (switches.length > 0) return take(switches)
  if (name === undefined) {
    const flags = code.match(FLAG_IN_COMMAND) ?? []
    return flags.length === 1 ? take([{ text: flags[0], quoted: true, called: false }]) : '¤'
  }
  if (brackets ? COMMIT_TYPE.test(name) : NOT_A_NAME.test(name)) return '¤'
  return take([{ text: name.replace(SIGIL, ''), quoted: true, called: brackets !== undefined, value }])
}

function outlineProse(prose: string, take: Take): string {
  const text = prose.replace(NOISE, '')
  const outlineWord = (
    whole: string,
    opening: string,
    word: string,
    brackets: string | undefined,
    value: string | undefined,
    closing: string,
    start: number,
  ): string => {
    const end = start + whole.length
    const quoted = opening !== '' && closing !== '' && NOUN_NEXT.test(text.slice(end, end + 12))
    const called = brackets === '()'
    if (!called && (!(quoted || UNLIKE_PROSE.test(word)) || NOT_A_NAME.test(word))) return whole
    const switches = value ? switchesIn(whole) : []
    const found = switches.length > 0 ? switches : [{ text: word.replace(SIGIL, ''), quoted, called, value }]
    return take(found) + (opening ? '' : closing)
  }
  return text.replace(WORD, outlineWord)
}

function switchesIn(code: string): PossibleName[] {
  return Array.from(code.matchAll(SWITCH), ([, text = '', value]) => ({
    text,
    quoted: true,
    called: false,
    value,
  }))
}
