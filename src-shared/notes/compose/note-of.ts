import { distinct, distinctBy } from '../../base/collections'
import { linkedRef } from '../../catalog/project-title'
import { filingInGuide } from '../../compare/guide-lines'
import { titledText } from '../../markup/plain-text'
import type { Entry } from '../../model/catalog'
import type { Ref } from '../../model/file'
import type { Review } from '../../model/review'
import { isDecided, kindOfEntry } from '../../triage/decisions'
import type { DraftNote } from '../document/document'
import type { Draft } from '../document/drafts'
import { authorUrl, defaultLinkBase, hasRelativeLink, rebaseLinks } from '../document/links'
import { closeFence } from '../document/markdown-text'
import type { Member } from '../scope/member'
import type { Placement } from './placements'

/** The Markdown that an editor works on: as typed or as in the file, with its links untouched. */
export function sourceOf({ origin, markdown }: DraftNote): string {
  return origin ? (origin.decision.wording ?? origin.entry.markdown) : markdown
}

function linkBaseOf(review: Review, draft: Draft, entry: Entry): string {
  return draft.linkBase.trim() || defaultLinkBase(review.catalog, entry.release.project)
}

const lastNotes = new WeakMap<Member, { note: DraftNote; placement: Placement; linkBase: string }>()

/** A note that nothing has altered keeps its identity, so that lint, formats and views can skip it. */
export function noteOf(review: Review, draft: Draft, member: Member, placement: Placement): DraftNote {
  const last = lastNotes.get(member)
  const { linkBase } = draft
  const isCurrent = last?.note.origin?.decision === review.decisionOf(member.change)
  if (isCurrent && last.placement === placement && last.linkBase === linkBase) return last.note
  const note = buildNote(review, draft, member, placement, member.change.entries)
  lastNotes.set(member, { note, placement, linkBase })
  return note
}

/** One entry as a note, credited by its own references alone: its change may have thousands of other entries. */
export function noteOfEntry(review: Review, draft: Draft, entry: Entry): DraftNote {
  const change = review.clustering.changeOf(entry)
  return buildNote(review, draft, { change, entry, entries: [entry], shippedIn: null, aside: null }, {}, [])
}

function buildNote(
  review: Review,
  draft: Draft,
  member: Member,
  placement: Placement,
  alsoCited: readonly Entry[],
): DraftNote {
  const { change, entry, entries, shippedIn, aside, inGuide } = member
  const decision = review.decisionOf(change)
  const markdown = tidyMarkdown(decision.wording ?? entry.markdown)
  const linkBase = hasRelativeLink(markdown) ? linkBaseOf(review, draft, entry) : null
  const { refs, authors, groups, packages } = creditsOf(member, alsoCited)
  return {
    id: change.id,
    origin: { change, entry, entries, unrepeated: member.unrepeated ?? null, decision, linkBase },
    markdown: linkBase === null ? markdown : rebaseLinks(markdown, entry.file, linkBase),
    text: titledText(markdown, decision.wording === null ? entry.text : decision.text),
    kind: kindOfEntry(entry, decision),
    actionRequired: decision.actionRequired,
    highlight: placement.highlight ?? false,
    alwaysShown: placement.alwaysShown ?? false,
    position: placement.position ?? null,
    section: placement.section ?? null,
    refs: refs.map((ref) => linkedRef(review.catalog, entry.release.project, ref)),
    authors,
    groups: isDecided(decision, 'groups') ? decision.groups : groups,
    packages,
    shippedIn,
    aside,
    inGuide,
    ...(inGuide && filingInGuide(review, { change, release: inGuide.release })),
  }
}

const LINE_END = /\r\n?/g

export function tidyMarkdown(markdown: string): string {
  return closeFence(markdown.replace(LINE_END, '\n').trim())
}

function creditsOf(
  member: Member,
  alsoCited: readonly Entry[],
): Pick<DraftNote, 'refs' | 'authors' | 'groups' | 'packages'> {
  const own = [member.entry, ...member.entries]
  const authors = own.flatMap((entry) => entry.authors.map((name) => ({ name, url: authorUrl(name, entry) })))
  return {
    refs: distinctRefs([...own, ...alsoCited].flatMap(closingRefs)),
    authors: distinctBy(authors, ({ name }) => name),
    groups: distinct(own.flatMap((entry) => entry.groups)),
    packages: distinct(member.entries.map((entry) => entry.release.project)),
  }
}

/** What the note's own words cite needs no second mention in its credit. */
export function closingRefs({ refs, markdown }: Entry): Ref[] {
  return refs.filter((ref) => ref.credited || !markdown.includes(ref.id))
}

export function distinctRefs(refs: readonly Ref[]): Ref[] {
  return distinctBy(refs, (ref) => ref.id)
}

/** A backport's pull request belongs in the notes of its own branch. */
export function refsToCredit({ refs, origin }: DraftNote): Ref[] {
  const idsOf = (entries: readonly { refs: readonly Ref[] }[] = []): Set<string> =>
    new Set(entries.flatMap((entry) => entry.refs.map(({ id }) => id)))
  const [inScope, ofChange] = [idsOf(origin?.entries), idsOf(origin?.change.entries)]
  return refs.filter(({ id }) => inScope.has(id) || !ofChange.has(id))
}
