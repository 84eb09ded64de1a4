import { SPAN } from './mask'
import { leadInOf } from './opening'

/** How a term is spelled. The first that fits is its spelling. */
const SPELLINGS = {
  /** `queue`. Most terms are, so it is tried first. */
  word: /^[a-z]+$/,
  /** `relay send --all` */
  phrase: /\s/,
  /** `--dry-run`, `--level=debug` */
  flag: /^--[a-z]/i,
  /** `-v` */
  shortFlag: /^-[a-z]/i,
  /** `1.2.3`, `30s`, `64-bit`, `go1.22`, `X.509`, `e.g`: never set as code by a fix. */
  figure: /^[-$./]*\d|^v\d+\.|^[a-z]+-?\d+\.[\dx]|^(?:\w\.)+(?:\w|\d+)$/i,
  /** `non-zero`, `per-node`, `TCP/UDP`, and the `end.The` of a missing space: never set as code either. */
  english:
    /^(?:non|per|re|multi|cross|semi)-[a-z]+$|^[A-Z\d]+(?:\/[A-Z\d]+)+$|^[a-z]+\.(?:This|The|It|If|In|For|When|Now)$/,
  /** `connect()` */
  call: /\(\)$/,
  /** `retries=3` */
  assignment: /=/,
  /** `/healthz` */
  path: /^\/./,
  /** `HTTP_PROXY` */
  constant: /^\$?[A-Z\d]+_[A-Z\d_]+$/,
  /** `pool_size` */
  snakeCase: /_/,
  /** `v1beta1`, `batch/v1` */
  apiVersion: /(?:\/v\d+|(?:^|\/)v\d+(?:alpha|beta)\d+)$/,
  /** `example.io/role` */
  qualified: /\..*\//,
  /** `read/write`, `net/http` */
  slashed: /\//,
  /** `spec.replicas`, `Pool::new`, `Pool#size` */
  dotted: /\.|::|#/,
  /** `well-known`, `kube-proxy` */
  hyphenated: /[-:]/,
  /** `maxRetries`, but not `macOS` or `iPhone` */
  camelCase: /^[a-z]{2,}\d*[A-Z](?!S$)/,
  /** `NullPointerError`, `CSIStorageCapacity` */
  longPascalCase: /^(?:[A-Z]+[a-z\d]+){3}|^[A-Z]{2,}[a-z]+[A-Z][a-z]/,
  /** `ConfigMap`, `CSIDriver`, and also `GitHub` */
  pascalCase: /^[A-Z][^a-z]*[a-z][^A-Z]*[A-Z]|^[A-Z]{3,}[a-z]{2}/,
  /** `HTTP`, `APIs` */
  capitals: /^[A-Z\d]{2,}s?$/,
  /** `Pod` */
  capitalized: /^[A-Z]/,
  /** `utf8`, `iOS` */
  other: /^/,
}

export type TermShape = keyof typeof SPELLINGS
const IN_ORDER = Object.keys(SPELLINGS) as TermShape[]

/** A word or a code span of a note. */
export interface NoteTerm {
  /** Without backticks or quotes. */
  readonly text: string
  readonly start: number
  readonly endExclusive: number
  readonly isCode: boolean
  /** True beside a noun for a name: "the `quiet` option", "the metric `up`". */
  readonly isCalled: boolean
}

const TERM = new RegExp(
  [
    // It stands apart: after a space, or a bracket that itself does.
    /(?<=(?:^|\s)\(?)/,
    // A span; a flag in quotes; or words and what joins them, with any `()` or `=value`.
    /(?:\uFDD1+|(["'])--[\w=.-]*\w\1|(?:--?|[/.$])?[A-Za-z\d]+(?:(?:[-./:#]|__?|::)[A-Za-z\d]+){0,20}(?:\(\)|=[\w/:=,.-]{0,200}[A-Za-z\d])?)/,
    // Only punctuation or a possessive follows it.
    /(?=(?:['’]s|[.,;:!?)]{0,3})(?:\s|$))/,
  ]
    .map(({ source }) => source)
    .join(''),
  'g',
)
const MARKS = /^[`"']+|[`"']{1,9}$/g
const NOUN =
  '(?:gate|field|flag|option|metric|param|parameter|argument|setting|method|function|annotation|label|endpoint|command|subcommand|variable|property|attribute|class|interface|struct|plugin|condition)'
const NOUN_AFTER = new RegExp(`^\`? \`?(?:(?:feature|env|environment|${NOUN})s?\\b)`, 'i')
const NOUN_BEFORE = new RegExp(`\\b(?:${NOUN}s?|named|called)\`?[:,]? $`, 'i')
/** So many characters beside a term are searched for a noun, which is enough for the longest. */
const NEARBY = 16

export function spellingOf(text: string): TermShape {
  return IN_ORDER.find((spelling) => SPELLINGS[spelling].test(text))!
}

/** Those of a label such as `cli:` are left out, since projects set labels by a habit of their own. */
export function termsOf(markdown: string, mask: string): NoteTerm[] {
  const sentenceStart = leadInOf(markdown).length
  return [...mask.matchAll(TERM)]
    .filter(({ index }) => index >= sentenceStart)
    .map(({ 0: masked, index: start }) => {
      const endExclusive = start + masked.length
      return {
        text: markdown.slice(start, endExclusive).replace(MARKS, ''),
        start,
        endExclusive,
        isCode: masked.startsWith(SPAN),
        isCalled:
          NOUN_AFTER.test(markdown.slice(endExclusive, endExclusive + NEARBY)) ||
          NOUN_BEFORE.test(markdown.slice(Math.max(0, start - NEARBY), start)),
      }
    })
}
