import { commonest, groupBy } from '../../../base/collections'
import { listOf } from '../../../base/list-of'
import { refLabel } from '../../../model/credits'
import type { ParsedEntry, Ref } from '../../../model/file'
import type { Author } from '../../document/document'
import { isHandle } from '../../document/links'
import { fromMarkdown } from '../syntax/from-markdown'
import type { Syntax } from '../syntax/syntax'

type Role = 'number' | 'commit' | 'author'

/** A reference or a person in a credit. */
interface Named {
  readonly role: Role
  readonly type: Ref['type'] | 'author'
  readonly id: string
  readonly url: string | null
}

interface Token extends Named {
  /** As the file has it: `[#12](…)`, `` :pr:`12` ``, `@dev-one`. */
  readonly text: string
  /** What stands between it and the token before. */
  readonly joiner: string
}

/** The credit of one published note, as a pattern for others. */
export interface CreditPattern {
  readonly leads: boolean
  readonly open: string
  readonly tokens: readonly Token[]
  readonly close: string
  /** True if `[SIG Node]` follows it. */
  readonly hasGroups: boolean
}

/** A link in any of the markups, a Sphinx role, an address, `#12`, `GH-12`, `@dev-one` or a hash. */
const TOKEN =
  /\[[^[\]]{1,100}\](?:\([^()\s]+\)|\[[^[\]]*\])|\[\\?[#@][\w-]+\]|`[^`<]{1,100}<[^`>]+>`__?|:[\w-]+:`[^`]+`|(?:https?:|\{[\w-]+\})[^\s()[\]]*[\w/](?:\[[^[\]]*\])?|(?:\\?#|!|\b(?:GH|gh|bpo)-)\d+|@[\w-]+|`?\b[\da-f]{7,40}\b`?/g
const ADDRESS = /https?:[^\s()[\]<>]+/g
/** What stands between two parts of a credit: `, `, `) (`, ` in `, ` Thanks `. */
const JOINER = /^(?:[\s,;()[\]*_&-]|\b(?:and|by|in|thanks|to|via|PR|issue)\b){0,12}$/i
/** What opens a closing credit: ` (`, ` - (`, ` by `, ` (PR `. */
const OPEN = /(?:\s[-–—]|,)?\s?(?:[*_]?\\?[([])?(?:\b(?:by|thanks(?: to)?|PR|issue):? )?$/i
/** What ends a closing credit, and the groups after it: `).`, `) [SIG Node]`. */
const CLOSE = /^([)\]\\*_.!]{0,4})( \[SIG [^\]]+\])?$/
/** What stands around an opening credit: `[` and `] `, or nothing and `: ` or `! - `. */
const BEFORE_LEADING = /^\\?[([]?$/
const AFTER_LEADING = /^\\?[)\]]?!?(?::| [-–—])? /
const HASH = /\b[\da-f]{5,40}\b/g
const WORD = /[\w-]+/g
const OPENING_BRACKET = /[([]/g
const CLOSING_BRACKET = /[)\]]/g

function namedIn(refs: readonly Ref[], authors: readonly Author[]): Named[] {
  return [
    ...refs.map(({ type, id, url }): Named => ({ role: type === 'commit' ? type : 'number', type, id, url })),
    ...authors.map(({ name, url }): Named => ({ role: 'author', type: 'author', id: name, url })),
  ]
}

function isNamedBy({ role, id }: Named, token: string): boolean {
  if (role === 'commit') return token.match(HASH)?.some((hash) => id.startsWith(hash)) ?? false
  return token.match(role === 'author' ? WORD : /\d+/g)?.includes(id) ?? false
}

/** Finds the credit in a note's own text, which is given on one line and without its bullet. */
export function creditIn(text: string, entry: ParsedEntry): CreditPattern | null {
  const authors = entry.authors.map((name) => ({ name, url: null }))
  // A commit's address may hold any number, and any address an author's name, so the surer kinds are tried first.
  const named = namedIn(
    entry.refs.filter(({ credited }) => credited),
    authors,
  ).sort((a, b) => Number(b.role === 'commit') - Number(a.role === 'commit'))
  const runs: { start: number; end: number; tokens: Token[] }[] = []
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const meant = named.find((each) => isNamedBy(each, token))
    if (!meant) continue
    let run = runs.at(-1)
    if (!run || !JOINER.test(text.slice(run.end, index)))
      runs.push((run = { start: index, end: index, tokens: [] }))
    run.tokens.push({ ...meant, text: token, joiner: text.slice(run.end, index) })
    run.end = index + token.length
  }
  const [first, last] = [runs[0], runs.at(-1)]
  if (!first || !last) return null
  const after = AFTER_LEADING.exec(text.slice(first.end))?.[0]
  if (after && BEFORE_LEADING.test(text.slice(0, first.start)))
    return {
      leads: true,
      open: text.slice(0, first.start),
      tokens: first.tokens,
      close: after,
      hasGroups: false,
    }
  const [, close, groups] = CLOSE.exec(text.slice(last.end)) ?? []
  const open = OPEN.exec(text.slice(Math.max(0, last.start - 20), last.start))?.[0] ?? ''
  if (close === undefined || !isBalanced(open + last.tokens.map(({ joiner }) => joiner).join('') + close))
    return null
  return { leads: false, open, tokens: last.tokens, close, hasGroups: groups !== undefined }
}

function isBalanced(text: string): boolean {
  return text.match(OPENING_BRACKET)?.length === text.match(CLOSING_BRACKET)?.length
}

/** What a note is credited to. */
export interface Creditable {
  readonly refs: readonly Ref[]
  readonly authors: readonly Author[]
  readonly groups: readonly string[]
}

/** A link that a credit uses by its label, and that the file must therefore define. */
export interface Definition {
  readonly label: string
  readonly url: string
}

/** `[#12]`, whose address is defined elsewhere in the file. */
const REFERENCE_LINK = /^\[([^[\]]+)\](?:\[\])?$|\]\[([^[\]]+)\]$/

/** A credit in the manner of `models`: what goes before a note's words, and what after. */
export function creditLike(
  models: readonly CreditPattern[],
  { refs, authors, groups }: Creditable,
  syntax: Syntax,
): { before: string; after: string; definitions: Definition[] } {
  const known = models.flatMap(({ tokens }) => tokens)
  const all = namedIn(refs, authors)
  // A file that never names authors or commits does not begin to, unless the note has nothing else.
  const usual = all.filter(({ role }) => role === 'number' || known.some((token) => token.role === role))
  const byRole = groupBy(usual.length > 0 && known.length > 0 ? usual : all, ({ role }) => role)
  if (byRole.size === 0) return { before: '', after: '', definitions: [] }

  const rolesOf = ({ tokens }: CreditPattern): Role[] => [...new Set(tokens.map(({ role }) => role))]
  const frameOf = (credit: CreditPattern): string => `${credit.leads} ${credit.open} ${credit.close}`
  const fitting = models.filter(
    (credit) => rolesOf(credit).length === byRole.size && rolesOf(credit).every((role) => byRole.has(role)),
  )
  const exact = commonest(fitting, frameOf)
  const framed =
    exact ??
    commonest(
      models.filter(({ open, close }) => isBalanced(open + close) && !/by|thanks/i.test(open)),
      frameOf,
    )
  const { leads = false, open = ' (', close = ')', hasGroups = false } = framed ?? {}

  const definitions: Definition[] = []
  const spell = (named: Named): string => {
    const peers = known.filter(
      ({ role, type }) =>
        role === named.role && named.type !== 'advisory' && (type === named.type || role !== 'number'),
    )
    const others = named.type === 'advisory' ? [] : known.filter(({ role }) => role === named.role)
    const model = commonest(peers.length > 0 ? peers : others, ({ text }) => text.replace(WORD, '0'))
    if (!model || (named.role === 'author' && !isHandle(named.id))) return plainToken(named, syntax)
    const text = tokenLike(model, named)
    const [, label = undefined, other = label] = REFERENCE_LINK.exec(text) ?? []
    const url = named.url ?? model.url?.replace(model.id, named.id)
    if (other && url) definitions.push({ label: other, url })
    return text
  }
  const text = (exact ? rolesOf(exact) : [...byRole.keys()])
    .map((role, at) => {
      const [first] = exact?.tokens.filter((token) => token.role === role) ?? []
      const repeat = models.flatMap(({ tokens }) =>
        tokens.filter((token, index) => token.role === role && tokens[index - 1]?.role === role),
      )[0]
      const between =
        repeat && isBalanced(repeat.joiner) && (!repeat.joiner.includes(')') || open.includes('('))
          ? repeat.joiner
          : ', '
      return (at === 0 ? '' : (first?.joiner ?? ', ')) + byRole.get(role)!.map(spell).join(between)
    })
    .join('')
  // The `!` of `Thanks @dev-one!` goes with the thanks.
  const credit =
    open +
    text +
    (exact ? close : close.replace('!', '')) +
    (hasGroups && groups.length > 0 ? ` [SIG ${listOf(groups)}]` : '')
  return { before: leads ? credit : '', after: leads ? '' : credit, definitions }
}

function tokenLike(model: Token, { role, id, url }: Named): string {
  const renamed = (text: string): string =>
    role === 'commit'
      ? text.replace(HASH, (hash) => (model.id.startsWith(hash) ? id.slice(0, hash.length) : hash))
      : text.replace(role === 'author' ? WORD : /\d+/g, (word) => (word === model.id ? id : word))
  return renamed(model.text).replace(ADDRESS, (address) => url ?? address)
}

function plainToken({ type, id, url }: Named, syntax: Syntax): string {
  if (type === 'author') return isHandle(id) ? `@${id}` : id
  const label = refLabel({ type, id, url, credited: true })
  return url && syntax !== 'plain' ? fromMarkdown(`[${label}](${url})`, syntax) : label
}
