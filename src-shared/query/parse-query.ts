import { FACET_NAMES, type FacetName, FACETS, spell } from './facets'

export interface Term {
  /** `text` is a word or a phrase; `ref` is a pull request, issue, commit or advisory. */
  readonly field: FacetName | 'ref' | 'text'
  readonly value: string
  readonly negated: boolean
}

/** One blank-separated piece of a query: `-kind:fix,feature`. */
export interface QueryPiece {
  readonly start: number
  readonly endExclusive: number
  readonly terms: readonly Term[]
  /** What is wrong with it, and how it was taken. */
  readonly problem: string | null
}

export interface Query {
  readonly pieces: readonly QueryPiece[]
  readonly terms: readonly Term[]
}

const FIELDS = [...FACET_NAMES, 'ref'] as const

/** `-group:"API Machinery"`: a minus, a field, then a quoted or a bare value. `--flag` is a word. */
const PIECE = /(?=\S)(-(?=[^\s-]))?(?:([a-z]{1,20}):)?(?:["“]((?:[^"”\\]|\\.?)*)(["”]?)|(\S*))/gis
/** `\"` inside quotes. */
const ESCAPE = /\\(["”\\])/g
/** `#129690`. */
const REF = /^#(\w[\w-]*)$/
/** The `ft` of `knd:ft`; not the `//example.com` of an address, nor the `:new` of `Vec::new`. */
const PLAIN_VALUE = /^[\p{L}\p{N}<>=@]/u

/** Never fails: a piece with a mistake is searched as text or left out, and says which. */
export function parseQuery(source: string): Query {
  const pieces = Array.from(source.matchAll(PIECE), (match): QueryPiece => {
    const [whole, minus, name, quoted, closed, bare = ''] = match
    const value = quoted?.replace(ESCAPE, '$1') ?? bare
    const { terms, problem } = readPiece(name, value, quoted !== undefined)
    return {
      start: match.index,
      endExclusive: match.index + whole.length,
      terms: terms.map((term) => ({ ...term, negated: minus !== undefined })),
      problem: problem ?? (closed === '' ? 'The quote is not closed.' : null),
    }
  })
  return { pieces, terms: pieces.flatMap((piece) => piece.terms) }
}

interface Reading {
  readonly terms: readonly Omit<Term, 'negated'>[]
  readonly problem?: string
}

function readPiece(name: string | undefined, value: string, quoted: boolean): Reading {
  if (name === undefined) {
    const ref = quoted ? undefined : REF.exec(value)?.[1]
    if (ref) return { terms: [{ field: 'ref', value: ref }] }
    return { terms: value.trim() ? [{ field: 'text', value }] : [] }
  }
  const field = FIELDS.find((known) => known === name.toLowerCase())
  // `file:///srv/notes` is an address, though it starts like a filter.
  if (!field || value.startsWith('//')) {
    return {
      terms: [{ field: 'text', value: `${name}:${value}` }],
      ...(PLAIN_VALUE.test(value) && {
        problem: `“${name}:” is not a filter, so it is searched as text. The filters are ${FIELDS.join(', ')}.`,
      }),
    }
  }
  // The comma of `since:March-9,2024` is part of the date.
  const isOneValue = quoted || field === 'since' || field === 'until'
  const values = (isOneValue ? [value] : value.split(',')).filter(Boolean)
  if (values.length === 0) return { terms: [], problem: `“${field}:” needs a value right after the colon.` }
  if (field === 'ref') return { terms: values.map((id) => ({ field, value: REF.exec(id)?.[1] ?? id })) }
  const problem = values.map((each) => mistakeIn(field, each)).find(Boolean)
  return { terms: values.map((each) => ({ field, value: each })), problem }
}

function mistakeIn(field: FacetName, value: string): string | undefined {
  const { choices } = FACETS[field]
  if (!choices) return FACETS[field].mistakeIn?.(value)
  if (choices.has(spell(value))) return undefined
  return `“${field}:” has no value “${value}”. Choose from ${[...choices.keys()].join(', ')}.`
}

/** What keeps a value from being written bare: `two words`, `a,b`, `"x`. */
const NEEDS_QUOTES = /[\s,"“]/
/** What a bare word would be mistaken for: `-x`, `#1`, `kind:fix`. */
const LOOKS_LIKE_SYNTAX = /^[-#]|:/
const NEEDS_ESCAPE = /["”\\]/g

export function printTerm({ field, value, negated }: Term): string {
  const quote = NEEDS_QUOTES.test(value) || (field === 'text' && LOOKS_LIKE_SYNTAX.test(value))
  const written = quote ? `"${value.replace(NEEDS_ESCAPE, '\\$&')}"` : value
  return `${negated ? '-' : ''}${field === 'text' ? '' : `${field}:`}${written}`
}
