import { groupBy } from '../../base/collections'
import type { Tag } from '../../model/commit'
import { compareVersions, parseVersion } from '../../model/version'
import type { Question } from './question'

export interface VersionTag extends Tag {
  readonly version: string
  /** Whose it is, in lower case: `cli` for `cli/v1.2.0`, and empty for `v1.2.0` or `release-1.2.0`. */
  readonly owner: string
}

/** What stands before the numbers, the numbers, and the rest: `pkg@1.2.0-rc.1`, `rel_1_2_0`, `curl-8_5_0`. */
const DOTTED = /^(.*?)(?<![\d.])(\d+(?:\.\d+)+|\d+(?:_\d+)+|\d+(?:-\d+){2,})((?:[-+._~a-z][\w.+~-]*)?)$/i
/** `v12`, `r12`, `pkg-12`. */
const NUMBERED = /^((?:.*[-/@_])?[vr]?)(\d+)()$/i
/** The words and marks that any project puts in its tags: `v`, `release-`, `rel/`, and the `@` after a name. */
const COMMON_PARTS = /(?<![a-z\d])(?:v|r|ver|version|rel|releases?|tags?)(?![a-z\d])|[^a-z\d]/g
const NUMBER_SEPARATOR = /[_-]/g
/** `2024-01-15`, which is a version as it stands. */
const DATE = /^\d{4}-\d\d-\d\d$/

const ownerIn = (name: string): string => name.toLowerCase().replace(COMMON_PARTS, '')

function readTag(tag: Tag): VersionTag | [] {
  const [, prefix = '', numbers = '', rest = ''] = DOTTED.exec(tag.name) ?? NUMBERED.exec(tag.name) ?? []
  const version = (DATE.test(numbers) ? numbers : numbers.replace(NUMBER_SEPARATOR, '.')) + rest
  return parseVersion(version) ? { ...tag, version, owner: ownerIn(prefix) } : []
}

/** What a package's tags may call it: `@acme/cli` goes by `acmecli` or `cli`. */
function ownersOf(...names: readonly string[]): string[] {
  return names.flatMap((name) => [name, name.slice(name.lastIndexOf('/') + 1)].map(ownerIn)).filter(Boolean)
}

export interface ProjectTags {
  /** Where two have one version, the likelier comes first. */
  readonly tags: readonly VersionTag[]
  /** True when some of them bear the project's name. */
  readonly areNamed: boolean
}

/** The tags of the project's releases. `home` is the folder of its changelog, from the top of the repository. */
export function tagsOfProject(question: Question, all: readonly Tag[], home: string): ProjectTags {
  const byOwner = groupBy(all.flatMap(readTag), ({ owner }) => owner)
  const named = [...new Set(ownersOf(question.project, home))].flatMap((owner) => byOwner.get(owner) ?? [])
  const plain = byOwner.get('') ?? []
  // A package with tags of its own has versions of its own, and the plain tags are then the whole repository's.
  if (named.length > 0 && home !== '') return { tags: named, areNamed: true }

  // A clone may have any name, so other tags count when they have the changelog's versions.
  const taken = new Set(ownersOf(...question.otherProjects))
  const versions = new Set(question.versions)
  const fitOf = (tags: readonly VersionTag[]): number =>
    versions.size === 0 ? tags.length : tags.filter(({ version }) => versions.has(version)).length
  const [best = []] = [...byOwner]
    .flatMap(([owner, tags]) => (owner === '' || taken.has(owner) ? [] : [tags]))
    .sort((a, b) => fitOf(b) - fitOf(a))
  const known = [...named, ...plain]
  return { tags: fitOf(best) > fitOf(known) ? [...best, ...known] : known, areNamed: named.length > 0 }
}

export function tagOf(
  { scheme }: Question,
  tags: readonly VersionTag[],
  version: string,
): VersionTag | undefined {
  const isTagged = (wanted: string) => (tag: VersionTag) => compareVersions(tag.version, wanted, scheme) === 0
  // A packager's first build of 1.2 is tagged `1.2-1`.
  return (
    tags.find(isTagged(version)) ?? (scheme === 'dotted' ? tags.find(isTagged(`${version}-1`)) : undefined)
  )
}

/** The stable releases that were tagged after the changelog's previous one and before this one, highest first. */
export function tagsBetween(
  { previous, version, scheme }: Question,
  tags: readonly VersionTag[],
): VersionTag[] {
  const isBefore = (a: string | null, b: string): boolean => compareVersions(a, b, scheme) < 0
  return tags
    .filter((tag) => !parseVersion(tag.version, scheme)?.prerelease)
    .filter((tag) => isBefore(previous, tag.version) && isBefore(tag.version, version))
    .sort((a, b) => compareVersions(b.version, a.version, scheme))
}
