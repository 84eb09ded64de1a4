import { groupBy, memoize } from '../../base/collections'
import type { Release } from '../../model/catalog'
import { sectionRequiresAction } from '../../parse/notes/action-required'
import { kindOfSection } from '../../parse/notes/kinds'
import { readPrefix } from '../../parse/notes/prefix'
import { wordsOf } from '../../triage/wording'
import { bumpHeadingOf } from '../document/bump-heading'
import { type DraftNote, type DraftSection, isAdvisory } from '../document/document'
import type { Draft } from '../document/drafts'
import { asMarkdownLine, endsInParagraph } from '../document/markdown-text'
import { OVERVIEW, OWN, URGENT } from '../document/sections'
import { openingWordOf } from '../habits/opening'
import { unsaidCredits } from './phrases'
import { isTaggedAs, withoutTag } from './tags'

/** A section's notes, or those of them that have a heading of their own within it. */
export interface Subsection {
  readonly title: string | null
  readonly notes: readonly DraftNote[]
}

/** Projects that tag notes tell these from plain changes, which are often the ones that break something. */
const FINER_TITLES = ['Enhancements', 'Performance']

/** A section as people read it: each note says what its heading does not, and nothing that it does. */
export function subsectionsOf(section: DraftSection, draft: Draft): Subsection[] {
  const finerTitles = section.kind === 'change' ? FINER_TITLES : []
  const byTitle = groupBy(
    section.notes,
    ({ markdown }) => finerTitles.find((title) => isTaggedAs(markdown, title)) ?? null,
  )
  return [null, ...finerTitles].flatMap((title) => {
    const under = { ...section, title: title ?? section.title }
    const notes = byTitle.get(title)?.map((note) => noteUnder(note, under, draft))
    return notes ? { title, notes } : []
  })
}

/** A note keeps its identity where its words stay, and so does what is remembered of it. */
export function noteUnder(note: DraftNote, { key, title }: DraftSection, draft: Draft): DraftNote {
  // These say the subject elsewhere: in the heading, or in the list of SIGs.
  const isSubjectSaid =
    key.includes('group:') || key.startsWith(OWN) || key === OVERVIEW || draft.format === 'kubernetes'
  const subject = isSubjectSaid ? null : subjectOf(note)
  const tagged = withoutHashes(note)
  const rest = withoutTag(tagged, title, key === URGENT)
  const words = rest !== tagged && opensWithCapital(note) ? withCapital(rest) : rest
  const markdown = subject ? `**${asMarkdownLine(subject)}:** ${words}` : words
  return markdown === note.markdown ? note : { ...note, markdown }
}

/** A capital that is a note's first letter, after any markup: `Fixed:`, `[BUGFIX]`, `**New:**`. */
const FIRST_IS_CAPITAL = /^\P{L}*\p{Lu}/u

const mostOpenWithCapital = memoize(
  ({ entries }: Release) =>
    entries.filter(({ text }) => FIRST_IS_CAPITAL.test(text)).length * 2 > entries.length,
)

/** Whether a note did with its tag, or most notes of its release do. */
function opensWithCapital({ origin, text }: DraftNote): boolean {
  return FIRST_IS_CAPITAL.test(text) || (origin !== null && mostOpenWithCapital(origin.entry.release))
}

/** A first word that may be a name, such as `npm`, or that is a label, stays as it is. */
function withCapital(markdown: string): string {
  const opening = openingWordOf(markdown, markdown)
  return opening?.isEnglish && opening.start === 0 ? markdown[0]!.toUpperCase() + markdown.slice(1) : markdown
}

/** The `a1b2c3d: ` that the parser did not take for a credit: a second one, or one on a line of its own. */
const HASHES = /^(?:[\da-f]{7}:\s+)+(?=\S)/

function withoutHashes({ markdown, origin }: DraftNote): string {
  return origin && bumpHeadingOf(origin.entry) ? markdown.replace(HASHES, '') : markdown
}

/** Headings that only organise notes: `What's new`, `Merged pull requests`, `Misc`, `Since 1.2`. */
const ORGANISES =
  /\b(?:what['’]s|change\w*|notes?|others?|misc\w*|general|also|deleted|updates?|highlights?|overview|summary|details?|commits?|issues?|pull requests?|uncategori[sz]ed|releases?|v?\d+\.\d)\b/i
/** A longer heading is a sentence, or the title of a story. */
const MOST_SUBJECT_WORDS = 4

/** The heading that told a note's readers what it is about, such as `kubectl`, unless its own words do. */
const subjectOf = memoize(({ origin, markdown, text }: DraftNote): string | null => {
  if (!origin || origin.entry.advisory || !endsInParagraph(markdown.split('\n', 1)[0]!)) return null
  const { section, groups, kind } = origin.entry
  const isGroup = (heading: string): boolean => heading.toLowerCase() === groups[0]?.toLowerCase()
  const last = kind === 'other' && !section.some(sectionRequiresAction) ? section.at(-1) : undefined
  const heading = section.find(isGroup) ?? (last && kindOfSection(last) === null ? last : null)
  if (!heading || ORGANISES.test(heading) || heading.split(' ').length > MOST_SUBJECT_WORDS) return null
  const { scope, kind: tagged } = readPrefix(markdown, text)
  const said = new Set(stemsOf(text))
  return scope || tagged || stemsOf(heading).every((stem) => said.has(stem)) ? null : heading
})

/** Enough to tell that `Migrate` says what `Migrations` does. */
const STEM_LENGTH = 5

function stemsOf(text: string): string[] {
  return [...wordsOf(text)].map((word) => word.slice(0, STEM_LENGTH))
}

/** A paragraph that is a sentence by itself, with nothing below it but bullets: `Reworked the spool\n- Faster`. */
const ABOVE_BULLETS = /^(?:(?![-*+] )[^\n]+\n)*?(?![-*+] )[^\n]*[^\n:](?=\n+[-*+] )/
const LINE_AT_MARGIN = /\n(?![-*+] |\s|$)/

/** A first paragraph of one line that has no closing mark, and so is the note's title. */
const TITLE = /^[^\n]*[^\n.!?:;,。：](?=\n\n)/
/** A first paragraph that does not lead into what follows it. */
const FIRST_PARAGRAPH = /^(?:[^\n]+\n)*?[^\n]*[^\n:：](?=\n\n)/

function openingOf(markdown: string): string | undefined {
  const aboveBullets = ABOVE_BULLETS.exec(markdown)?.[0]
  if (aboveBullets && !LINE_AT_MARGIN.test(markdown.slice(aboveBullets.length))) return aboveBullets
  return (endsInParagraph(markdown) ? TITLE : FIRST_PARAGRAPH).exec(markdown)?.[0]
}

/**
 * Parts a note where its credit belongs. Below nested bullets the credit would read as the last one's, below an example it
 * would stand alone, and a note with a title is known by that.
 */
export function splitAtCredit(note: DraftNote): [opening: DraftNote, rest: string] {
  const opening = isAdvisory(note) ? undefined : openingOf(note.markdown)
  if (opening === undefined || !endsInParagraph(opening)) return [note, '']
  return [{ ...note, ...unsaidCredits(note), markdown: opening }, note.markdown.slice(opening.length)]
}
