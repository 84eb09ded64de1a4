import { compareVersions, UNRELEASED } from '../../../model/version'
import type { Definition } from '../style/credits'
import { restamp, type Stamp, withRangeFrom } from '../style/heading'
import type { Layout, Placed } from '../style/layout'
import { insertion, type Splice } from '../syntax/lines'

/** `[1.2.0]: https://example.com`, or `.. _1.2.0: https://example.com`. */
const DEFINITION = /^(?: {0,3}\[([^\]]+)\]|\.\. _`?([^:`]+)`?): *<?([^\s>]+)/
/** The end of a link that compares a tag with a branch: `...HEAD`, `..main`. */
export const OPEN_RANGE = /(?<=\d|\w)(\.{2,3})(?:HEAD|main|master|develop|trunk)\b/
/** The tag at the start of that range: `v1.1.0`. */
const RANGE_TAG = /compare\/(\S+?)\.{2,3}(?=\w)/
const LEADING_V = /^v(?=\d)/

interface Defined extends Definition {
  readonly at: number
}

function definitionsIn({ lines }: Layout): Defined[] {
  return lines.flatMap((line, at) => {
    const [, bracketed, named = bracketed, url] = DEFINITION.exec(line) ?? []
    return named && url ? { label: named.toLowerCase(), url, at } : []
  })
}

/** Each address, by its label in lower case. */
export function definedLinks(layout: Layout): Map<string, string> {
  return new Map(definitionsIn(layout).map(({ label, url }) => [label, url]))
}

export interface LinkChanges {
  readonly splices: readonly Splice[]
  /** Definitions for the end of the new section, in a file that keeps them with their releases. */
  readonly own: readonly string[]
}

/** Defines the new release's link and those of its credits, and moves the Unreleased link on if it is the newest. */
export function linkChanges(
  layout: Layout,
  neighbours: readonly Placed[],
  stamp: Stamp,
  credits: readonly Definition[],
  { isNewest, isOldestFirst }: { readonly isNewest: boolean; readonly isOldestFirst: boolean },
): LinkChanges {
  const { lines } = layout
  const definitions = definitionsIn(layout)
  const footStart = layout.releases.at(-1)?.endExclusive ?? 0
  const named = new Map(definitions.map((each) => [each.label.replace(LEADING_V, ''), each]))
  const of = (version: string | null): Defined | undefined => named.get(version?.toLowerCase() ?? '')
  const splices: Splice[] = []
  const own: string[] = []

  const unreleased = of(UNRELEASED)
  const openLine = unreleased && OPEN_RANGE.test(lines[unreleased.at]!) ? lines[unreleased.at]! : null
  const movedOn = openLine && isNewest ? withRangeFrom(openLine, stamp.version) : null
  if (unreleased && movedOn)
    splices.push({ start: unreleased.at, endExclusive: unreleased.at + 1, lines: [movedOn] })

  const linked = neighbours.filter(({ version }) => of(version))
  const [nearest] = linked
  if (!of(stamp.version) && (nearest || (unreleased && movedOn))) {
    // The first release has nothing to be compared with, so its link is no model where there is a better one.
    const model = linked.find(({ version }) => of(version)!.url.includes('compare/'))
    const tag = RANGE_TAG.exec(movedOn ?? '')?.[1]
    const copied = (model ?? nearest)?.version ?? ''
    const line =
      !model && tag && openLine
        ? openLine.replace(new RegExp(UNRELEASED, 'i'), stamp.version).replace(OPEN_RANGE, `$1${tag}`)
        : restamp(lines[of(copied)?.at ?? -1] ?? '', copied, stamp)
    const { at } = of(nearest?.version ?? UNRELEASED)!
    const isAbove =
      nearest !== undefined && compareVersions(stamp.version, nearest.version) > 0 !== isListedOldestFirst()
    if (at >= footStart) splices.push(insertion(isAbove ? at : at + 1, [line]))
    else own.push(line)
  }

  function isListedOldestFirst(): boolean {
    const [first, second] = linked
    if (!first || !second) return isOldestFirst
    return (
      compareVersions(first.version, second.version) > 0 === of(first.version)!.at > of(second.version)!.at
    )
  }

  const added = credits.map(({ label, url }) => `[${label}]: ${url}`)
  const peer = definitions.findLast(({ label, at }) => at >= footStart && !/^v?\d+\.|unreleased/.test(label))
  const isKeptAtFoot = peer && !definitions.some(({ at }) => at < footStart)
  if (isKeptAtFoot) splices.push(insertion(peer.at + 1, added))
  return { splices, own: isKeptAtFoot ? own : [...added, ...own] }
}
