import { distinct, groupBy } from '../base/collections'
import type { ParsedEntry } from '../model/file'
import { UNRELEASED } from '../model/version'
import { LABEL_LEVEL } from './blocks/block'
import { isListName, kindOfSection, kindOfWording } from './notes/kinds'
import { isLabel } from './notes/label'
import { readRemark, type Remark } from './notes/remarks'
import type { FileContext, ReleaseWalker } from './walk'

/** How a bullet opens if it may do no more than point elsewhere, or speak of its release. */
const MAY_BE_REMARK =
  /^\W*(?:(?:please )?(?:see|refer to)|for (?:more|details|a|the)|no \w* ?changes|this (?:is|release|version|change ?log)|release v?\d+|code ?name|the ["“]\w+)\b/i
/** How it opens if it may do the same with a link, and is a note without one: `Full changelog`, `Read the upgrade guide`. */
const MAY_POINT =
  /^\W*(?:full (?:change ?log|diff|list)|(?:more )?(?:details|information)|release notes:|read (?:more|the (?:\w+ ){0,2}(?:guide|notes|announcement|post)))/i
/** `This release brings two features in a compatible way:`, as a bullet above its siblings. */
const LEADS_TO_SIBLINGS =
  /^This (?:release|version) \w+ (?:[a-z]+ ){0,3}(?:features|changes|fixes|improvements)(?: [a-z]+){0,6}:$/
/** As a bullet of its own: `Thanks to Dev One for the patch`, `Thanks to our contributors: …`, `...`. */
const SAYS_NO_MORE =
  /^thanks to (?:(?:(?!for )[^\s,]+ ){0,3}[^\s,]+(?: for (?:the|this) (?:PR|pull request|patch|report|fix|contribution))?\W*$|(?:\w+ ){0,3}contributors(?::|\W*$))|^(?:\.{3}|…)$/i
/** `Fix #12: Flush on exit`, in a summary of the notes below. */
const LISTED_TITLE = /^\w+ #(\d+): (.+)/
/** The heading of code that only illustrates the notes around it. */
const ILLUSTRATION = /^(?:(?:old|new) (?:implementation|code|way|syntax)|before|after|examples?|usage)$/i
/** One fenced block, or several. */
const ONLY_CODE = /^(?:```(?:(?!```)[^])*```\s*)+$/
const MAX_NAME_LENGTH = 80
/** A notice may be repeated in the pre-releases of a version or in its backports, but hardly this often. */
const MIN_USES = 8
const MIN_SERIES = 4
/** The `1.2` of `1.2.0`. */
const SERIES = /^\d+(?:\.\d+)?/
/** Words that are worth reading in every release that has them. */
const GRAVE = /\b(?:vulnerab|security|warning|fix|do not use)/i

/**
 * Takes out the entries that tell of no change: remarks on a release, and the paragraphs that a file's template
 * repeats in release after release, such as how to install it.
 */
export function dropIdleEntries(walkers: readonly ReleaseWalker[], { passedOver, root }: FileContext): void {
  const drop = (walker: ReleaseWalker, idle: ReadonlySet<ParsedEntry>): void => {
    if (idle.size === 0) return
    for (const { line, endLine } of walker.entries.filter((entry) => idle.has(entry)))
      passedOver.push({ line, endLine, as: 'signpost' })
    walker.entries = walker.entries.filter((entry) => !idle.has(entry))
  }
  const groups = new Set(
    [...root.opened.values()].flatMap(({ level, name }) => (level > LABEL_LEVEL ? name : [])),
  )
  for (const walker of walkers) {
    drop(walker, emptyGroupsIn(walker, groups))
    drop(walker, remarksIn(walker))
    drop(walker, titlesIn(walker))
    drop(walker, taggingsIn(walker))
  }
  const refrains = refrainsIn(walkers)
  for (const walker of walkers) drop(walker, refrains)
}

function remarksIn({ entries, version }: ReleaseWalker): Set<ParsedEntry> {
  const found = entries
    .filter((entry) => (entry.prose ? !isCredited(entry) : entry.refs.length === 0))
    .map((entry) => ({
      entry,
      remark: remarkOf(entry, version, entry === entries[0] && entry.section.length === 0),
    }))
    .filter(({ remark }) => remark !== null)
  // Where there is nothing to sum up, "A bugfix release" is all that its authors had to say. In a draft, it is
  // the overview that they mean to publish.
  const dropsSummary = found.length < entries.length && version !== null && version !== UNRELEASED
  return new Set(found.flatMap(({ entry, remark }) => (dropsSummary || remark === 'aside' ? entry : [])))
}

/**
 * Bullets that name a group of notes elsewhere in the file, and have nothing nested in them here. In a release whose
 * notes are not grouped, one such bullet is a short note, and so is a phrase such as "Windows support" anywhere.
 */
function emptyGroupsIn({ entries }: ReleaseWalker, groups: ReadonlySet<string>): Set<ParsedEntry> {
  if (groups.size === 0) return new Set()
  const empty = entries.filter(
    ({ section, refs, text }) =>
      section.length === 0 &&
      refs.length === 0 &&
      groups.has(text.replace(/:$/, '')) &&
      (isListName(text) || !(text.includes(' ') || kindOfWording(text))),
  )
  const isGrouped = entries.some(({ section }) => groups.has(section[0] ?? ''))
  return new Set(isGrouped || empty.length > 1 ? empty : [])
}

/** A list of commits holds the one that tagged its release, whose subject is only the version. */
function taggingsIn({ entries, version }: ReleaseWalker): Set<ParsedEntry> {
  const tag = `v${version}`
  return new Set(entries.filter(({ text }) => text === version || text === tag))
}

/** The lines of a summary that only repeat the number and title of a note further down. */
function titlesIn({ entries }: ReleaseWalker): Set<ParsedEntry> {
  const isListed = (entry: ParsedEntry): boolean => /^summary$/i.test(entry.section.at(-1) ?? '')
  const listed = entries.filter(isListed)
  if (listed.length === 0) return new Set()
  const told = groupBy(
    entries.flatMap((entry) => (isListed(entry) ? [] : entry.refs.map(({ id }) => ({ id, entry })))),
    ({ id }) => id,
  )
  return new Set(
    listed.filter(({ text }) => {
      const [, id = '', title = ''] = LISTED_TITLE.exec(text) ?? []
      return told.get(id)?.some(({ entry }) => entry.text.startsWith(title))
    }),
  )
}

function isIllustration({ section, markdown }: ParsedEntry): boolean {
  return section.some((name) => ILLUSTRATION.test(name)) && ONLY_CODE.test(markdown)
}

function remarkOf(entry: ParsedEntry, version: string | null, isFirst: boolean): Remark | null {
  if (SAYS_NO_MORE.test(entry.text) || (entry.prose && (isOnlyName(entry) || isIllustration(entry))))
    return 'summary'
  const { prose, text, markdown } = entry
  // The label of a list that was left empty.
  if (text.endsWith(':') && isListName(text)) return 'summary'
  if (isFirst && !prose && !entry.actionRequired && LEADS_TO_SIBLINGS.test(text) && !GRAVE.test(text))
    return 'summary'
  return prose || MAY_BE_REMARK.test(text) || (MAY_POINT.test(text) && markdown.includes('http'))
    ? readRemark(markdown, version, isFirst && prose)
    : null
}

/** The line of a section that has only other sections in it, or nothing at all. A version would make it a notice. */
function isOnlyName({ markdown, text }: ParsedEntry): boolean {
  if (markdown.length > MAX_NAME_LENGTH || /\d|`/.test(markdown) || kindOfWording(text)) return false
  if (/^\p{L}+$/u.test(text) && kindOfSection(text)) return true
  return (
    isListName(text) || (isLabel(markdown) && (text.endsWith(':') || /^(?:notes|misc\w*|other)$/i.test(text)))
  )
}

function refrainsIn(walkers: readonly ReleaseWalker[]): Set<ParsedEntry> {
  if (walkers.length < MIN_USES) return new Set()
  const found = walkers.flatMap(({ entries, version }) => {
    const paragraphs = entries.filter(mayBeRefrain)
    return version && paragraphs.length < entries.length
      ? paragraphs.map((entry) => ({ entry, version }))
      : []
  })
  const alike = groupBy(found, ({ entry, version }) => entry.text.replaceAll(version, ''))
  const refrains = [...alike.values()].filter(
    (uses) =>
      uses.length >= MIN_USES &&
      distinct(uses.map(({ version }) => SERIES.exec(version)?.[0])).length >= MIN_SERIES,
  )
  return new Set(refrains.flat().map(({ entry }) => entry))
}

/** "Updated the translations" may be true of every release. */
function mayBeRefrain(entry: ParsedEntry): boolean {
  const { prose, actionRequired, text } = entry
  return prose && !actionRequired && !isCredited(entry) && !GRAVE.test(text) && !kindOfWording(text)
}

function isCredited({ refs }: ParsedEntry): boolean {
  return refs.some(({ credited }) => credited)
}
