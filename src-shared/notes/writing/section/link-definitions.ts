import { compareVersions, UNRELEASED } from '../../../model/version'
import type { Definition } from '../style/credits'
import { restamp, withRangeFrom } from '../style/heading'
import type { ChangelogLayout } from '../style/layout'
import { applySplices, insertion, linesOf, type Splice } from '../syntax/lines'
import type { Surroundings } from './surroundings'

/** `[1.2.0]: https://example.com`, or `.. _1.2.0: https://example.com`. */
const DEFINITION = /^(?: {0,3}\[([^\]]+)\]|\.\. _`?([^:`]+)`?): *<?([^\s>]+)/
/** The end of a link that compares a tag with a branch: `...HEAD`, `..main`. */
const OPEN_RANGE = /(?<=\w)(\.{2,3})(?:HEAD|main|master|develop|trunk)\b/
/** The tag at the start of that range: `v1.1.0`. */
const RANGE_TAG = /compare\/(\S+?)\.{2,3}(?=\w)/
/** The label of a release's link: `1.2.0`, `v1.2.0`, `unreleased`. */
const RELEASE_LABEL = /^v?\d+\.|^unreleased$/
const UNRELEASED_WORD = /unreleased/i
/** The `v` of `v1.2.0`. */
const LEADING_V = /^v(?=\d)/

interface Defined extends Definition {
  readonly at: number
}

function definitionsIn(lines: readonly string[]): Defined[] {
  return lines.flatMap((line, at) => {
    const [, bracketed, named = bracketed, url] = DEFINITION.exec(line) ?? []
    return named && url ? { label: named.toLowerCase(), url, at } : []
  })
}

/** Each address, by its label in lower case. */
export function definedLinks({ lines }: ChangelogLayout): Map<string, string> {
  return new Map(definitionsIn(lines).map(({ label, url }) => [label, url]))
}

export function definesUnreleased(line: string): boolean {
  return definitionsIn([line])[0]?.label === UNRELEASED.toLowerCase()
}

/** A line whose link to the unreleased commits starts at the new release, if that is the newest. */
export function movedOn(line: string, { stamp, higher }: Surroundings): string {
  return higher === null && OPEN_RANGE.test(line) ? withRangeFrom(line, stamp.version) : line
}

export function hasOpenRange(line: string): boolean {
  return OPEN_RANGE.test(line)
}

/** A line whose link to the unreleased commits ends at the new release, with its tag spelled like the first. */
export function closed(line: string, { stamp }: Surroundings): string {
  const tag = RANGE_TAG.exec(withRangeFrom(line, stamp.version))?.[1]
  return tag?.includes(stamp.version) ? line.replace(OPEN_RANGE, (_range, dots: string) => dots + tag) : line
}

export function withUnreleasedMovedOn(text: string, around: Surroundings): string {
  const lines = linesOf(text)
  const at = lines.findIndex(definesUnreleased)
  const line = movedOn(lines[at] ?? '', around)
  return at < 0 || line === lines[at]
    ? text
    : applySplices(text, [{ start: at, endExclusive: at + 1, lines: [line] }])
}

export interface NewDefinitions {
  /** For the foot of the file. */
  readonly splices: readonly Splice[]
  /** For the end of the new section, in a file that keeps them with their releases. */
  readonly own: readonly string[]
}

/** Defines the new release's link, and those of its credits, where the file has the others. */
export function newDefinitions(
  layout: ChangelogLayout,
  around: Surroundings,
  credits: readonly Definition[],
): NewDefinitions {
  const definitions = definitionsIn(layout.lines)
  const footStart = layout.releases.at(-1)?.endExclusive ?? 0
  const isAllAtFoot = definitions.every(({ at }) => at >= footStart)
  const lastCredit = isAllAtFoot ? definitions.findLast(({ label }) => !RELEASE_LABEL.test(label)) : undefined
  const placed = [
    ...credits.map(({ label, url }) => ({
      line: `[${label}]: ${url}`,
      at: lastCredit ? lastCredit.at + 1 : -1,
    })),
    ...releaseDefinition(layout, definitions, around),
  ]
  // A release that waited for its date may have its link already, which runs to the tip of the branch.
  const completed = definitions
    .filter(({ label, at }) => at >= footStart && label.replace(LEADING_V, '') === around.stamp.version)
    .map(({ at }) => ({ start: at, endExclusive: at + 1, lines: [closed(layout.lines[at]!, around)] }))
  return {
    splices: [
      ...placed.filter(({ at }) => at >= footStart).map(({ line, at }) => insertion(at, [line])),
      ...completed.filter(({ start }) => hasOpenRange(layout.lines[start]!)),
    ],
    own: placed.filter(({ at }) => at < footStart).map(({ line }) => line),
  }
}

function releaseDefinition(
  { lines }: ChangelogLayout,
  definitions: readonly Defined[],
  around: Surroundings,
): { line: string; at: number }[] {
  const { stamp, neighbours } = around
  const byVersion = new Map(definitions.map((each) => [each.label.replace(LEADING_V, ''), each]))
  if (byVersion.has(stamp.version.toLowerCase())) return []
  const linked = neighbours.flatMap(({ version }) => {
    const definition = byVersion.get(version?.toLowerCase() ?? '')
    return version && definition ? { ...definition, version } : []
  })
  const [nearest, second] = linked
  const unreleased = byVersion.get(UNRELEASED.toLowerCase())

  // The first release has nothing to be compared with, so its link is the last choice for a model.
  const open = lines[unreleased?.at ?? -1] ?? ''
  const isOpen = movedOn(open, around) !== open
  const model = linked.find(({ url }) => RANGE_TAG.test(url)) ?? (isOpen ? undefined : nearest)
  if (!model && !isOpen) return []
  const line = model
    ? restamp(lines[model.at]!, model.version, stamp)
    : closed(open, around).replace(UNRELEASED_WORD, stamp.version)

  if (!nearest) return [{ line, at: unreleased!.at + 1 }]
  const isHigher = (version: string, than: string): boolean => compareVersions(version, than) > 0
  const rises = second
    ? isHigher(nearest.version, second.version) === nearest.at > second.at
    : around.isOldestFirst
  return [{ line, at: nearest.at + Number(isHigher(stamp.version, nearest.version) === rises) }]
}
