// Which words of a note are written as names are written. Each is replaced by `§`, and any other code by `¤`.

/** Something written as a name is written. Whether it is one, and of what type, is for the shapes to say. */
export interface PossibleName {
  readonly text: string
  /** In backticks, or in quotes beside a noun such as "option". */
  readonly quoted: boolean
  /** Written with brackets: `connect()`. */
  readonly called: boolean
  /** The `true` of `Gate=true`, or what stands in the brackets of a call. */
  readonly value?: string
  /** What code had before the name: the quote of `"fast"`, or the dot of `.size`. */
  readonly opening?: string
}

/** Keeps these candidates, and answers what stands for them in the outline. */
export type Take = (found: readonly PossibleName[]) => string

/** `__deprecated__`, which is emphasis, as against `__init__`. */
const STRESSED_WORD = /(?<!\w)(__?)(added|changed|deprecated|removed|renamed|not|breaking)\1(?!\w)/gi
/** The command of `"relay push --force" flag`, which is read as its flag, as it would be in backticks. */
const QUOTED_COMMAND = /"(?:[a-z][\w-]* ){1,4}(--[a-z][\w-]*)"(?= (?:flag|option))/g
/** The `fn ` of `fn drain()`, or the `struct ` of `struct pool`. */
const DECLARES =
  /^(?:(?:pub|static|async) )*(?:fn|func|fun|def|function|class|struct|trait|enum|interface|mod) (?=\w)/
/** An address, an email address, emphasis, strikethrough, the backslash of `\_`, and the marks that outlines use. */
const NOISE = /<?https?:\/\/[^\s)>]+>?|(?<![\w.+-])[\w.+-]+@\w+\.[\w.]+|\*\*|~~|\\(?=[^\w\s]|_)|[§¤]/g
/** `--dry-run=client`, `Pool#size`, `apps/v1`, `a::b()`, `%a_b`, with any quotes around it. */
const WORD =
  /(?<![\w/@#$.*-])(["'“‘]?)(?:[%:&](?=\w))?((?:--|\$|#(?=[a-z])|\.(?=spec|status))?[A-Za-z_]\w*(?:(?:[-./#]|::|->|\[\*?\]\.|\\)\w+){0,20}(?:[?!](?=[,'"(]| [a-z-]))?)(\((?:[^()\n]|\([^()\n]{0,30}\)){0,60}\))?(?:=([\w=,.-]*\w|<[\w -]{1,30}>))?(["'”’]?)/g
/** What sets a name apart from a word: `--x`, `a_b`, `aB`, `CSIDriver`, `A::b`, `A#b`, `apps/v1`, `spec.x`, `Pool.size`, `pool.Config`. */
const UNLIKE_PROSE =
  /^--|_|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|::|->|#[a-z]|\/v\d|^\.?(?:spec|status)\.|^[A-Z]\w+\.[a-z]{4}|[a-z]\\[A-Z]|[a-z]{2}\.[A-Z][a-z]/
/** The ` option` of `"timeout" option`. */
const NOUN_NEXT =
  /^ (?:option|setting|param|argument|flag|field|method|function|propert|attribute|metric|directive)/
/** All of a code span that holds one name: `--level=debug`, `--out FILE`, `Pool#size`, `open(path)`, `retries: 3`. */
const ONE_NAME =
  /^(["']?)((?:--?|[$@.:#]|::)?[A-Za-z_]\w*(?:(?:[-./#:\\]|::\$?|->|\[\*?\]\.|\(\)\.)\w+){0,20}[?!]?)(?:\((.*)\))?(?:(?: ?=>? ?|: )(.*)|(?<=^--\S+) [^-].*)?["']?$/
/** The `--force` of `relay push --force`, but not the pattern `--cache.*`. */
const FLAG_IN_COMMAND = /(?<=^|[\s/])--[A-Za-z][\w.-]*\w(?![\w.-]*\*)/g
/** `--colour/--no-colour`, `-q, --quiet`. */
const ONLY_FLAGS = /^(?:-[\w-]+(?:[/,| ]+|$))+$/
/** The `Turbo` of `--feature-gates=Turbo=true`. */
const SWITCH = /(?<=[=,\s"])([A-Z]\w+)=(true|false)\b/g
/** Code that reads as prose: `beta`, `v1.2.0`. */
const STAGE_OR_VERSION = /^(?:alpha|beta|stable|ga|deprecated|v?\d+\.\d+[\w.+-]*)$/i
/** `Perf` or `fix(network)`, which label a note. */
const COMMIT_TYPE =
  /^(?:Feat|Fix|Chore|Perf|Refactor|Docs|(?:feat|fix|chore|perf|refactor|docs)(?=\(\w))(?:\(.+\))?$/
/** The `#` of `#size`, which leaves out its owner, and the `$` of `$HOME`. */
const SIGIL = /^(?:[.#]|::?|\$(?=[A-Z]))/
/** The `-based` of `epoll_wait-based`, which is prose. */
const PROSE_ENDING = /(?<=^[^-]*(?:_|[a-z][A-Z]|::)[^-/]*)-[a-z-]+$/
/** `Spool.example.io/v1`, which has its capital from opening a sentence. */
const CAPITALIZED_GROUP = /^[A-Z][a-z\d.-]+\/v\d[a-z\d]*$|^[A-Z][a-z\d-]+(?:\.[a-z\d-]+){2,}\/[a-z\d-]+$/
/** `LintKit/LineLength`, which in code is one name in a group. */
const GROUPED = /^[A-Z][A-Za-z]*\/[A-Z]/

/** A longer word is a key or a dump, and the patterns that tell a name's type would be slow on it. */
const LONGEST_NAME = 200

export function outlineCode(code: string, take: Take): string {
  if (STAGE_OR_VERSION.test(code)) return code
  const switches = switchesIn(code)
  if (switches.length > 0) return take(switches)
  const [, quote, name, inBrackets, assigned] = ONE_NAME.exec(code.replace(DECLARES, '')) ?? []
  const flags = code.match(FLAG_IN_COMMAND) ?? []
  if (name === undefined) {
    const areMeant = flags.length === 1 || (flags.length > 1 && ONLY_FLAGS.test(code))
    return areMeant ? take(flags.map((text) => ({ text, quoted: true, called: false }))) : '¤'
  }
  const called = inBrackets !== undefined
  if (COMMIT_TYPE.test(code) || name.length > LONGEST_NAME) return '¤'
  const found = {
    quoted: true,
    called,
    value: inBrackets || assigned,
    opening: quote || SIGIL.exec(name)?.[0],
  }
  const names = GROUPED.test(name) ? [name] : alternativesIn(name.replace(SIGIL, ''))
  return take(names.map((text) => ({ ...found, text })))
}

export function outlineProse(prose: string, take: Take): string {
  const text = prose.replace(NOISE, '').replace(STRESSED_WORD, '$2').replace(QUOTED_COMMAND, '$1')
  const outlineWord = (
    whole: string,
    opening: string,
    word: string,
    brackets: string | undefined,
    value: string | undefined,
    closing: string,
    start: number,
  ): string => {
    if (word.length > LONGEST_NAME) return '¤'
    const end = start + whole.length
    const quoted = opening !== '' && closing !== '' && NOUN_NEXT.test(text.slice(end, end + 12))
    const called = brackets === '()'
    if (!called && !quoted && !UNLIKE_PROSE.test(word)) return whole
    // A pattern such as `cache_*` stands for names, and is none.
    if (text[end] === '*' || (word.endsWith('_') && text[end] === '{')) return '¤'
    const switches = value ? switchesIn(whole) : []
    const [ending = ''] = PROSE_ENDING.exec(word) ?? []
    const name = word.slice(0, word.length - ending.length).replace(SIGIL, '')
    const names = alternativesIn(CAPITALIZED_GROUP.test(name) ? name.toLowerCase() : name)
    const found = switches.length > 0 ? switches : names.map((text) => ({ text, quoted, called, value }))
    return take(found) + ending + (opening ? '' : closing)
  }
  return text.replace(WORD, outlineWord)
}

/** `read_all/write_all` is two names, and `docs/read_all` is not. */
function alternativesIn(word: string): string[] {
  const parts = word.split('/')
  return parts.length > 1 && parts.every((part) => UNLIKE_PROSE.test(part)) ? parts : [word]
}

export function switchesIn(code: string): PossibleName[] {
  return Array.from(code.matchAll(SWITCH), ([, text = '', value]) => ({
    text,
    quoted: true,
    called: false,
    value,
  }))
}
