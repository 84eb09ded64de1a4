import { distinct } from '../../base/collections'
import { listOf } from '../../base/list-of'
import { versionLabel } from '../../model/version'
import type { Author, DraftNote, NotesDocument, DraftSection, VersionSpan } from '../document/document'
import { isHandle } from '../document/links'

/** The `@acme/` of `@acme/cli`. */
const SCOPE = /^@[^/]+\//
/** So few exceptions are shorter to name than the rest. */
const MOST_EXCEPTIONS = 3

/** What every format for people says beside a note: `cli, parser; Also in 1.32.3`. */
export function remarkOn(note: DraftNote, { draft, spans, severalPackages }: NotesDocument): string {
  const { packages, shippedIn, aside } = note
  const underOwnHeading = draft.groupBy === 'package' && packages.length === 1 && isUnderPackage(note)
  const remarks = [
    severalPackages && !underOwnHeading ? packageList(packages, spans) : '',
    shippedIn !== null && draft.shipped !== 'show' ? `Also in ${shippedIn}` : '',
    aside?.remark ?? '',
  ]
  return remarks.filter(Boolean).join('; ')
}

function isUnderPackage({ actionRequired, highlight, aside, kind }: DraftNote): boolean {
  return !actionRequired && !highlight && !aside && kind !== 'security'
}

function packageList(packages: readonly string[], spans: readonly VersionSpan[]): string {
  const covered = distinct(spans.map(({ project }) => project))
  // Where all have one scope, the title has said it.
  const hasOneScope = distinct(covered.map((name) => SCOPE.exec(name)?.[0])).length === 1
  const short = (names: readonly string[]): string[] =>
    names.map((name) => (hasOneScope ? name.replace(SCOPE, '') : name))
  const others = covered.filter((name) => !packages.includes(name))
  const isMost = packages.length > 2 * MOST_EXCEPTIONS && packages.length + others.length === covered.length
  if (!isMost || others.length > MOST_EXCEPTIONS) return short(packages).join(', ')
  return others.length === 0 ? 'All packages' : `All packages but ${listOf(short(others))}`
}

export function authorLabel({ name }: Author): string {
  return isHandle(name) ? `@${name}` : name
}

export function dateLineOf({ date }: NotesDocument): string {
  return date ? `Released on ${date}.` : ''
}

/** What the title has no room for, and why the notes may be incomplete. */
export function summaryOf({ spans, caveats }: NotesDocument): string {
  const versions = spans.map(({ project, version }) => `${project} ${versionLabel(version)}`)
  const withdrawn = versions.filter((_, index) => spans[index]?.withdrawn)
  return [
    ...caveats.map((caveat) => `Warning: ${caveat}`),
    spans.length > 1 ? `Covers ${listOf(versions)}.` : '',
    withdrawn.length > 0 ? `Withdrawn: ${listOf(withdrawn)}.` : '',
  ]
    .filter(Boolean)
    .join(' ')
}

/** What a section's title alone might be misread on. */
export function hintFor({ key }: DraftSection): string {
  if (key === 'missing') {
    return 'The version that you are leaving announces these, and the new one does not. It may have them all the same.'
  }
  return key === 'advisories'
    ? 'These were announced in releases that the new version does not build on.'
    : ''
}

export const UNANNOUNCED = 'Also merged, with nothing to announce:'
export const THANKS = 'Thanks to'
