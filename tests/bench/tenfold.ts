import { groupBy } from '@shared/base/collections'
import type { Catalog } from '@shared/model/catalog'
import { parseVersion } from '@shared/model/version'
import { posix } from 'node:path'

export interface SourceText {
  path: string
  text: string
}

/** `repeated` says every note ten times; `distinct` has ten times as many changes. */
export type Variety = 'repeated' | 'distinct'
export const VARIETIES: Variety[] = ['repeated', 'distinct']

const COPIES = 10
/** Words such as "the", "fixed" and "revert" stay as they are, since they give a note its shape. */
const KEPT_WORDS = 100
/** Above the PR numbers of any project, so that no two copies share one. */
const NUMBER_STRIDE = 1_000_000

/** The `1` of `1.27` or `v1.27.3`. */
const MAJOR = /(?<![\d.])\d+(?=\.\d)/g
/** The `812` of `#812` or `/pull/812`. */
const NUMBER = /(?<=#|\/pull\/|\/issues\/)\d+/g
/** The first digit of a commit: the `a` of `a1b2c3d`. */
const COMMIT_START = /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f](?=[\da-f]{6,39}\b)/g
/** A lower-case word after a space, which no address, handle or label is: `queue`. */
const WORD = /(?<= )[a-z]{3,}\b(?!:\/)/g

/**
 * Ten copies of a folder's files, each under higher major versions than the last, so that every
 * project has ten times the history. Duplicates within a copy stay duplicates.
 */
export function tenfold(sources: SourceText[], catalog: Catalog, variety: Variety): SourceText[] {
  const majors = catalog.releases.map(({ version }) => parseVersion(version ?? '')?.numbers[0] ?? 0)
  const majorStride = majors.reduce((a, b) => Math.max(a, b)) + 1
  const releases = groupBy(catalog.releases, ({ file }) => file)
  const entries = groupBy(catalog.entries, ({ file }) => file)
  const vocabulary = vocabularyOf(catalog)

  return Array.from({ length: COPIES }).flatMap((_, copy) => {
    if (copy === 0) return sources
    const raise = (text: string) => text.replace(MAJOR, (major) => String(Number(major) + copy * majorStride))
    const reword = rewording(vocabulary, copy)
    return sources.map(({ path, text }) => {
      const releaseLines = new Set(releases.get(path)?.map(({ line }) => line - 1))
      const lines = text
        .split('\n')
        .map((line, at) => (line.startsWith('#') || releaseLines.has(at) ? raise(line) : line))
      for (const { line, endLine } of variety === 'distinct' ? (entries.get(path) ?? []) : []) {
        for (let at = line - 1; at < endLine; at++) lines[at] = reword(lines[at])
      }
      // A version in its name is the one difference that leaves a file in its project.
      const { dir, name, ext } = posix.parse(path)
      const renamed = raise(name + ext) === name + ext ? `${name}-${raise('0.0')}${ext}` : raise(name + ext)
      return { path: posix.join(dir, renamed), text: lines.join('\n') }
    })
  })
}

/** The commonest first, less those that stay. */
function vocabularyOf({ entries }: Catalog) {
  const words = entries.flatMap(({ text }) => text.match(WORD) ?? [])
  const ranked = [...groupBy(words, (word) => word)].sort(([, a], [, b]) => b.length - a.length)
  return ranked.slice(KEPT_WORDS).map(([word]) => word)
}

/**
 * Gives a line other references, and trades each word for one about as common. Invented words would
 * be too easy: an index finds few candidates among notes that share no vocabulary.
 */
function rewording(vocabulary: string[], copy: number) {
  const trades = new Map(
    vocabulary.map((word, rank) => [word, vocabulary[rank - (rank % COPIES) + ((rank + copy) % COPIES)]]),
  )
  return (line: string) =>
    line
      .replace(WORD, (word) => trades.get(word) ?? word)
      .replace(NUMBER, (number) => String(Number(number) + copy * NUMBER_STRIDE))
      .replace(COMMIT_START, (digit) => ((parseInt(digit, 16) + copy) % 16).toString(16))
}
