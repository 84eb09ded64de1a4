import { versionLabel } from '../../model/version'
import type { Author, Note, NotesDocument, Section } from '../document'
import { isHandle } from '../links'

/** A note that more packages share names only this many. The JSON has them all. */
const PACKAGES_NAMED = 4

/** What every format for people says beside a note: `@acme/cli; also in 1.32.3`. */
export function remarkOn(note: Note, { draft, spans, severalPackages }: NotesDocument): string {
  const { packages, shippedIn, aside } = note
  const underOwnHeading = draft.groupBy === 'package' && packages.length === 1 && isUnderPackage(note)
  const remarks = [
    severalPackages && !underOwnHeading ? packageList(packages, spans.length) : '',
    shippedIn !== null && draft.shipped !== 'show' ? `Also in ${shippedIn}` : '',
    aside?.remark ?? '',
  ]
  return remarks.filter(Boolean).join('; ')
}

function isUnderPackage({ actionRequired, highlight, aside, kind }: Note): boolean {
  return !actionRequired && !highlight && !aside && kind !== 'security'
}

function packageList(packages: readonly string[], total: number): string {
  if (packages.length <= PACKAGES_NAMED + 1) return packages.join(', ')
  if (packages.length === total) return 'All packages'
  return `${packages.slice(0, PACKAGES_NAMED).join(', ')} and ${packages.length - PACKAGES_NAMED} more`
}

export function authorLabel({ name }: Author): string {
  return isHandle(name) ? `@${name}` : name
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

export function dateLineOf({ date }: NotesDocument): string {
  return date ? `Released on ${date}.` : ''
}

/** What the title has no room for. */
export function summaryOf({ spans }: NotesDocument): string {
  const versions = spans.map(({ project, version }) => `${project} ${versionLabel(version)}`)
  const withdrawn = versions.filter((_, index) => spans[index]?.withdrawn)
  return [
    spans.length > 1 ? `Covers ${listOf(versions)}.` : '',
    withdrawn.length > 0 ? `Withdrawn: ${listOf(withdrawn)}.` : '',
  ]
    .filter(Boolean)
    .join(' ')
}

/** What a section's title alone might be misread on. */
export function hintFor({ key }: Section): string {
  if (key === 'missing') {
    return 'The version that you are leaving announces these, and the new one does not. It may have them all the same.'
  }
  return key === 'advisories' ? 'A branch that is cut after a fix does not repeat its advisory.' : ''
}

export const UNANNOUNCED = 'Also merged, with nothing to announce:'
export const THANKS = 'Thanks to'
